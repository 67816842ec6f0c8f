// Each operation as the page shows it and names it.

/** @import {Drawing, Operation} from "./engine.js" */
/**
 * @typedef {object} Sign
 * @property {string} key What its button says.
 * @property {"before" | "between" | "after"} place
 * @property {number} binding A higher one takes its number first. The four plain signs are equal, and work in turn.
 * @property {string} keys On a keyboard.
 * @property {string} name What a screen reader says.
 * @property {string} noun
 */

/** @type {(key: string, place: Sign["place"], binding: number, keys: string, name: string, noun: string) => Sign} */
const sign = (key, place, binding, keys, name, noun) => ({ key, place, binding, keys, name, noun });

/** @type {Record<Operation, Sign>} In the order of their buttons. */
export const signs = {
  add: sign("+", "between", 0, "+", "plus", "an addition"),
  subtract: sign("−", "between", 0, "-", "minus", "a subtraction"),
  multiply: sign("×", "between", 0, "*x", "times", "a multiplication"),
  divide: sign("÷", "between", 0, "/", "divided by", "a division"),
  power: sign("^", "between", 2, "^", "to the power of", "a power"),
  root: sign("√", "before", 4, "r", "square root", "a square root"),
  factorial: sign("!", "after", 3, "!", "factorial", "a factorial"),
  double_factorial: sign("!!", "after", 3, "d", "double factorial", "a double factorial"),
  negate: sign("±", "before", 1, "n", "change the sign", "a change of sign"),
  join: sign("join", "between", 5, "j", "join", "a join"),
  point: sign("point", "before", 6, ".", "decimal point", "a decimal point"),
  recur: sign("repeat", "after", 6, "~", "repeat the digits", "a bar over repeating digits"),
};

/** @type {Partial<Record<Operation, Drawing>>} For the signs that a pupil may not have met. */
export const examples = {
  power: [{ power: ["", "2", " ^ ", "3", ""] }, " = 8"],
  root: [{ root: ["√", "9", ""] }, " = 3"],
  factorial: "3! = 3 × 2 × 1",
  double_factorial: "5!! = 5 × 3 × 1",
  recur: ".4~ = .444…",
};
