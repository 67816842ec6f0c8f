// One hand from the deal to its end, as plain data. The moves are all that it keeps of the table: the library's `Round`
// says what they come to.
import { read } from "./taps.js";

/** @import {Drawing, Move, Puzzle} from "./engine.js" */
/** @import {Tap} from "./taps.js" */
/**
 * @typedef {{tone: string, text: Drawing, marked?: string[]}} Remark The middle of `marked` is the fault in an answer.
 * @typedef {{hints: Drawing[], answer?: Drawing}} Help The answer is hidden until it becomes the `shownAnswer`.
 * @typedef {object} Round
 * @property {Puzzle} puzzle
 * @property {Move[]} moves Those before the phrase.
 * @property {Tap[]} taps The phrase.
 * @property {Tap[]} [refused] A phrase whose move was refused. One more sign may mend it: 24 ÷ 5, and then !.
 * @property {string} typed
 * @property {Record<string, Help>} help By the moves that it was given after.
 * @property {number} began
 * @property {"off" | "ready" | "running"} clock The cards are hidden while it is ready.
 * @property {Remark} [remark]
 * @property {{sum: Drawing, standing?: Drawing}} [win] A hand with no solution has an empty sum.
 * @property {Drawing} [shownAnswer]
 * @property {{sum: Drawing, away: number, points: number}} [closest] In Countdown, if it earns points.
 * @property {number} [points] Those that it has added to the total.
 * @property {{how: "won" | "given up" | "late", seconds: number}} [end]
 */

/** @type {(puzzle: Puzzle, began: number, clock: Round["clock"]) => Round} */
export const newRound = (puzzle, began, clock) => ({ puzzle, moves: [], taps: [], typed: "", help: {}, began, clock });

/** Its name in the streak and in storage. */
export const handOf = (/** @type {Puzzle} */ puzzle) => JSON.stringify(puzzle);

export const movesOf = (/** @type {Round} */ { moves, taps }) => [...moves, ...read(taps).moves];

export const isCountdown = (/** @type {Round} */ { puzzle }) => puzzle.options.game === "countdown";

/** @type {(round: Round) => boolean} The player has put something into it that a new hand would drop. */
export const isUnderWay = (round) =>
  !round.end && Boolean(movesOf(round).length || round.typed || round.closest || round.clock === "running");

/** @type {(round: Round, now: number) => number} Of Countdown's thirty. */
export function secondsLeft({ clock, began, end }, now) {
  const spent = clock === "running" ? (end?.seconds ?? (now - began) / 1000) : 0;
  return Math.max(0, Math.ceil(30 - spent));
}
