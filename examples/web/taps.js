// What a row of taps means. A tap is a sign, or the slot of a tile. The taps that build one result are a phrase, and
// its moves are worked out anew after each, since a later tap may change what an earlier one meant:
//
//     8 × 3      8 × 3 = 24
//     8 × 3 !    3! = 6, and then 8 × 6 = 48
import { signs } from "./signs.js";

/** @import {Move, Operation} from "./engine.js" */
/** @typedef {number | Operation} Tap */
/**
 * @typedef {object} Reading
 * @property {Move[]} moves Those that no further tap is needed for.
 * @property {number} [held] The slot of the result, if the phrase is whole.
 * @property {Tap[]} waiting Otherwise, the tiles and signs that wait for the next tile.
 */

/** @type {(taps: Tap[]) => Reading} By the shunting-yard algorithm. */
export function read(taps) {
  /** @type {[Move[], number[], Operation[]]} */
  const [moves, slots, pending] = [[], [], []];
  /** @param {number} binding The signs that bind at least so tightly have all that they need. */
  const workOut = (binding) => {
    while (pending.length > 0 && signs[pending[pending.length - 1]].binding >= binding) {
      const [operation] = pending.splice(-1);
      const taken = slots.splice(signs[operation].place === "between" ? -2 : -1);
      moves.push([taken[0], operation, taken[taken.length - 1]]);
      slots.push(taken[taken.length - 1]);
    }
  };
  let isWhole = false;
  for (const tap of taps) {
    if (typeof tap === "number") {
      slots.push(tap);
      isWhole = true;
      continue;
    }
    if (isWhole) workOut(signs[tap].binding + (tap === "power" ? 1 : 0)); // 2 ^ 3 ^ 2 is 2 ^ 9.
    pending.push(tap);
    isWhole &&= signs[tap].place === "after";
  }
  if (!isWhole) return { moves, waiting: [...slots, ...pending] };
  workOut(0);
  return { moves, held: slots[0], waiting: [] };
}

/** @type {(taps: Tap[]) => Tap[]} Without the signs at its end that wait for a tile. */
export const wholePart = (taps) => (taps.length && read(taps).held === undefined ? wholePart(taps.slice(0, -1)) : taps);

/**
 * @param {Tap[]} taps
 * @param {Tap} tap
 * @param {boolean} isLastTile
 * @returns {{goesOn: Tap[]} | {begins: Tap[]} | undefined} The phrase after the tap. Nothing if a tile must come first.
 */
export function afterTap(taps, tap, isLastTile) {
  const { held, waiting } = read(taps);
  if (typeof tap === "number") {
    const letsGo = waiting.includes(tap) || (taps.length === 1 && held === tap);
    return letsGo ? { begins: [] } : held === undefined ? { goesOn: [...taps, tap] } : { begins: [tap] };
  }
  if (held === undefined && taps.at(-1) === tap) return { goesOn: taps.slice(0, -1) };
  const { place } = signs[tap];
  if (place === "between") return wholePart(taps).length > 0 ? { goesOn: [...wholePart(taps), tap] } : undefined;
  if (held === undefined || place === "after") return { goesOn: [...taps, tap] };
  // A sign in front works on a tile that was just tapped, but not on one just made: 1 + 3 √ 9 is no root of 4.
  return { begins: taps.length === 1 || isLastTile ? [tap, held] : [tap] };
}
