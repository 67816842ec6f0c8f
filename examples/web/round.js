// One hand from the deal to its end. All of it is plain data, stored at each change, so a reload or Back finds it again.
import { operations, written } from "./signs.js";
import { recallInTab, rememberInTab } from "./storage.js";
import { addToStreak, endStreak, isAtStake, putAtStake } from "./streak.js";

/** @import {Operation, Puzzle, Rules} from "./engine.js" */
/**
 * @typedef {object} Tile
 * @property {string} value
 * @property {string} face As it is shown: the value, or a numeral such as .4~.
 * @property {string} answer What was tapped to make it, as if typed, for the library to judge.
 * @property {boolean} isResult
 * @property {string[]} cards Those that went into it.
 *
 * @typedef {object} Layout The table after a move.
 * @property {(Tile | null)[]} tiles A used card leaves a gap, so that none moves under a finger.
 * @property {string} step
 * @property {string[]} hints Those given for it.
 * @property {string} [answer] The last hint. It stays hidden, unless it becomes the round's `shownAnswer`.
 *
 * @typedef {object} Chosen What has been tapped for the next move.
 * @property {number} [slot]
 * @property {boolean} [isUntapped] The tile was chosen by being made.
 * @property {Operation} [operation]
 * @property {Operation[]} prefixes They wait for the next tile, as √ does in 4 × √9.
 *
 * @typedef {{tone: string, text: string, marked?: string[]}} Remark The middle of `marked` is the fault in an answer.
 * @typedef {{sum: string, standing?: string}} Win A hand with no solution has no sum.
 *
 * @typedef {object} Round
 * @property {Puzzle} puzzle
 * @property {Layout[]} layouts From the deal to the present.
 * @property {Chosen} chosen
 * @property {string} typed
 * @property {number} began
 * @property {"off" | "ready" | "running"} clock The cards are hidden while it is ready.
 * @property {Remark} [remark]
 * @property {Win} [win]
 * @property {string} [shownAnswer]
 * @property {{sum: string, away: number}} [closest] In Countdown, if it earns points.
 * @property {{how: "won" | "given up" | "late", seconds: number, points: number}} [end]
 */

/** @type {Round | undefined} */
export let round;
/** @type {string[]} The library's, by the distance from the target. */
let points = [];
let redraw = () => {};

const keyOf = (/** @type {Puzzle} */ puzzle) => `round ${JSON.stringify(puzzle)}`;

/** @type {(puzzle: Puzzle) => Round} */
function newRound(puzzle) {
  const tiles = puzzle.cards.map((card) => ({
    value: card,
    face: card,
    answer: card,
    isResult: false,
    cards: [card],
  }));
  const layouts = [{ tiles, step: "", hints: [] }];
  return { puzzle, layouts, chosen: { prefixes: [] }, typed: "", began: Date.now(), clock: "off" };
}

/**
 * A hand that is dealt starts afresh, even if it has been played before.
 * @param {Puzzle} puzzle
 * @param {boolean} isOffer Nobody asked for it, so it is not at stake until it is touched.
 */
export const dealRound = (puzzle, isOffer) => rememberInTab(keyOf(puzzle), isOffer ? newRound(puzzle) : null);

/** @type {(playing: Round) => Layout} */
export const present = ({ layouts }) => layouts[layouts.length - 1];

/**
 * The moves from each layout to the next, as the library takes them. It numbers the tiles that are left, and keeps a
 * result where its left operand was, while a slot holds it where the right one was.
 * @param {Layout[]} layouts
 * @returns {{played: string, slots: number[]}} With the slot of each of the library's items.
 */
export function movesOf(layouts) {
  let slots = layouts[0].tiles.map((_, slot) => slot);
  let played = "";
  for (const [at, { tiles }] of layouts.slice(1).entries()) {
    const before = /** @type {Tile[]} */ (layouts[at].tiles);
    const to = /** @type {number} */ (slots.find((slot) => tiles[slot] && tiles[slot].answer !== before[slot].answer));
    const from = slots.find((slot) => !tiles[slot]) ?? to;
    const { answer, isResult } = /** @type {Tile} */ (tiles[to]);
    const makesIt = (/** @type {string} */ name) =>
      written(before[from].answer, /** @type {Operation} */ (name), before[to].answer) === answer;
    const numeralMove = from !== to ? "join" : answer.includes("~") ? "recur" : "point";
    played += `${slots.indexOf(from)} ${isResult ? Object.keys(operations).find(makesIt) : numeralMove} ${slots.indexOf(to)} `;
    slots = slots.flatMap((slot) => (slot === from ? [to] : slot === to || !tiles[slot] ? [] : [slot]));
  }
  return { played, slots };
}

/** @param {() => void} draw Called at each change. */
export function followRound(draw) {
  redraw = draw;
}

/** @param {Partial<Round>} changes */
export function update(changes) {
  if (!round) return;
  rememberInTab(keyOf(round.puzzle), Object.assign(round, changes));
  redraw();
}

/** @param {Partial<Layout>} changes */
export function updateLayout(changes) {
  if (round) update({ layouts: [...round.layouts.slice(0, -1), { ...present(round), ...changes }] });
}

/** @param {string} address */
export function takeUp(address) {
  if (round && !round.end) putAtStake(round.puzzle, address);
}

/**
 * @param {Puzzle} puzzle
 * @param {string} address
 * @param {boolean} isTimed That holds unless play has begun.
 * @param {Rules} rules
 */
export function enterRound(puzzle, address, isTimed, rules) {
  ({ points } = rules);
  const stored = /** @type {Round | null} */ (recallInTab(keyOf(puzzle)));
  round = stored ?? newRound(puzzle);
  if (!stored) takeUp(address);
  const hasBegun = round.end || round.clock === "running" || round.layouts.length > 1;
  update(hasBegun ? {} : { clock: isTimed ? "ready" : "off" });
}

export function leaveRound() {
  round = undefined;
}

/** @type {(playing: Round) => number} Of Countdown's thirty. */
export function secondsLeft({ clock, began, end }) {
  const spent = clock === "running" ? (end?.seconds ?? (Date.now() - began) / 1000) : 0;
  return Math.max(0, Math.ceil(30 - spent));
}

export const isCountdown = (/** @type {Round} */ { puzzle }) => puzzle.options.game === "countdown";

export const pointsFor = (/** @type {number} */ away) => Number(points[away] ?? 0);

/** @returns {number[]} Of each round of Countdown that has ended in this tab. */
export const scores = () => /** @type {number[] | null} */ (recallInTab("points")) ?? [];

/**
 * A round ends once. A win adds to the streak, and any other end of a hand at stake is the end of that too.
 * @param {"won" | "given up" | "late"} how
 */
export function endRound(how) {
  if (!round || round.end) return;
  if (how === "won") addToStreak(round.puzzle);
  else if (isAtStake(round.puzzle)) endStreak();
  const scored = pointsFor(how === "won" ? 0 : (round.closest?.away ?? Infinity));
  if (isCountdown(round)) rememberInTab("points", [...scores(), scored]);
  update({ end: { how, seconds: (Date.now() - round.began) / 1000, points: scored } });
}
