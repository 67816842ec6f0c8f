// The cards and operations to tap. The library makes each move; this keeps track of what lies where.
import { button, byId, control, controls, make } from "./dom.js";
import { Engine } from "./engine.js";
import { numeral, operations, whyNoMove } from "./words.js";

/** @import {Operation, Options, Rules} from "./engine.js" */
/**
 * @typedef {object} Tile
 * @property {string} value
 * @property {string} item As the library writes it in a position.
 * @property {string} answer What was tapped to make it, as if typed, for the library to judge.
 * @typedef {{tiles: (Tile | null)[], step: string}} Layout A used card leaves a gap, so that none moves under a finger.
 * @typedef {object} Listener
 * @property {() => void} changed
 * @property {(tile: Tile, isLast: boolean) => void} made
 * @property {(reason: string) => void} refused
 */

const engine = new Engine(); // Its own, so that a tap never waits for a search.
/** @type {{rules: Rules, options: Options, listener: Listener}} */
let game;
/** @type {Layout[]} From the deal to the present. */
let layouts = [];
/** @type {number | undefined} */
let chosenTile;
/** @type {Operation | undefined} */
let chosenOperation;
let taps = Promise.resolve();

const present = () => layouts[layouts.length - 1].tiles;
const isUnary = (/** @type {Operation} */ operation) => operation === "root" || operation === "factorial";
const operand = (/** @type {string} */ text) => (/^\d+$/.test(text) ? text : `(${text})`);

/** @returns {string[]} From the deal to the present. */
export const positions = () => layouts.map(({ tiles }) => tiles.flatMap((tile) => tile?.item ?? []).join(" "));

/**
 * @param {string} left
 * @param {Operation} operation
 * @param {string} right
 * @returns {string}
 */
function written(left, operation, right) {
  const { sign } = operations[operation];
  if (operation === "join") return left + right;
  if (operation === "root") return sign + operand(left);
  return operation === "factorial" ? operand(left) + sign : `${operand(left)} ${sign} ${operand(right)}`;
}

function draw() {
  const focused = /** @type {HTMLInputElement | null} */ (document.activeElement);
  const faces = controls("#dealt button");
  present().forEach((tile, slot) => {
    const face = faces[slot];
    face.textContent = numeral(tile?.value ?? "");
    face.disabled = !tile;
    face.classList.toggle("result", Boolean(tile?.item.includes("@")));
    face.setAttribute("aria-pressed", `${slot === chosenTile}`);
    face.style.setProperty("--length", `${face.textContent.length}`);
  });
  for (const key of controls("#operations button"))
    key.setAttribute("aria-pressed", `${key.value === chosenOperation}`);
  byId("working").replaceChildren(...layouts.slice(1).map(({ step }) => make("li", {}, step)));
  control("undo").disabled = control("restart").disabled = layouts.length === 1;
  if (focused?.disabled) faces.find((face) => !face.disabled)?.focus();
}

/**
 * @param {number} from
 * @param {Operation} operation
 * @param {number} to The same, for a root or a factorial.
 */
async function play(from, operation, to) {
  const { rules, options, listener } = game;
  const tiles = present();
  const [left, right] = /** @type {Tile[]} */ ([tiles[from], tiles[to]]);
  const isBetween = (/** @type {number} */ slot) => rules.inOrder && from < slot && slot < to;
  chosenOperation = undefined;
  if (rules.inOrder && from > to) return listener.refused("The cards stay in order, so tap the left one first.");
  if (!rules.anyCards && tiles.some((tile, slot) => tile && isBetween(slot)))
    return listener.refused("The cards stay in order, so tap two that are next to each other.");

  const position = from === to ? left.item : `${left.item} ${right.item}`;
  const turn = await engine.call("turn", { position, operation, options });
  if (turn.value === undefined) {
    const move = operation === "join" ? "That" : written(numeral(left.value), operation, numeral(right.value));
    return listener.refused(`${move} is not allowed. ${whyNoMove(operation, right.value, rules)}`);
  }
  const made = { value: turn.value, item: turn.item, answer: written(left.answer, operation, right.answer) };
  const next = tiles.map((tile, slot) => (slot === to ? made : slot === from || isBetween(slot) ? null : tile));
  layouts.push({ tiles: next, step: turn.step });
  chosenTile = to;
  listener.changed();
  listener.made(made, next.filter(Boolean).length === 1);
}

