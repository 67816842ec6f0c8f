// Where the hands of Play and of a worksheet come from.
import { dealOptions, gameOptions } from "./choices.js";
import { Refusal } from "./engine.js";
import { showFault } from "./fault.js";
import { showRules } from "./form.js";
import { recall, remember } from "./storage.js";
import { ask } from "./task.js";
import { operations } from "./signs.js";

/** @import {State} from "./address.js" */
/** @import {Dealt, Generated, Rules} from "./engine.js" */

/**
 * How many deals in a row may be searched in vain, for hands of 1 to 10 cards. Each is about half a second on a laptop,
 * but it is a count and not a time, so that a sheet is the same on every device.
 */
const patience = {
  plain: [20_000, 20_000, 10_000, 8000, 2500, 400, 150, 20, 8, 4],
  withPowersOrJoins: [20_000, 10_000, 5000, 800, 60, 8, 3, 2, 2, 2],
  withUnarySigns: [10_000, 5000, 800, 100, 15, 5, 3, 2, 2, 2],
};

/** Play says why after two, but goes on, since one hand is all that it needs. */
const mostTries = 16;

/** @type {(rules: Rules, needsRules?: boolean) => number} */
export function patienceFor({ operations: allowed, handSize }, needsRules = false) {
  const extras = allowed.map((each) => operations[each]).filter(({ extra }) => extra);
  const hasUnary = extras.some(({ place }) => place !== "between");
  const kind = hasUnary ? "withUnarySigns" : extras.length > 0 ? "withPowersOrJoins" : "plain";
  // Deals that do not need the rules are solved about as quickly as plain ones, twice.
  return needsRules ? patience.plain[Number(handSize) - 1] / 2 : patience[kind][Number(handSize) - 1];
}

/**
 * @param {Generated} made It has too few puzzles.
 * @returns {Refusal} With the field of the choice that turns down most deals.
 */
export function shortageOf({ cause, strictest = "targets" }) {
  /** @type {Record<string, string>} */
  const fields = { require: "require", needs_rules: "needs-rules", grade: "grade", whole_steps: "whole" };
  return new Refusal(cause, fields[strictest] ?? "targets");
}

/**
 * A hand that has not been dealt here before, until there are no more of its kind.
 * @param {State} state
 * @returns {Promise<Dealt>}
 */
export async function deal(state) {
  const [game, deck] = [gameOptions(state), dealOptions(state)];
  const rules = await ask("rules", { options: { ...game, ...deck } });
  showRules(rules);
  // With no targets to deal, the classic game keeps that of the last hand, if it can.
  const isAimed = !deck.targets && state.game === "classic" && state.target !== "24" && /^\d{1,6}$/.test(state.target);
  const kind = {
    ...game,
    ...(rules.graded && { grade: state.grade }),
    ...deck,
    ...(isAimed && { targets: `${state.target}..${state.target}` }),
  };
  const key = `dealt ${JSON.stringify(kind)}`;
  const seen = recall(key);
  let exclude = seen;
  for (let tries = 1; ; ++tries) {
    const [seed] = crypto.getRandomValues(new Uint32Array(1));
    const made = await ask("generate", { options: { ...kind, count: 1, seed }, exclude, patience: patienceFor(rules) });
    if (made.stopped) throw new Refusal(`the deal ran ${made.stopped}`);
    const [dealt] = made.puzzles;
    if (dealt) {
      remember(key, [...(exclude === seen ? seen : []), dealt.cards.join(" ")]);
      return dealt;
    }
    const isUsedUp = !made.out_of_patience && exclude.length > 0;
    if (isAimed && !isUsedUp) return deal({ ...state, target: "24" });
    if (!isUsedUp && (!made.out_of_patience || tries >= mostTries)) throw shortageOf(made);
    // A new round does not begin with the hand that ended the last.
    if (isUsedUp) exclude = exclude.length > 1 ? exclude.slice(-1) : [];
    else if (tries > 1) showFault(shortageOf(made));
  }
}

/**
 * Says now what is known to stand in the way of the next deal, so that no streak is given up for it.
 * @param {State} state
 */
export async function foreseeDeal(state) {
  try {
    const options = { ...gameOptions(state), ...dealOptions(state) };
    await ask("rules", { options });
    const made = await ask("generate", { options, patience: 0 });
    if (made.obstacle) showFault(shortageOf(made));
  } catch (fault) {
    if (fault instanceof Refusal && fault.fields.length > 0) showFault(fault); // Any other is about a linked hand's rules.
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
