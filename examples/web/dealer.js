// Where the hands of Play come from.
import { gameOptions } from "./address.js";
import { Refusal } from "./engine.js";
import { showRules } from "./form.js";
import { recall, remember } from "./storage.js";
import { ask } from "./task.js";

/** @import {Dealt} from "./engine.js" */

/**
 * A hand that has not been dealt here before, until there are no more of its kind.
 * @param {import("./address.js").State} state
 * @returns {Promise<Dealt>}
 */
export async function deal(state) {
  const rules = await ask("rules", { options: gameOptions(state) });
  showRules(rules);
  const isAimed = state.game === "classic" && state.target !== "24" && /^\d{1,6}$/.test(state.target);
  const kind = {
    ...gameOptions(state),
    ...(rules.graded && { grade: state.grade }),
    ...(isAimed && { targets: `${state.target}..${state.target}` }),
  };
  const key = `dealt ${JSON.stringify(kind)}`;
  const [seed] = crypto.getRandomValues(new Uint32Array(1));
  const seen = recall(key);
  // A new round does not begin with the hand that ended the last.
  for (let exclude = seen; ; exclude = exclude.length > 1 ? exclude.slice(-1) : []) {
    const { puzzles, stopped } = await ask("generate", { options: { ...kind, count: 1, seed, timeout: 20 }, exclude });
    if (stopped) throw new Refusal(`the deal ran ${stopped}`);
    if (puzzles.length > 0) {
      remember(key, [...(exclude === seen ? seen : []), puzzles[0].cards.join(" ")]);
      return puzzles[0];
    }
    if (exclude.length === 0 && isAimed) return deal({ ...state, target: "24" });
    if (exclude.length === 0)
      throw new Refusal(`there is no ${rules.graded ? state.grade : "solvable"} hand under these rules`);
  }
}

/** @returns {string} By the player's own calendar, as 2027-01-31. */
export function today() {
  const now = new Date();
  return new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate())).toISOString().slice(0, 10);
}

/**
 * Each year has a seeded list of medium hands in whole numbers, and each day takes the next.
 * @param {string} day
 * @returns {Promise<Dealt>}
 */
export async function handOfTheDay(day) {
  const date = new Date(day);
  if (date.toJSON()?.slice(0, 10) !== day || !/^\d{4}-/.test(day))
    throw new Refusal(`"${day}" is not a date such as ${today()}`);
  const count = (date.getTime() - Date.parse(`${day.slice(0, 4)}-01-01`)) / 86_400_000 + 1;
  const options = { grade: "medium", "whole-steps": true, seed: date.getUTCFullYear(), count };
  return (await ask("generate", { options })).puzzles[count - 1];
}
