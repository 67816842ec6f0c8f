import { addressOf, gameOptions, startOf } from "./address.js";
import { hideChart, showChart } from "./chart.js";
import { byId, control, make } from "./dom.js";
import { Refusal } from "./engine.js";
import { showFault, showRules } from "./form.js";
import { ask, runTask, setLabel } from "./task.js";
import { counted, numeral, rulesText, withDecimal } from "./words.js";

/** @import {State} from "./address.js" */
/** @import {Options, Puzzle, Rules, Solutions} from "./engine.js" */

const firstPage = 50;
const nextPage = 200;

/** @type {Record<string, string>} */
const meanings = {
  reordering: "Solutions that differ only in order or grouping count as one, like 3 × 8 and 8 × 3.",
  algebraic:
    "Solutions that differ only in order, grouping or moved minus signs count as one, " +
    "like (1 − 3) × (2 − 4) and (3 − 1) × (4 − 2).",
  essential:
    "Solutions that differ only in order, grouping, moved minus signs or padding count as one, " +
    "like 3 × 8 × 1 and 3 × 8 ÷ 1.",
};

/** @type {Puzzle} The one whose solutions are listed. */
let puzzle;
/** @type {Solutions | undefined} The most that has been found for it. */
let shown;

const withOptions = (/** @type {Options} */ more) => ({ ...puzzle, options: { ...puzzle.options, ...more } });
/** @type {(more: Options, progress?: (done: number) => void) => Promise<Solutions>} */
const solve = (more, progress) => ask("solve", withOptions({ explain: true, ...more }), progress);

/**
 * @param {string} outcome
 * @param {string} [note]
 */
function tell(outcome, note = "") {
  byId("outcome").textContent = outcome;
  byId("outcome-note").textContent = note;
}

/**
 * @param {string} title
 * @param {Solutions} found
 */
function showBest(title, { solutions, steps, value }) {
  byId("best").hidden = solutions.length === 0;
  byId("best-title").textContent = title;
  byId("simplest").textContent = solutions.length > 0 ? `${solutions[0]} = ${value}` : "";
  byId("steps").replaceChildren(...steps.map((step) => make("li", {}, step)));
  const [boxed, card] = steps.join().match(/\[(.*?)\]/) ?? [];
  byId("boxed").textContent = boxed ? `${boxed} is the card ${card}, not the ${card} that an earlier step made.` : "";
}

/** @param {Solutions} found */
function showSolutions(found) {
  const { solutions, count, complete, value } = found;
  showBest(complete ? "Simplest solution" : "One solution", found);
  const row = (/** @type {string} */ text, /** @type {number} */ i) =>
    make("tr", {}, make("td", {}, `${i + 1}`), make("td", {}, `${text} = ${value}`));
  byId("solutions").replaceChildren(...solutions.map(row));
  byId("list").hidden = solutions.length < (complete ? 1 : 2);
  byId("list-title").textContent = complete ? "Solutions, simplest first" : "Solutions found so far";
  byId("more").hidden = !complete || solutions.length === Number(count);
}

/** @param {Rules} rules */
async function showClosest(rules) {
  const cards = rules.cards.map(numeral).join(" ");
  const limit = rules.bounded ? " Numbers of more than 18 digits were left out." : "";
  tell(
    `No solution: ${cards} cannot make ${numeral(rules.target)}.`,
    `Every way was tried under these rules. ${rulesText(rules)}${limit}`,
  );
  setLabel("Looking for the closest value…");
  const nearest = await solve({ limit: 1, closest: true });
  showBest(`The closest value ${nearest.complete ? "" : "found "}is ${withDecimal(nearest.value ?? "")}`, nearest);
}

/** @param {string} why */
function tellUnfinished(why) {
  const count = Number(shown?.count ?? 0);
  if (count > 0) tell(`At least ${counted(count, "solution")}`, `${why} There may be more, and simpler ones.`);
  else tell("No solution found so far", `${why} There may still be one.`);
}

