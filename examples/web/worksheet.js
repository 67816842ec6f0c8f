import { gameOptions, grades, houseOptions } from "./address.js";
import { byId, control, make } from "./dom.js";
import { Refusal } from "./engine.js";
import { showRules } from "./form.js";
import { ask, runTask, setProgress } from "./task.js";
import { capital, counted, numeral, rulesText } from "./words.js";

/** @import {State} from "./address.js" */
/** @import {Dealt, Options} from "./engine.js" */

const perPage = 20;

/**
 * @param {string} name
 * @returns {number}
 */
function wholeNumberIn(name) {
  const { validity, min, max, valueAsNumber } = control(`sheet-${name}`);
  if (!validity.valid) throw new Refusal(`use a whole number from ${min} to ${max}`, name);
  return valueAsNumber;
}

/**
 * A sheet's number is its seed, so nothing here may change what is asked for, or the order.
 * @param {Options} options
 * @param {Options[]} kinds Each has an equal share. What one lacks, or what does not divide, goes to the later ones.
 * @param {number} total
 * @returns {Promise<Dealt[]>} Easiest first.
 */
async function choosePuzzles(options, kinds, total) {
  /** @type {Dealt[]} */
  const chosen = [];
  for (const [i, kind] of kinds.entries()) {
    const count = Math.floor((total - chosen.length) / (kinds.length - i));
    const progress = (/** @type {number} */ done) => setProgress((chosen.length + done * count) / total);
    const request = { options: { ...options, ...kind, count }, forSheet: true };
    const { puzzles, stopped } = await ask("generate", request, progress);
    if (stopped) throw new Refusal(`the search for puzzles ran ${stopped}`);
    chosen.push(...puzzles);
  }
  return chosen.sort((a, b) => Number(a.difficulty) - Number(b.difficulty));
}

/** @param {Dealt} puzzle */
function question({ cards, target, grade }) {
  const faces = cards.flatMap((card) => [make("span", { class: "card" }, numeral(card)), " "]);
  return make(
    "li",
    {},
    make("div", {}, ...faces, make("small", {}, grade ?? "")),
    make("div", { class: "blank" }, `= ${target}`),
  );
}

/**
 * @param {Dealt[]} puzzles
 * @param {string} label With the rules, all that it takes to make the sheet again.
 * @param {string} rules
 * @returns {HTMLElement[]}
 */
function pages(puzzles, label, rules) {
  /** @type {(title: string, note: string, list: HTMLElement, ...beside: HTMLElement[]) => HTMLElement} */
  const page = (title, note, list, ...beside) =>
    make(
      "article",
      {},
      make("div", { class: "title" }, make("h2", {}, title), ...beside),
      make("p", { class: "label" }, label),
      make("p", { class: "note" }, note),
      list,
    );
  const isOneTarget = puzzles.every(({ target }) => target === puzzles[0].target);
  const title = isOneTarget ? `Make ${puzzles[0].target}` : "Make the number";
  const sheets = Array.from({ length: Math.ceil(puzzles.length / perPage) }, (_, i) => {
    const questions = puzzles.slice(i * perPage, (i + 1) * perPage).map(question);
    const list = make("ol", { class: "questions", start: `${i * perPage + 1}` }, ...questions);
    return page(title, rules, list, make("p", { class: "name" }, "Name"));
  });
  const answers = puzzles.map(({ simplest, target }) => make("li", {}, `${simplest} = ${target}`));
  const note = `${rules} Other solutions may be right too.`;
  return [...sheets, page("Answer key", note, make("ol", { id: "key" }, ...answers))];
}

/** @param {State} state */
async function makeSheet(state) {
  const [count, seed] = ["count", "sheet"].map(wholeNumberIn);
  const options = { ...gameOptions(state), seed, "whole-steps": Boolean(state.whole) };
  const rules = await ask("rules", { options });
  showRules(rules);
  const grade = rules.graded ? state.grade : "no grades";
  const wanted = grade === "even" ? [...grades].reverse() : grades.filter((each) => each === grade);
  const puzzles = await choosePuzzles(options, wanted.length > 0 ? wanted.map((grade) => ({ grade })) : [{}], count);
  if (puzzles.length === 0) throw new Refusal("no puzzle suits these choices");

  const label = [
    capital(state.game),
    grade === "even" ? "Even mix" : capital(grade),
    (puzzles.length < count ? `${puzzles.length} of ` : "") + counted(count, "puzzle"),
    ...(state.whole ? ["Whole numbers only"] : []),
    ...(Object.keys(houseOptions(state)).length > 0 ? ["House rules"] : []),
    `Sheet ${seed}`,
  ].join(" · ");
  byId("sheet").replaceChildren(...pages(puzzles, label, rulesText(rules)));
  if (puzzles.length < count)
    byId("sheet-status").textContent = `These choices give only ${counted(puzzles.length, "puzzle")}.`;
  control("print").disabled = false;
  document.title = label; // Browsers name a saved PDF after it.
}

/** @param {State} state */
export function showWorksheet(state) {
  byId("sheet").replaceChildren();
  byId("sheet-status").textContent = "";
  control("print").disabled = true;
  runTask("Making the sheet…", () => makeSheet(state), {
    cancelled: () => (byId("sheet-status").textContent = "Cancelled. Change a choice, or press Make the sheet."),
  });
}

export function initWorksheet() {
  byId("print").onclick = () => print();
}
