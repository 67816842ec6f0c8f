// The one piece of long work under way, and the bar that shows its progress and can cancel it.
import { byId } from "./dom.js";
import { Engine } from "./engine.js";
import { showFault } from "./form.js";

const engine = new Engine();
/** @type {(() => void) | undefined} */
let cancelled;

/** @param {string} label */
export function setLabel(label) {
  byId("task-label").textContent = label;
}

/** @param {number} [done] From 0 to 1, if it is known. */
export function setProgress(done) {
  if (done === undefined) byId("progress").removeAttribute("value");
  else byId("progress").setAttribute("value", `${done}`);
}

/** @type {Engine["call"]} For use within a task. */
export const ask = (name, request, progress = setProgress) => engine.call(name, request, progress);

export function stopTask() {
  engine.cancel();
  cancelled = undefined;
  if (document.activeElement === byId("cancel")) byId("main").focus({ preventScroll: true });
  byId("task").hidden = true;
  setLabel("");
}

/**
 * Takes the place of the task before, whose `work` never goes on from its last `ask`.
 * @param {string} label
 * @param {() => Promise<void>} work
 * @param {{cancelled?: () => void, failed?: (fault: unknown) => void}} [ends]
 */
export async function runTask(label, work, ends = {}) {
  const own = (cancelled = () => ends.cancelled?.());
  setLabel(label);
  setProgress();
  byId("task").hidden = false;
  try {
    await work();
  } catch (fault) {
    (ends.failed ?? showFault)(fault);
  }
  if (cancelled === own) stopTask(); // Unless its last act was to start another.
}

function cancel() {
  const tell = cancelled;
  stopTask();
  tell?.();
}

export function initTasks() {
  byId("cancel").onclick = cancel;
  addEventListener("keydown", ({ key }) => key === "Escape" && cancel());
}
