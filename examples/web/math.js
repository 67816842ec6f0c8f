// Mathematics as pupils write it: a raised exponent, a root sign over all that it reaches, and a bar over repeating
// digits. Each sign that this makes needless stays in the text unseen, so that a copy of it means the same.
//
// It is not MathML, since a copy of that loses the root signs and the raising, so that 2 ^ 4 becomes 24. Nor do Chromium
// and WebKit break a long line of it.
import { make } from "./dom.js";

/** @import {Drawing} from "./engine.js" */

const overline = "\u0305";
const unseen = (/** @type {string} */ text) => make("span", { class: "unseen" }, text);

/** @type {(drawing: Drawing) => string} */
export const plain = (drawing) => (typeof drawing === "string" ? drawing : Object.values(drawing).map(plain).join(""));

/** @type {(text: string) => (Node | string)[]} Fonts put the overline anywhere, so each digit that has one gets a bar. */
const barred = (text) =>
  text
    .split(/(\d)(?:~|\u0305)/)
    .map((part, i) => (i % 2 ? make("span", { class: "bar" }, part, unseen(overline)) : part));

/** @type {(drawing: Drawing) => (Node | string)[]} */
export function typeset(drawing) {
  if (typeof drawing === "string") return barred(drawing);
  if (drawing.root) {
    const [open, operand, close] = drawing.root;
    return [make("span", { class: "root" }, unseen(open), ...typeset(operand), unseen(close))];
  }
  if (!drawing.power) return Object.values(drawing).flatMap(typeset);
  const [open, base, sign, exponent, close] = drawing.power;
  const closedBase = typeset([open, base, sign.slice(0, open.length)]);
  return [...closedBase, unseen(sign.slice(open.length)), make("sup", {}, ...typeset(exponent)), unseen(close)];
}

/** @type {(element: HTMLElement, drawing: Drawing) => void} */
export function showMath(element, drawing) {
  if (element.textContent !== plain(drawing)) element.replaceChildren(...typeset(drawing));
}
