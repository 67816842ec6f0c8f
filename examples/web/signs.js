// Each operation as the page shows it, names it and writes it.

/** @import {Operation, Rules} from "./engine.js" */
/**
 * @typedef {object} Sign
 * @property {string} key What its button says.
 * @property {string} sign In a sum.
 * @property {"before" | "between" | "after"} place
 * @property {string[]} shortcuts
 * @property {string} name What a screen reader says.
 * @property {string} noun
 * @property {string} extra How the rules explain it, if it is no sign of the four.
 * @property {boolean} isNumeral It only writes cards as a number.
 */

/** @type {(sign: string, place: Sign["place"], shortcuts: string, name: string, noun: string, more?: Partial<Sign>) => Sign} */
const sign = (sign, place, shortcuts, name, noun, more) => ({
  ...{ key: sign, sign, place, shortcuts: [...shortcuts], name, noun, extra: "", isNumeral: false },
  ...more,
});

/** @type {Record<Operation, Sign>} In the order of their buttons. */
export const operations = {
  add: sign("+", "between", "+", "plus", "an addition"),
  subtract: sign("−", "between", "-", "minus", "a subtraction"),
  multiply: sign("×", "between", "*x", "times", "a multiplication"),
  divide: sign("÷", "between", "/", "divided by", "a division"),
  power: sign("^", "between", "^", "to the power of", "a power", { extra: "powers (2 ^ 3 = 8)" }),
  root: sign("√", "before", "r", "square root", "a square root", { extra: "square roots (√9 = 3)" }),
  factorial: sign("!", "after", "!", "factorial", "a factorial", { extra: "factorials (3! = 3 × 2 × 1)" }),
  double_factorial: sign("!!", "after", "d", "double factorial", "a double factorial", {
    extra: "double factorials (5!! = 5 × 3 × 1)",
  }),
  negate: sign("−", "before", "n", "change the sign", "a change of sign", { key: "±", extra: "a minus in front (−3)" }),
  join: sign("join", "between", "j", "join", "a join", { isNumeral: true, extra: "joined cards (1 and 2 make 12)" }),
  point: sign("point", "before", ".", "decimal point", "a decimal point", {
    isNumeral: true,
    extra: "decimal points (4 makes .4)",
  }),
  recur: sign("repeat", "after", "~", "repeat the digits", "a bar over repeating digits", {
    isNumeral: true,
    extra: "repeating digits (.4~ is .444…)",
  }),
};

const operand = (/** @type {string} */ text) => (/^[\d.~]+$/.test(text) ? text : `(${text})`);

/** @type {(left: string, operation: Operation, right: string) => string} Of any move that makes no numeral. Saved rounds hold this text. */
export function written(left, operation, right) {
  const { sign, place } = operations[operation];
  if (place === "between") return `${operand(left)} ${sign} ${operand(right)}`;
  if (operation === "negate") return `${sign}(${left})`; // Or it could be a negative card.
  return place === "before" ? sign + operand(left) : operand(left) + sign;
}

/** @type {(tiles: {face: string}[], rules: Rules) => string} Something that can be typed with those. */
export function exampleSum([{ face }, second], { operations: [first] }) {
  const typable = (/** @type {string} */ text) => text.replace("×", "*").replace("÷", "/").replace("−", "-");
  return !second && operations[first].place === "between" ? face : typable(written(face, first, second?.face ?? face));
}
