// Puzzles as pages to print: the questions, and then the answer key.
import { make } from "./dom.js";
import { typeset } from "./math.js";
import { numeral } from "./words.js";

/** @import {Dealt, Drawing} from "./engine.js" */

/** @param {Dealt} puzzle */
function question({ cards, target, grade }) {
  const faces = cards.flatMap((card) => [make("span", { class: "card" }, numeral(card)), " "]);
  const hand = make("div", {}, ...faces, make("small", {}, grade ?? ""));
  return make("li", {}, make("div", { class: "space" }, hand, make("div", { class: "blank" }, `= ${numeral(target)}`)));
}

/** @type {(puzzle: Dealt) => HTMLElement} */
const answer = ({ simplest, target }) => make("li", {}, ...typeset([simplest.minimal, ` = ${numeral(target)}`]));

/**
 * @param {HTMLElement[]} items
 * @param {string} kind
 * @param {number} rows The most on a page.
 * @param {number} columns
 * @returns {HTMLElement[]} A list for each page.
 */
function lists(items, kind, rows, columns) {
  const perPage = rows * columns;
  return Array.from({ length: Math.ceil(items.length / perPage) }, (_, page) => {
    const start = page * perPage;
    const list = make("ol", { class: kind, start: `${start + 1}` }, ...items.slice(start, start + perPage));
    list.style.setProperty("--columns", `${columns}`);
    list.style.setProperty("--rows", `${Math.min(rows, Math.ceil(items.length / columns))}`);
    return list;
  });
}

/**
 * @param {Dealt[]} puzzles
 * @param {string} label With the rules, all that it takes to make the sheet again.
 * @param {Drawing} rules
 * @returns {HTMLElement[]}
 */
export function pages(puzzles, label, rules) {
  /** @type {(title: string, note: Drawing, list: HTMLElement, ...beside: HTMLElement[]) => HTMLElement} */
  function page(title, note, list, ...beside) {
    const top = make("div", { class: "title" }, make("h2", {}, title), ...beside);
    const about = [make("p", { class: "label" }, label), make("p", { class: "note" }, ...typeset(note))];
    return make("article", {}, make("div", { class: "heading" }, top, ...about), list);
  }
  const [{ target }] = puzzles;
  const title = puzzles.every((each) => each.target === target) ? `Make ${numeral(target)}` : "Make the number";
  // A short sheet has the whole width to write in, and a long hand needs it.
  const isWide = puzzles.some(({ cards }) => cards.length > 6 || cards.join("").length > 16);
  const questions = lists(puzzles.map(question), "questions", 10, isWide || puzzles.length <= 5 ? 1 : 2);
  const answers = lists(puzzles.map(answer), "answers", 20, isWide ? 1 : 2);
  const note = [rules, " Other solutions may be right too."];
  return [
    ...questions.map((list) => page(title, rules, list, make("p", { class: "name" }, "Name"))),
    make(
      "div",
      { id: "key" },
      ...answers.map((list, i) => page(`Answer key${i > 0 ? ", continued" : ""}`, note, list)),
    ),
  ];
}
