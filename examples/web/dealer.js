// Where the hands of Play and of a worksheet come from.
import { Refusal } from "./engine.js";
import { showFault } from "./fault.js";
import { consult } from "./form.js";
import { recall, remember } from "./storage.js";
import { ask } from "./task.js";
import { signs } from "./signs.js";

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
const mostPassedOver = 40;

/** @type {(rules: Rules, needsRules?: boolean) => number} */
export function patienceFor({ allowed, handSize }, needsRules = false) {
  const extras = allowed.map((each) => signs[each]).filter(({ binding }) => binding > 0);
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
  const { game, deck, targets, rules } = await consult(state);
  const aim = targets.length > 0 && { targets: targets[Math.floor(Math.random() * targets.length)] };
  const kind = { ...game, ...(rules.graded && { grade: state.grade }), ...deck, ...aim };
  const key = `dealt ${JSON.stringify(kind)}`;
  const seen = recall(key);
  let exclude = seen;
  // 9 × 100 is no game of Countdown. Such a deal is passed over, unless the choices allow little else.
  const isTooShort = (/** @type {Dealt} */ { steps }) => state.game === "countdown" && steps.length < 2;
  /** @type {Dealt[]} */
  const passedOver = [];
  for (let tries = 0; ;) {
    const [seed] = crypto.getRandomValues(new Uint32Array(1));
    const options = { ...kind, count: 1, seed, explain: true };
    const made = await ask("generate", { options, exclude, patience: patienceFor(rules) });
    if (made.stopped) throw new Refusal(`the deal ran ${made.stopped}`);
    if (made.puzzles.some(isTooShort) && passedOver.push(made.puzzles[0]) < mostPassedOver) continue;
    const dealt = made.puzzles[0] ?? passedOver[0];
    if (dealt) {
      remember(key, [...(exclude === seen ? seen : []), dealt.cards.join(" ")]);
      return dealt;
    }
    const isUsedUp = !made.out_of_patience && exclude.length > 0;
    ++tries;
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
  const { game, deck, targets } = await consult(state);
  for (const aim of targets.length > 0 ? targets.map((each) => ({ targets: each })) : [{}]) {
    const made = await ask("generate", { options: { ...game, ...deck, ...aim }, patience: 0 });
    if (made.obstacle) throw shortageOf(made);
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
