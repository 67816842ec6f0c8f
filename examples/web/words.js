// The library's facts as sentences that a child can read.

/** @import {Judgement, Operation, Rules, Standing} from "./engine.js" */

/** @type {Record<Operation, {sign: string, name: string}>} */
export const operations = {
  add: { sign: "+", name: "plus" },
  subtract: { sign: "−", name: "minus" },
  multiply: { sign: "×", name: "times" },
  divide: { sign: "÷", name: "divided by" },
  power: { sign: "^", name: "to the power of" },
  root: { sign: "√", name: "square root" },
  factorial: { sign: "!", name: "factorial" },
  join: { sign: "join", name: "join" },
};

const stepRules = {
  any: "Fractions and negative numbers are allowed.",
  integer: "No step may make a fraction.",
  whole: "Every step must make a whole number, 0 or more.",
  positive: "Every step must make a whole number, 1 or more.",
};

export const capital = (/** @type {string} */ text) => text.charAt(0).toUpperCase() + text.slice(1);
export const sentence = (/** @type {string} */ text) => `${capital(text)}.`;
export const numeral = (/** @type {string} */ value) => value.replace("-", "−");

/** What any "no solution" must add where the rules have a bound. */
export const withinBound = (/** @type {boolean} */ bounded) => (bounded ? " with numbers of up to 18 digits" : "");

/**
 * @param {string | number} count
 * @param {string} noun
 * @returns {string}
 */
export const counted = (count, noun) =>
  `${Number(count).toLocaleString("en")} ${noun}${Number(count) === 1 ? "" : "s"}`;

/**
 * @param {number} seconds
 * @returns {string}
 */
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

/**
 * @param {Rules} rules
 * @returns {string}
 */
export function rulesText({ operations: allowed, steps, anyCards, inOrder, required, minCards, maxCards }) {
  const signs = allowed.filter((each) => each !== "join").map((each) => operations[each].sign);
  const limits = [minCards && `at least ${minCards}`, maxCards && `at most ${maxCards}`].filter(Boolean).join(" and ");
  const cards = anyCards ? `${limits || "any"} of the cards, once each` : "every card once";
  return [
    `Use ${cards}${inOrder ? ", in order" : ""}, with ${signs.join("\u00a0")} and brackets.`,
    required.length > 0 && `You must use ${new Intl.ListFormat("en").format(required.map(numeral))}.`,
    allowed.includes("join") && "Cards may be joined, as 1 and 2 make 12.",
    stepRules[steps],
  ]
    .filter(Boolean)
    .join(" ");
}

/**
 * What the rules ask of an operation that the library has refused.
 * @param {Operation} operation
 * @param {string} right
 * @param {Rules} rules
 * @returns {string}
 */
export function whyNoMove(operation, right, { steps, bounded }) {
  if (operation === "divide" && right === "0") return "Nothing can be divided by 0.";
  if (operation === "join") return "Only whole cards can be joined: no results, and no 0 in front.";
  if (operation === "root") return "A square root must come out exactly, and must change the number.";
  if (operation === "factorial") return "A factorial takes a whole number below 20, and must change it.";
  return [
    operation === "power" && "A power must come out exactly, and 0 can only be raised to a positive number.",
    steps !== "any" && stepRules[steps],
    bounded && "No number may have more than 18 digits.",
  ]
    .filter(Boolean)
    .join(" ");
}

/**
 * Some of the library's messages leave out their subject: "uses 9 twice".
 * @param {Judgement} judgement
 * @returns {string}
 */
export const verdictText = ({ message }) => (/^[a-z]+s /.test(message) ? `your answer ${message}` : message);

/**
 * @param {Standing} standing
 * @returns {string}
 */
export function standingText({ count, complete, simplest, isSimplest, isAsShort }) {
  const others = Number(count) - 1;
  const ways = counted(others, "other solution");
  if (!complete) return others > 0 ? `This hand has at least ${ways}.` : "";
  if (others === 0) return "That is the only solution.";
  if (isSimplest) return `That is the simplest solution. This hand has ${counted(others, "other")}.`;
  if (isAsShort) return `No solution is shorter. This hand has ${counted(others, "other")}.`;
  return `This hand has ${ways}.${simplest ? ` The simplest is ${simplest}.` : ""}`;
}