/** @param {State} state */
function requireAllFields({ cards, target }) {
  const blank = Object.entries({ ...cards, target }).flatMap(([name, text]) => (`${text}`.trim() ? [] : [name]));
  if (blank.length > 1) throw new Refusal("type a number in each marked field", ...blank);
  if (blank[0]) throw new Refusal(`type a number${blank[0] === "target" ? "" : ", or A, J, Q or K"}`, blank[0]);
}

/** @param {unknown} fault */
function showOnly(fault) {
  tell("");
  byId("best").hidden = byId("list").hidden = byId("play-this").hidden = true;
  hideChart();
  showFault(fault);
}

/**
 * Most hands are done in a blink. The others show one solution, and then some, while all are counted.
 * @returns {Promise<Solutions>}
 */
async function solveInStages() {
  /** @param {Options} stage */
  const tryFor = async (stage) => {
    // Only the last stage, which has no limit, tells how far along the work is.
    const found = await solve({ limit: firstPage, ...stage }, stage.timeout || stage.first ? () => {} : undefined);
    if (!shown || found.complete || Number(found.count) > Number(shown.count)) showSolutions((shown = found));
    if (!shown.complete) tellUnfinished("Still searching.");
    if (shown.count !== "0") setLabel("Counting the solutions…");
    return shown;
  };
  let best = await tryFor({ timeout: 0.2 });
  if (!best.complete && best.count === "0") best = await tryFor({ first: true });
  if (!best.complete) best = await tryFor({ timeout: 1 });
  return best.complete ? best : tryFor({});
}

/** @param {State} state */
async function search(state) {
  const { cards, target, parens } = state;
  requireAllFields(state);
  const rules = await ask("rules", { cards, target, options: gameOptions(state) });
  const distinct = rules.graded ? state.distinct : "reordering";
  puzzle = { cards, target, options: { ...gameOptions(state), distinct, parens } };
  showRules(rules);
  showChart(state, rules);
  byId("play-this").setAttribute("href", addressOf({ ...state, view: "play", grade: startOf("play").grade }));
  byId("play-this").hidden = false;

  const { complete, count } = await solveInStages();
  control("download").disabled = control("more").disabled = false;
  if (!complete) tellUnfinished("The search ran out of memory.");
  else if (count === "0") await showClosest(rules);
  else tell(counted(count, "distinct solution"), meanings[distinct]);
}

function keepWhatWasFound() {
  if (!shown) byId("best").hidden = byId("list").hidden = true;
  if (!shown?.complete) tellUnfinished("The search was cancelled.");
  control("download").disabled = false;
}

/** @param {State} state */
export function showSolve(state) {
  shown = undefined;
  // Either would take the place of the search.
  control("download").disabled = control("more").disabled = true;
  byId("download-note").textContent = "";
  runTask("Searching…", () => search(state), { cancelled: keepWhatWasFound, failed: showOnly });
}

async function showMore() {
  const found = await solve({ limit: byId("solutions").childElementCount + nextPage });
  if (!found.complete) throw new Refusal("there is not enough memory to list more");
  showSolutions(found);
}

async function download() {
  byId("download-note").textContent = "";
  // Every solution is held at once to be sorted, so this may use as much as the command line.
  const made = await ask("csv", withOptions({ notation: "ascii", memory: 1024 }));
  const { file, rows, complete, count } = made;
  const part = made.counted
    ? `the ${Number(rows).toLocaleString("en")} simplest of ${counted(count, "solution")}`
    : `only ${counted(rows, "solution")}`;
  const name = complete ? "solutions.csv" : "solutions-incomplete.csv";
  const href = URL.createObjectURL(new Blob([file], { type: "text/csv" }));
  make("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  byId("download-note").className = complete ? "note" : "wrong";
  byId("download-note").textContent = complete
    ? `${name} is complete, with ${counted(rows, "solution")}.`
    : `The file is incomplete: memory ran out, and ${name} has ${part}.`;
}

export function initSolve() {
  byId("more").onclick = () => runTask("Listing more…", showMore);
  byId("download").onclick = () => runTask("Making the file…", download);
}
