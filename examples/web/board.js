// The cards and operations to tap. The library makes each move; this keeps track of what lies where.
import { addressOf } from "./address.js";
import { button, byId, control, controls, make } from "./dom.js";
import { Engine } from "./engine.js";
import { current } from "./history.js";
import { judgeTile } from "./judge.js";
import { showMath, typeset } from "./math.js";
import { movesOf, present, round, takeUp, update } from "./round.js";
import { task } from "./task.js";
import { operations, written } from "./signs.js";
import { numeral, whyNoMove } from "./words.js";

/** @import {Operation, Rules} from "./engine.js" */
/** @import {Chosen, Layout, Round, Tile} from "./round.js" */

const engine = new Engine(); // Its own, so that a tap never waits for a search.
/** @type {Engine["call"]} */
const call = (name, request) => engine.call(name, request);
/** @type {Rules} */
let rules;
let taps = Promise.resolve();

const isUnary = (/** @type {Operation} */ operation) => operations[operation].place !== "between";
const choose = (/** @type {Partial<Chosen>} */ chosen) => update({ chosen: { prefixes: [], ...chosen } });

/** @type {(text: string) => false} */
function refuse(text) {
  update({ remark: { tone: "wrong", text } });
  return false;
}

/** @param {Round} playing */
export function drawBoard(playing) {
  const { layouts, chosen } = playing;
  const focused = /** @type {HTMLInputElement | null} */ (document.activeElement);
  const faces = controls("#dealt button");
  present(playing).tiles.forEach((tile, slot) => {
    const face = faces[slot];
    showMath(face, numeral(tile?.face ?? ""));
    face.disabled = !tile;
    face.classList.toggle("result", Boolean(tile?.isResult));
    face.classList.toggle("untapped", Boolean(chosen.isUntapped));
    face.setAttribute("aria-pressed", `${slot === chosen.slot}`);
    face.style.setProperty("--length", `${tile?.face.length ?? 0}`);
  });
  for (const key of controls("#operations button"))
    key.setAttribute("aria-pressed", `${[chosen.operation, ...chosen.prefixes].some((each) => each === key.value)}`);
  const steps = layouts.slice(1).map(({ step }) => make("li", {}, ...typeset(step)));
  if (steps.map((each) => each.textContent).join("") !== byId("working").textContent)
    byId("working").replaceChildren(...steps);
  control("undo").disabled = control("restart").disabled = layouts.length === 1;
  if (focused?.disabled && focused.closest("#board")) faces.find((face) => !face.disabled)?.focus();
}

/** @param {Layout[]} layouts What was said, or is being worked out, is about a table that is no more. */
function setLayouts(layouts) {
  task.cancel();
  update({ layouts, win: undefined });
}

/**
 * @param {Round} playing
 * @param {number} from
 * @param {Operation} operation
 * @param {number} to The same, for an operation on one tile.
 * @returns {Promise<boolean>} Whether it is a move.
 */
async function play(playing, from, operation, to) {
  const { tiles } = present(playing);
  const [left, right] = /** @type {Tile[]} */ ([tiles[from], tiles[to]]);
  const { played, slots } = movesOf(playing.layouts);
  const move = `${slots.indexOf(from)} ${operation} ${slots.indexOf(to)}`;
  const turn = await call("turn", { ...playing.puzzle, played: played + move });
  if (playing !== round) return false;
  if ("refusal" in turn) {
    if (turn.refusal.includes("stay in order")) return refuse("The cards stay in order, so tap the left one first.");
    if (turn.refusal.includes("neighbours"))
      return refuse("The cards stay in order, so tap two that are next to each other.");
    const tried = operations[operation].isNumeral
      ? "That"
      : written(numeral(left.face), operation, numeral(right.face));
    return refuse(`${tried} is not allowed. ${whyNoMove(operation, right.value, rules)}`);
  }
  const { value, face, isResult, step } = turn;
  const cards = from === to ? left.cards : [...left.cards, ...right.cards];
  const made = {
    value,
    face,
    isResult,
    cards,
    answer: isResult ? written(left.answer, operation, right.answer) : face,
  };
  const isBetween = (/** @type {number} */ slot) => rules.inOrder && from < slot && slot < to;
  const next = tiles.map((tile, slot) => (slot === to ? made : slot === from || isBetween(slot) ? null : tile));
  setLayouts([...playing.layouts, { tiles: next, step, hints: [] }]);
  return true;
}

/**
 * Makes the moves that end on a tile: first those of its prefixes, from the nearest, and then the one that was waiting.
 * @param {Round} playing
 * @param {number} slot
 * @param {Chosen} chosen
 */
