// From the choices as they were made to those in force, and so to the library's options. What a game or a rule implies
// is for the library to say: `basics` is its reply about `basicOptions`.
import { flags, houseKeys, houseRules } from "./address.js";
import { capital } from "./words.js";

/** @import {Choice, State} from "./address.js" */
/** @import {Options, Rules} from "./engine.js" */
/** @typedef {{game: Options, deck: Record<string, string>, targets: string[]}} Chosen What is not as the game has it. */

/** @type {(state: State, keys?: typeof houseKeys) => Options} */
export function houseOptions(state, keys = houseKeys) {
  const changed = keys.filter((key) => state[key].trim() !== houseRules[key]);
  return Object.fromEntries(changed.map((key) => [key, flags.includes(key) || state[key]]));
}

/** @type {(state: State) => Options} Those that decide other choices. */
export const basicOptions = (state) => ({
  game: state.game,
  ...houseOptions(state, ["ops", "steps", "repeating", "unary-minus"]),
});

const limitsCards = (/** @type {State} */ state) =>
  Boolean((state.require + state["min-cards"] + state["max-cards"]).trim());

/**
 * The choices that others decide. Each keeps its own value for when they no longer do.
 * @type {(state: State, basics?: Rules, rules?: Rules) => Partial<Record<Choice, {value: string, reason: string}>>}
 */
export function overruled(state, basics, rules) {
  const { game, view } = state;
  const hasOwnDeck = Boolean(state.range || state.deck.trim());
  /** @type {[Choice, boolean | undefined, string, string][]} */
  const cases = [
    ["any-cards", limitsCards(state), "1", "The limits below need this"],
    ["any-cards", basics?.anyCards, "1", `Always so in ${capital(game)}`],
    ["decimals", basics?.allowed.includes("point"), "1", "Repeating digits need this"],
    ["max-parens", basics?.mayLimitParens === false, "", "Not with ^ √ ! or ±"],
    ["whole", basics?.steps === "whole" || basics?.steps === "positive", "1", "The rules say so already"],
    ["large", game !== "countdown", "", "Only in Countdown"],
    ["clock", game !== "countdown", "", "Only in Countdown"],
    ["range", Boolean(state.deck.trim()), "", "Your own deck decides"],
    ["faces", view === "worksheet" && (game !== "classic" || hasOwnDeck), "", "Only with the classic deck"],
    ["grade", rules?.graded === false, "", "Not under these rules"],
    ["distinct", rules?.graded === false, "reordering", "Not under these rules"],
    ["needs-rules", rules?.addsToGame === false, "", "No house rule allows more than the game"],
  ];
  return Object.fromEntries(cases.flatMap(([key, holds, value, reason]) => (holds ? [[key, { value, reason }]] : [])));
}

/** @type {(range: string) => string[]} Both ends, perhaps empty. */
export const endsOf = (range) => range.match(/^(.*?)\.\.(.*)$/)?.slice(1) ?? [range, ""];

/** @type {(text: string) => string[]} "10, 12 to 15" is 10..10 and 12..15. But 1,000 is for the library to refuse. */
export function rangesIn(text) {
  const words = text.replace(/(\s|\band\b|\bor\b|^\.\.$)+/gi, " ");
  const dotted = words.replace(/ ?(\.\.|–|\bto\b|(?<=\d ?)-) ?/gi, "..");
  const ends = (dotted.match(/([^\s,;]|,(?=0\d))+/g) ?? []).map(endsOf);
  return [...new Set(ends.map(([first, last]) => `${first || 1}..${last || first}`))];
}

/** @type {(chosen: State, basics: Rules) => Chosen} Stored streaks and deals are named by these, in this order. */
export function optionsOf(chosen, basics) {
  const unused = Object.entries(overruled(chosen, basics)).flatMap(([key, { value }]) => (value ? [] : [[key, ""]]));
  /** @type {State} */
  const state = { ...chosen, ...Object.fromEntries(unused), ...(limitsCards(chosen) && { "any-cards": "1" }) };
  const { range, deck, copies, size, large } = state;
  const [lowest, highest] = endsOf(range).map((end) => end.trim());
  const cards = range && `${lowest || basics.usual.lowest}..${highest || basics.usual.highest}`;
  return {
    game: { game: state.game, notation: "unicode", ...houseOptions(state) },
    deck: Object.fromEntries(Object.entries({ cards, deck, copies, size, large }).filter(([, text]) => text.trim())),
    targets: rangesIn(state.targets),
  };
}
