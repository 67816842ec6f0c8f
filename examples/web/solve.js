// The solutions of the puzzle in the form. They are searched once, and may then be drawn in any way.
import { addressOf } from "./address.js";
import { drawChart, hideChart, initChart, showChart, tellChart } from "./chart.js";
import { byId, control, make } from "./dom.js";
import { download, dropDownload, offerDownload } from "./download.js";
import { Refusal } from "./engine.js";
import { showFault } from "./fault.js";
import { consult } from "./form.js";
import { current, linkTo } from "./history.js";
import { plain, showMath, typeset } from "./math.js";
import { reveal } from "./steady.js";
import { ask, task } from "./task.js";
import { counted, numeral, rulesText, styled, withDecimal } from "./words.js";

/** @import {State} from "./address.js" */
/** @import {Drawing, Options, Puzzle, Rules, Solutions} from "./engine.js" */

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
/** @type {Rules} */
let rules;
/** @type {{state: State, isStopped?: boolean} | undefined} The choices that it came from. */
let searched;
/** @type {[string, Drawing]} The outcome, and its note. */
let told = ["", ""];
/** @type {Solutions | undefined} The most that has been found for it. */
let shown;
/** @type {Solutions | undefined} If it has none, those of the closest value. */
let nearest;

/** @type {(more: Options, progress?: (done: number) => void) => Promise<Solutions>} */
const solve = (more, progress) =>
  ask("solve", { ...puzzle, options: { ...puzzle.options, explain: true, ...more }, draws: true }, progress);

/** @type {(found: Solutions) => Drawing[]} */
const sumsOf = ({ solutions, value }) => solutions.map((each) => [styled(each, current()), ` = ${value}`]);

/**
 * @param {string} outcome
 * @param {Drawing} [note]
 */
function tell(outcome, note = "") {
  told = [outcome, note];
  byId("outcome").textContent = outcome;
  showMath(byId("outcome-note"), note);
  showMath(byId("peek"), (shown && sumsOf(shown)[0]) ?? outcome);
}

/**
 * @param {string} title
 * @param {Solutions} found
 */
function drawBest(title, found) {
  const { solutions, steps } = found;
  byId("best").hidden = solutions.length === 0;
  byId("best-title").textContent = title;
  showMath(byId("simplest"), sumsOf(found)[0] ?? "");
  byId("steps").replaceChildren(...steps.map((step) => make("li", {}, ...typeset(step))));
  const [boxed, card] = plain(steps).match(/\[(.*?)\]/) ?? [];
  showMath(byId("boxed"), boxed ? `${boxed} is the card ${card}, not the ${card} that an earlier step made.` : "");
}

function draw() {
  if (!shown) return;
  const { solutions, count, complete } = shown;
  if (nearest)
    drawBest(`The closest value ${nearest.complete ? "" : "found "}is ${withDecimal(nearest.value ?? "")}`, nearest);
  else drawBest(complete ? "Simplest solution" : "One solution", shown);
  const row = (/** @type {Drawing} */ sum, /** @type {number} */ i) =>
    make("tr", {}, make("td", {}, `${i + 1}`), make("td", {}, ...typeset(sum)));
  byId("solutions").replaceChildren(...sumsOf(shown).map(row));
  byId("list").hidden = solutions.length < (complete ? 1 : 2);
  byId("list-title").textContent = complete ? "Solutions, simplest first" : "Solutions found so far";
  byId("more").hidden = !complete || solutions.length === Number(count);
  offerDownload(shown);
  tell(...told);
}

/** @param {Solutions} found */
function showSolutions(found) {
  shown = found;
  draw();
  if (found.complete || found.solutions.length > 0) tellChart(found.solutions[0] ?? null);
}

async function showClosest() {
  const cards = rules.cards.map(numeral).join(" ");
  tell(`No solution: ${cards} cannot make ${numeral(rules.target)}.`, [
    "Every way was tried under these rules. ",
    rulesText(rules),
  ]);
  task.setLabel("Looking for the closest value…");
  nearest = await solve({ limit: 1, closest: true });
  draw();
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
  searched = shown = undefined;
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
    const best = !shown || found.complete || Number(found.count) > Number(shown.count) ? found : shown;
    showSolutions(best);
    if (!best.complete) {
      tellUnfinished("Still searching.");
      reveal(byId("summary"));
    }
    if (best.count !== "0") task.setLabel("Counting the solutions…");
    return best;
  };
  let best = await tryFor({ timeout: 0.2 });
  if (!best.complete && best.count === "0") best = await tryFor({ first: true });
  if (!best.complete) best = await tryFor({ timeout: 1 });
  return best.complete ? best : tryFor({});
}

/** @param {State} state */
async function search(state) {
  const { cards, target } = state;
  requireAllFields(state);
  const setup = await consult(state, { cards, target });
  ({ rules } = setup);
  const distinct = rules.graded ? state.distinct : "reordering";
  puzzle = { cards, target, options: { ...setup.game, distinct } };
  showChart(setup);
  byId("play-this").hidden = false;

  const { complete, count } = await solveInStages();
  control("download").disabled = control("more").disabled = false;
  if (!complete) tellUnfinished("The search ran out of memory.");
  else if (count === "0") await showClosest();
  else tell(counted(count, "distinct solution"), meanings[distinct]);
  reveal(byId("summary"));
}

function keepWhatWasFound() {
  if (searched) searched.isStopped = true;
  if (!shown) byId("best").hidden = byId("list").hidden = true;
  if (!shown?.complete) tellUnfinished("The search was cancelled.");
  control("download").disabled = false;
}

/** @param {State} state */
export function showSolve(state) {
  byId("play-this").setAttribute("href", linkTo("play", state));
  const isSame = searched && addressOf({ ...searched.state, parens: state.parens }) === addressOf(state);
  // A search that was stopped begins again when it is asked for, and not for a change of how solutions are written.
  if (searched && isSame && (!searched.isStopped || searched.state.parens !== state.parens)) {
    searched.state = state;
    draw();
    drawChart();
    return void (shown && reveal(byId("summary")));
  }
  searched = { state };
  shown = nearest = undefined;
  control("download").disabled = control("more").disabled = true;
  dropDownload();
  task.run("Searching…", () => search(state), { cancelled: keepWhatWasFound, failed: showOnly });
}

async function showMore() {
  const found = await solve({ limit: byId("solutions").childElementCount + nextPage });
  if (!found.complete) throw new Refusal("there is not enough memory to list more");
  showSolutions(found);
}

export function initSolve() {
  initChart();
  byId("more").onclick = () => task.run("Listing more…", showMore);
  byId("download").onclick = () => download({ ...puzzle, options: { ...puzzle.options, parens: current().parens } });
}
