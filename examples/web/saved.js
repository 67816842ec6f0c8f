// Where each part of a game is stored, under the names that every release has used.
import { addressOf, stateOf } from "./address.js";
import { handOf, newRound } from "./round.js";
import { signs } from "./signs.js";
import { recall, recallInTab, remember, rememberInTab } from "./storage.js";

/** @import {Move, Operation, Puzzle} from "./engine.js" */
/** @import {Game} from "./game.js" */
/** @import {Help, Round} from "./round.js" */

/** @returns {Partial<Game>} It is read before each event, since another tab may have changed the streak. */
export function loadGame() {
  const [total, own] = [recallInTab("points") ?? [], recallInTab("choices")];
  return {
    streak: recall("streak"),
    revealed: recall("revealed"),
    stakes: recallInTab("stakes") ?? [],
    total: Array.isArray(total) ? { points: total.reduce((a, b) => a + b, 0), rounds: total.length } : total,
    own: own ? stateOf(own) : undefined,
  };
}

/** @type {(game: Game, before: Game) => void} */
export function saveGame({ streak, revealed, stakes, total, own, round }, before) {
  if (`${streak}` !== `${before.streak}`) remember("streak", streak);
  if (`${revealed}` !== `${before.revealed}`) remember("revealed", revealed);
  const parts = { stakes, points: total, choices: own ? addressOf(own) : null };
  for (const [key, value] of Object.entries(parts)) rememberInTab(key, value);
  if (round) rememberInTab(`round ${handOf(round.puzzle)}`, round);
}

/** @typedef {Help & {step: string, tiles: ({answer: string, isResult: boolean} | null)[]}} Layout */

/** @type {(before: Layout, after: Layout) => Move} A round used to be stored as the table after each move. */
function moveBetween(before, { tiles, step }) {
  const to = tiles.findIndex((tile, slot) => tile && tile.answer !== before.tiles[slot]?.answer);
  const from = tiles.findIndex((tile, slot) => !tile && before.tiles[slot]);
  const { answer = "", isResult } = tiles[to] ?? {};
  const between = Object.entries(signs).find(([, { key }]) => isResult && key === step.split(" ")[1])?.[0];
  if (from >= 0) return [from, /** @type {Operation} */ (between ?? "join"), to];
  if (!isResult) return [to, answer.includes("~") ? "recur" : "point", to];
  if (answer.endsWith("!")) return [to, answer.endsWith("!!") ? "double_factorial" : "factorial", to];
  return [to, answer.startsWith("√") ? "root" : "negate", to];
}

/** @type {(puzzle: Puzzle) => Round | undefined} */
export function loadRound(puzzle) {
  const stored = recallInTab(`round ${handOf(puzzle)}`);
  if (!stored?.layouts) return stored ?? undefined;
  const { layouts, chosen, closest, ...rest } = stored;
  const round = { ...newRound(puzzle, 0, "off"), ...rest, points: rest.end?.points };
  for (const [at, { hints, answer }] of layouts.entries()) {
    if (at > 0) round.moves.push(moveBetween(layouts[at - 1], layouts[at]));
    round.help[`${round.moves}`] = { hints, answer };
  }
  round.taps = [chosen.slot, chosen.operation, ...chosen.prefixes].filter((tap) => tap !== undefined);
  return { ...round, closest: closest && { ...closest, points: closest.away <= 5 ? 7 : 5 } };
}
