// Long work, one piece at a time, with a bar that shows its progress and can cancel it.
import { byId } from "./dom.js";
import { Engine } from "./engine.js";
import { showFault } from "./fault.js";

export class Task {
  #engine = new Engine();
  #bar;
  /** @type {(() => void) | undefined} */
  #cancelled;

  /** @param {HTMLElement} bar With a label, a progress bar and a button, in that order. */
  constructor(bar) {
    this.#bar = bar;
    bar.children[2].addEventListener("click", () => this.cancel());
  }

  /** @param {string} label */
  setLabel(label) {
    this.#bar.children[0].textContent = label;
  }

  /** @param {number} [done] From 0 to 1. Nobody knows how long the last hundredth takes, so then the bar only moves. */
  setProgress(done = 1) {
    if (done >= 0.99) this.#bar.children[1].removeAttribute("value");
    else this.#bar.children[1].setAttribute("value", `${done}`);
  }

  /** @type {Engine["call"]} For use within the work. */
  ask = (name, request, progress = (done) => this.setProgress(done)) => this.#engine.call(name, request, progress);

  /**
   * Takes the place of the work before, which never goes on from its last `ask`.
   * @param {string} label
   * @param {() => Promise<void>} work
   * @param {{cancelled?: () => void, failed?: (fault: unknown) => void}} [ends]
   */
  async run(label, work, ends = {}) {
    this.#engine.cancel();
    const own = (this.#cancelled = () => ends.cancelled?.());
    this.setLabel(label);
    this.setProgress();
    this.#bar.hidden = false;
    try {
      await work();
    } catch (fault) {
      (ends.failed ?? showFault)(fault);
    }
    if (this.#cancelled === own) this.stop(); // Unless its last act was to start another.
  }

  cancel() {
    const tell = this.#cancelled;
    this.stop();
    tell?.();
  }

  /** Without a word to whoever began it. */
  stop() {
    this.#engine.cancel();
    this.#cancelled = undefined;
    this.#bar.hidden = true;
    this.setLabel("");
  }
}

/** That of the view which is showing. */
export const task = new Task(byId("task"));
export const { ask } = task;