async function finishMoves(playing, slot, { slot: from, operation, prefixes }) {
  const isWaiting = operation && from !== undefined && from !== slot;
  for (const prefix of [...prefixes].reverse()) {
    if (!(await play(playing, slot, prefix, slot)))
      return choose(isWaiting ? { slot: from, operation } : { slot: from });
  }
  if (isWaiting && !(await play(playing, from, operation, slot))) return choose({ slot: from, isUntapped: true });
  choose({ slot, isUntapped: true });
  await judgeTile(playing, slot, rules, call);
}

/**
 * @param {Round} playing
 * @param {number} slot
 */
async function tapTile(playing, slot) {
  const { chosen } = playing;
  const isChosen = slot === chosen.slot;
  if (!present(playing).tiles[slot]) return;
  if (chosen.prefixes.length > 0 || (chosen.operation && !isChosen)) return finishMoves(playing, slot, chosen);
  if (isChosen && !chosen.isUntapped) return choose({});
  choose({ slot });
  await judgeTile(playing, slot, rules, call); // A card may be the target as it is.
}

/**
 * Signs go in reading order. One that takes a single tile waits for it if another sign is waiting. Otherwise it works
 * on the chosen tile, though √ and its like only on one that was tapped: 1, +, 3, √, 9 is no root of 4.
 * @param {Round} playing
 * @param {Operation} operation
 */
async function tapOperation(playing, operation) {
  const { slot, isUntapped, operation: waiting, prefixes } = playing.chosen;
  if (!isUnary(operation)) {
    if (slot === undefined) return void refuse("Tap a card first.");
    return choose({ slot, operation: operation === waiting ? undefined : operation });
  }
  const isForNext =
    isUntapped && operations[operation].place === "before" && present(playing).tiles.filter(Boolean).length > 1;
  if (slot !== undefined && !waiting && !isForNext) return finishMoves(playing, slot, { slot, prefixes: [operation] });
  const isWaiting = prefixes.includes(operation);
  choose({ ...(waiting && { slot, operation: waiting }), prefixes: isWaiting ? [] : [...prefixes, operation] });
}

/**
 * @param {Round} playing
 * @param {number} moves How many are to remain.
 */
function takeBackTo({ layouts }, moves) {
  setLayouts(layouts.slice(0, Math.max(moves, 0) + 1));
  choose({});
}

/**
 * Quick taps wait for the move before them, so that none is lost. Each takes away what was said about the last.
 * @param {(playing: Round) => Promise<void> | void} tap
 * @returns {() => void}
 */
export const queued = (tap) => () => {
  const playing = round;
  taps = taps
    .then(() => {
      if (!playing || playing !== round) return;
      takeUp(addressOf(current()));
      update({ remark: undefined });
      return tap(playing);
    })
    .catch((fault) => void refuse(`Sorry: ${fault.message}.`));
};

/** @param {Rules} dealt With the cards. */
export function layOut(dealt) {
  rules = dealt;
  // This ends any move under way, and has the worker ready for the first tap.
  const ignore = () => {};
  taps = call("rules", { options: {} }).then(ignore, ignore);
  const rows = rules.cards.length > 5 ? 2 : 1;
  byId("dealt").style.setProperty("--rows", `${rows}`);
  byId("dealt").style.setProperty("--columns", `${Math.ceil(rules.cards.length / rows)}`);
  const face = (/** @type {string} */ _, /** @type {number} */ slot) =>
    button(
      "",
      { class: "card" },
      queued((playing) => tapTile(playing, slot)),
    );
  byId("dealt").replaceChildren(...rules.cards.map(face));
  const key = (/** @type {Operation} */ value) => {
    const { key: label, name } = operations[value];
    const attributes = { value, "aria-label": name, title: name, class: label.length > 2 ? "word" : "" };
    return button(
      label,
      attributes,
      queued((playing) => tapOperation(playing, value)),
    );
  };
  const inOrder = /** @type {Operation[]} */ (Object.keys(operations));
  byId("operations").replaceChildren(...inOrder.filter((each) => rules.operations.includes(each)).map(key));
}

export function initBoard() {
  byId("undo").onclick = queued((playing) => takeBackTo(playing, playing.layouts.length - 2));
  byId("restart").onclick = queued((playing) => takeBackTo(playing, 0));
  byId("board").onkeydown = (event) => {
    const isShortcut = !event.metaKey && event.ctrlKey === event.altKey; // Both at once are AltGr.
    const hasKey = (/** @type {HTMLInputElement} */ { value }) =>
      operations[/** @type {Operation} */ (value)].shortcuts.includes(event.key);
    const pressed = event.key === "Backspace" ? byId("undo") : controls("#operations button").find(hasKey);
    if (!isShortcut || !pressed) return;
    event.preventDefault();
    pressed.click();
  };
}
