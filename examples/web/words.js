// The library's facts as sentences. The rules, and why a move or an answer breaks them, are in the library's own words.
import { examples, signs } from "./signs.js";

/** @import {Drawing, Judged, Printed, Route, Rules, Standing, Table} from "./engine.js" */
/** @import {Dealt} from "./game.js" */
/** @import {Help, Remark, Round} from "./round.js" */

export const capital = (/** @type {string} */ text) => text.charAt(0).toUpperCase() + text.slice(1);
export const sentence = (/** @type {string} */ text) => `${capital(text)}.`;
export const numeral = (/** @type {string} */ value) => value.replace("-", "−");

/** @type {(expression: Printed, state: {parens: string}) => Drawing} */
export const styled = ({ minimal, full }, { parens }) => (parens === "full" ? full : minimal);

/** What any "no solution" must add where the rules have a bound. */
export const withinBound = (/** @type {boolean} */ bounded) => (bounded ? " with numbers of up to 18 digits" : "");

/** @type {(count: string | number, noun: string) => string} */
export const counted = (count, noun) =>
  `${Number(count).toLocaleString("en")} ${noun}${Number(count) === 1 ? "" : "s"}`;

/** @type {(seconds: number) => string} */
export const clock = (seconds) => `${Math.floor(seconds / 60)}:${`${Math.floor(seconds % 60)}`.padStart(2, "0")}`;

/**
 * "143/6 (23.83…)". The digits are cut and not rounded, so that a near miss never looks like a hit.
 * @param {string} value
 * @returns {string}
 */
export function withDecimal(value) {
  const [, sign, top, bottom] = value.match(/^(−?)(\d+)\/(\d+)$/) ?? [];
  if (!bottom) return value;
  const divisor = BigInt(bottom);
  let rest = BigInt(top) % divisor;
  let digits = "";
  while (rest > 0n && (digits.length < 2 || /^(0+|9+)$/.test(digits))) {
    digits += (rest * 10n) / divisor;
    rest = (rest * 10n) % divisor;
  }
  return `${value} (${sign}${BigInt(top) / divisor}.${digits}${rest > 0n ? "…" : ""})`;
}

/** @type {(parts: Drawing[]) => Drawing} */
const withCommas = (parts) => parts.map((part, i) => [i > 0 ? ", " : "", part]);

/** @type {(rules: Rules) => Drawing} */
export function rulesText({ words, operations }) {
  const shown = operations.map((each) => examples[each]).filter((each) => each !== undefined);
  return shown.length > 0 ? [words, " The signs: ", withCommas(shown), "."] : words;
}

/** @type {(range: string) => string} */
export const span = (range) => [...new Set(range.split("..").map(numeral))].join(" to ");

/** @type {(table: Table) => string[]} */
const facesOf = ({ tiles }) => tiles.flatMap((tile) => tile?.face ?? []);

/** @type {(game: Dealt) => string} Something that can be typed. */
export function exampleSum({ table, rules }) {
  const faces = facesOf(table).length > 1 ? facesOf(table) : rules.cards;
  const [first, second] = faces.map((face) => (/^[\d.~]+$/.test(face) ? face : `(${face})`));
  const { key, place } = signs[rules.operations[0]];
  const sums = { before: key + first, between: second ? `${first} ${key} ${second}` : first, after: first + key };
  return sums[place].replace("×", "*").replace("÷", "/").replaceAll("−", "-");
}

/** @type {(table: Table, round: Round) => Remark | undefined} On the tile that was just made. */
export function remarkOn(table, { puzzle, taps }) {
  const [[face, other], target] = [facesOf(table), numeral(puzzle.target)];
  const { fault, wins } = table.worth ?? {};
  if (fault && (taps.length > 1 || !other)) return { tone: "", text: `You made ${target}, but your answer ${fault}.` };
  return other || wins || taps.length < 2 ? undefined : { tone: "wrong", text: `That makes ${face}, not ${target}.` };
}

/** @type {(judged: Judged, game: Dealt) => Remark} On a typed answer that does not win. */
export function advice({ verdict, message, marked, refusal, worth, isOfTable }, game) {
  const example = `Type a sum with your cards, like ${exampleSum(game)}.`;
  if (!game.round.typed.trim()) return { tone: "wrong", text: example };
  /** @type {Record<string, string>} */
  const texts = {
    unreadable: `That cannot be read (${message}). ${example}`,
    solution_exists: "Not yet. There is a solution, so keep looking.",
    wrong_cards: `Not yet. ${isOfTable ? `With ${facesOf(game.table).join(" ")} left, your` : "Your"} answer ${message}.`,
    // The numbers on the table make the target, but not with the moves that led to them.
    correct: `That makes ${numeral(game.rules.target)}, but ${refusal ?? `your answer ${worth?.fault}`}.`,
  };
  return { tone: "wrong", text: texts[verdict] ?? `Not yet. Your answer ${message}.`, marked };
}

/** @type {(route: Route, game: Dealt) => Remark} Whether the moves so far can still win. */
export function outlook({ back }, { rules, table }) {
  const limit = withinBound(rules.bounded);
  const onward = `Keep going: you can ${table.steps.length > 0 ? "still " : ""}make ${numeral(rules.target)}.`;
  if (back === undefined)
    return { tone: "wrong", text: `This hand has no solution${limit}. Type “no solution” to win it.` };
  const texts = [onward, `Your last move was a dead end${limit}. Undo it.`];
  const text = texts[Number(back)] ?? `This is a dead end${limit}. Undo ${counted(back, "move")}.`;
  return { tone: back === "0" ? "right" : "wrong", text };
}

/** @type {(route: Route, game: Dealt) => Help} Each hint gives away more, and none the whole. */
export function helpFor(route, game) {
  const { moves, back } = route;
  const setback = back === "0" ? [] : [outlook(route, game).text];
  if (!moves) return { hints: setback };
  /** @type {(words: string, ...sum: Drawing[]) => Drawing} */
  const hint = (words, ...sum) => [back === "0" ? capital(words) : `From there: ${words}`, ...sum, "."];
  if (moves.length === 0) return { hints: [...setback, hint(`${numeral(game.rules.target)} is on the table already`)] };
  const { noun } = signs[moves[moves.length - 1].operation];
  const clues =
    moves.length > 1
      ? [hint(`the last step is ${noun}`), hint("start with ", moves[0].step)]
      : [hint(`one step is left: ${noun}`)];
  return { hints: [...setback, ...clues], answer: hint("", withCommas(moves.map(({ step }) => step))) };
}

/** @type {(standing: Standing) => Drawing} */
export function standingText({ count, complete, simplest, isSimplest, isAsShort }) {
  const others = Number(count) - 1;
  const ways = counted(others, "other solution");
  if (!complete) return others > 0 ? `This hand has at least ${ways}.` : "";
  if (others === 0) return "That is the only solution.";
  if (isSimplest) return `That is the simplest solution. This hand has ${counted(others, "other")}.`;
  if (isAsShort) return `No solution is shorter. This hand has ${counted(others, "other")}.`;
  return [`This hand has ${ways}.`, simplest ? [" The simplest is ", simplest, "."] : ""];
}
