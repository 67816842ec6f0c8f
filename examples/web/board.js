// The tiles and signs to tap, drawn from the game.
import { byId, control, controls, fill, make } from "./dom.js";
import { showMath, typeset } from "./math.js";
import { signs } from "./signs.js";
import { read } from "./taps.js";
import { exampleSum, numeral, rulesText } from "./words.js";

/** @import {Operation, Rules} from "./engine.js" */
/** @import {Dealt} from "./game.js" */

/** The rules and the hand that the buttons were made for. */
let laidOut = "";

/** @type {(tap: number | string, attributes: Record<string, string>, label?: string) => HTMLElement} */
const tappable = (tap, attributes, label = "") =>
  make("button", { "data-event": "tap", "data-tap": JSON.stringify(tap), ...attributes }, label);

/** @type {(rules: Rules) => void} */
function layOut(rules) {
  const rows = rules.cards.length > 5 ? 2 : 1;
  byId("dealt").style.setProperty("--rows", `${rows}`);
  byId("dealt").style.setProperty("--columns", `${Math.ceil(rules.cards.length / rows)}`);
  byId("dealt").replaceChildren(...rules.cards.map((_, slot) => tappable(slot, { class: "card" })));
  const allowed = Object.entries(signs).filter(([each]) => rules.operations.includes(/** @type {Operation} */ (each)));
  const keys = allowed.map(([value, { key, name }]) =>
    tappable(value, { value, "aria-label": name, title: name, class: key.length > 2 ? "word" : "" }, key),
  );
  byId("operations").replaceChildren(...keys);
  showMath(byId("play-rules"), rulesText(rules));
  byId("order-tip").hidden = !allowed.some(([, { binding, place }]) => binding > 0 && place !== "before");
}

/** @type {(game: Dealt) => void} The last hand stays in its place, out of reach, while the next is dealt. */
export function drawBoard(game) {
  const { round, rules, table, address, work } = game;
  byId("day").textContent = address.day && `Hand of the day, ${address.day}`;
  byId("table").inert = !round;
  if (round || !work) byId("table").hidden = !round;
  if (round || !work) fill("goal", [round ? `Make ${numeral(rules.target)}` : (game.notice ?? "")]);
  if (!round || game.checking) return;
  if (laidOut !== (laidOut = JSON.stringify(rules))) layOut(rules);
  byId("start").hidden = round.clock !== "ready";
  byId("table").classList.toggle("ready", round.clock === "ready");

  const { held, waiting } = read(round.taps);
  const focused = /** @type {HTMLInputElement | null} */ (document.activeElement);
  const faces = controls("#dealt button");
  table.tiles.forEach((tile, slot) => {
    const face = faces[slot];
    showMath(face, tile?.face ?? "");
    face.disabled = !tile;
    face.classList.toggle("result", Boolean(tile?.isResult));
    face.classList.toggle("untapped", slot === held && round.taps.length > 1);
    face.setAttribute("aria-pressed", `${slot === held || waiting.includes(slot)}`);
    face.style.setProperty("--length", `${tile?.face.length ?? 0}`);
  });
  for (const key of controls("#operations button"))
    key.setAttribute("aria-pressed", `${waiting.some((each) => each === key.value)}`);
  const steps = table.steps.map((step) => make("li", {}, ...typeset(step)));
  fill("working", steps);
  control("undo").disabled = control("restart").disabled = table.steps.length === 0;
  if (focused?.disabled && focused.closest("#board")) faces.find((face) => !face.disabled)?.focus();
  if (control("answer").value !== round.typed) control("answer").value = round.typed;
  control("answer").placeholder = `Or type, like ${exampleSum(game)}`;
}

/** The button that asked for the hand goes away, or is far from the cards. The target has to be seen with them. */
export function focusBoard() {
  (byId("start").hidden ? byId("dealt").querySelector("button") : byId("start"))?.focus();
  byId("goal").parentElement?.scrollIntoView({ block: "nearest" });
}

export function initBoard() {
  byId("board").onkeydown = (event) => {
    const isShortcut = !event.metaKey && event.ctrlKey === event.altKey; // Both at once are AltGr.
    const hasKey = (/** @type {HTMLInputElement} */ { value }) =>
      signs[/** @type {Operation} */ (value)].keys.includes(event.key);
    const pressed = event.key === "Backspace" ? byId("undo") : controls("#operations button").find(hasKey);
    if (!isShortcut || !pressed) return;
    event.preventDefault();
    pressed.click();
  };
}