/** @param {number} slot */
async function tapTile(slot) {
  const tile = present()[slot];
  if (!tile) return;
  if (chosenOperation && isUnary(chosenOperation)) return play(slot, chosenOperation, slot);
  if (chosenOperation && chosenTile !== undefined && chosenTile !== slot)
    return play(chosenTile, chosenOperation, slot);
  [chosenTile, chosenOperation] = [slot, undefined];
  // A card may be the target as it is.
  if (game.rules.anyCards || present().length === 1) game.listener.made(tile, false);
}

/** @param {Operation} operation */
async function tapOperation(operation) {
  if (chosenTile !== undefined && isUnary(operation)) return play(chosenTile, operation, chosenTile);
  if (chosenTile === undefined && !isUnary(operation)) return game.listener.refused("Tap a card first.");
  chosenOperation = operation === chosenOperation ? undefined : operation;
}

/** @param {number} moves How many are to remain. */
function takeBackTo(moves) {
  layouts.length = Math.max(moves, 0) + 1;
  chosenTile = chosenOperation = undefined;
  game.listener.changed();
}

/**
 * Quick taps wait for the move before them, so that none is lost.
 * @param {() => Promise<void> | void} tap
 * @returns {() => void}
 */
export const queued = (tap) => () => {
  taps = taps
    .then(tap)
    .catch((fault) => game.listener.refused(`Sorry: ${fault.message}.`))
    .then(draw);
};

/**
 * @param {Rules} rules With the cards.
 * @param {Options} options
 * @param {Listener} listener
 */
export function layOut(rules, options, listener) {
  game = { rules, options, listener };
  layouts = [{ tiles: rules.cards.map((card) => ({ value: card, item: card, answer: card })), step: "" }];
  chosenTile = chosenOperation = undefined;
  // This ends any move under way, and has the worker ready for the first tap.
  taps = engine.call("rules", { options }).then(
    () => {},
    () => {},
  );
  const rows = rules.cards.length > 5 ? 2 : 1;
  byId("dealt").style.setProperty("--rows", `${rows}`);
  byId("dealt").style.setProperty("--columns", `${Math.ceil(rules.cards.length / rows)}`);
  const face = (/** @type {string} */ _, /** @type {number} */ slot) =>
    button(
      "",
      { class: "card" },
      queued(() => tapTile(slot)),
    );
  byId("dealt").replaceChildren(...rules.cards.map(face));
  const key = (/** @type {Operation} */ value) => {
    const { sign, name } = operations[value];
    return button(
      sign,
      { value, "aria-label": name, title: name },
      queued(() => tapOperation(value)),
    );
  };
  byId("operations").replaceChildren(...rules.operations.map(key));
  draw();
}

/** @type {Record<string, string>} */
const shortcuts = {
  "+": "add",
  "-": "subtract",
  "*": "multiply",
  x: "multiply",
  "/": "divide",
  "^": "power",
  r: "root",
  "!": "factorial",
  j: "join",
};

export function initBoard() {
  byId("undo").onclick = queued(() => takeBackTo(layouts.length - 2));
  byId("restart").onclick = queued(() => takeBackTo(0));
  byId("board").onkeydown = (event) => {
    const isShortcut = !event.metaKey && event.ctrlKey === event.altKey; // Both at once are AltGr.
    const key = controls("#operations button").find((each) => each.value === shortcuts[event.key]);
    const pressed = event.key === "Backspace" ? byId("undo") : key;
    if (!isShortcut || !pressed) return;
    event.preventDefault();
    pressed.click();
  };
}
