// Finds the puzzles of a sheet, and says what it has and what it lacks.
import { addressOf, grades } from "./address.js";
import { endsOf, rangesIn } from "./choices.js";
import { patienceFor, shortageOf } from "./dealer.js";
import { byId, control } from "./dom.js";
import { Refusal } from "./engine.js";
import { showFault } from "./fault.js";
import { consult } from "./form.js";
import { current, go } from "./history.js";
import { pages } from "./sheet.js";
import { reveal } from "./steady.js";
import { ask, task } from "./task.js";
import { capital, counted, rulesText, sentence, span } from "./words.js";

/** @import {State} from "./address.js" */
/** @import {Dealt, Options} from "./engine.js" */
/** @import {Setup} from "./form.js" */
/**
 * @typedef {object} Found
 * @property {Dealt[]} puzzles Easiest first.
 * @property {boolean} mayBeMore The search ran out of patience.
 * @property {boolean} [hasSpare] Some grade had all that was asked of it.
 * @property {Refusal} [cause] Of a shortage.
 */

/** @type {{address: string, tries: string, show: () => void} | undefined} The last sheet, whole if it has no `tries`. */
let last;
const withoutTries = (/** @type {State} */ state) => addressOf({ ...state, tries: "" });

/**
 * @param {string} name
 * @returns {number}
 */
function wholeNumberIn(name) {
  const { validity, min, max, valueAsNumber } = control(`sheet-${name}`);
  if (!validity.valid) throw new Refusal(`use a whole number from ${min} to ${max}`, name);
  return valueAsNumber;
}

/** @type {(puzzles: Dealt[], range: string) => Dealt[]} */
function aimedAt(puzzles, range) {
  const [first, last] = endsOf(range).map(Number);
  return puzzles.filter(({ target }) => first <= Number(target) && Number(target) <= last);
}

/**
 * A sheet's number is its seed, so nothing here may change what is asked for, or the order. Each grade has an equal
 * share, and so has each item of a list of targets. What one lacks, or what does not divide, goes to the later ones.
 * @param {Options} options With the `count` of the whole sheet.
 * @param {(string | undefined)[]} wanted The grades.
 * @param {string[]} targets
 * @param {number} [patience]
 * @param {(cause: Refusal) => void} [tell] Told as soon as that runs out.
 * @returns {Promise<Found>}
 */
async function choosePuzzles(options, wanted, targets, patience, tell) {
  /** @type {Found} */
  const found = { puzzles: [], mayBeMore: false };
  const { puzzles } = found;
  const total = Number(options.count);
  search: for (const [i, grade] of wanted.entries()) {
    const goal = puzzles.length + Math.floor((total - puzzles.length) / (wanted.length - i));
    const ranges = targets.length > 0 ? [...targets] : [""];
    ranges.sort((a, b) => aimedAt(puzzles, b).length - aimedAt(puzzles, a).length);
    for (const [j, range] of ranges.entries()) {
      const count = Math.floor((goal - puzzles.length) / (ranges.length - j));
      if (count === 0) continue;
      const progress = (/** @type {number} */ done) => task.setProgress((puzzles.length + done * count) / total);
      // With one seed, each target of a list would get much the same hands. And its items may overlap.
      const aim = range && { targets: range, seed: Number(options.seed) + 1e6 * targets.indexOf(range) };
      const exclude = ranges.length > 1 ? aimedAt(puzzles, range).map(({ cards }) => cards.join(" ")) : [];
      const own = { ...options, ...(grade && { grade }), ...aim, count };
      const made = await ask("generate", { options: own, exclude, forSheet: true, draws: true, patience }, progress);
      if (made.stopped) throw new Refusal(`the search for puzzles ran ${made.stopped}`);
      puzzles.push(...made.puzzles);
      found.hasSpare ||= made.puzzles.length === count && wanted.length > 1;
      if (made.puzzles.length === count) continue;
      if (!found.mayBeMore) found.cause = shortageOf(made);
      found.mayBeMore ||= made.out_of_patience;
      if (made.out_of_patience && found.cause) tell?.(found.cause);
      if (made.out_of_patience && made.strictest !== "grade") break search; // The other grades would fare no better.
    }
  }
  puzzles.sort((a, b) => Number(a.difficulty) - Number(b.difficulty));
  return found;
}

/**
 * @param {Dealt[]} puzzles
 * @returns {string | undefined} How many there are of each grade, unless that is an even mix.
 */
function unevenMix(puzzles) {
  const counts = grades.map((grade) => puzzles.filter((each) => each.grade === grade).length);
  if (Math.max(...counts) - Math.min(...counts) <= 1 && Math.min(...counts) > 0) return undefined;
  return counts.flatMap((count, i) => (count > 0 ? [`${count} ${grades[i]}`] : [])).join(", ");
}

/** @type {(state: State, setup: Setup, puzzles: Dealt[]) => string} */
function labelOf(state, { rules, game, deck, targets }, puzzles) {
  const count = Number(state.count);
  return [
    capital(state.game),
    !rules.graded ? "No grades" : state.grade === "even" ? (unevenMix(puzzles) ?? "Even mix") : capital(state.grade),
    (puzzles.length < count ? `${puzzles.length} of ` : "") + counted(count, "puzzle"),
    deck.cards && `Cards ${span(deck.cards)}`,
    deck.deck && `Deck ${deck.deck}`,
    deck.copies && (deck.copies === "any" ? "Cards put back" : `${deck.copies} of each card`),
    deck.size && `${span(rangesIn(deck.size)[0])} ${deck.size === "1" ? "card" : "cards"} each`,
    deck.large && `${deck.large} large`,
    targets.length > 0 && `Target ${targets.map(span).join(", ")}`,
    (rules.steps === "whole" || rules.steps === "positive") && "Whole numbers only",
    Object.keys(game).some((key) => key !== "game" && key !== "notation") && "House rules",
    rules.addsToGame && state["needs-rules"] && "Each puzzle needs them",
    `Sheet ${Number(state.sheet)}`,
  ]
    .filter(Boolean)
    .join(" · ");
}

/** @type {(state: State, setup: Setup, found: Found) => void} */
function showSheet(state, setup, { puzzles, mayBeMore, hasSpare, cause }) {
  const { rules } = setup;
  const label = labelOf(state, setup, puzzles);
  const isShort = puzzles.length < Number(state.count);
  const mix = cause && rules.graded && state.grade === "even" && unevenMix(puzzles);
  const some = puzzles.length > 0 ? `only ${counted(puzzles.length, "puzzle")}` : "no puzzle";
  const shortage = mayBeMore
    ? `Found ${puzzles.length} of ${counted(state.count, "puzzle")}.`
    : `These choices give ${some}.${hasSpare ? " “Mixed, as dealt” may give more." : ""}`;
  const status = isShort ? shortage : mix ? `The mix is not even: ${mix}.` : "";
  const isExplained = cause && (mayBeMore || (mix && !isShort));
  byId("peek").textContent = status;
  byId("sheet-status").textContent = isExplained ? `${status} ${sentence(cause.message)}`.trim() : status;
  byId("go-on").hidden = !mayBeMore;
  if (cause && isShort && (mayBeMore || puzzles.length === 0 || setup.targets.length > 1)) showFault(cause);
  byId("sheet").replaceChildren(...(puzzles.length > 0 ? pages(puzzles, label, rulesText(rules)) : []));
  control("print").disabled = puzzles.length === 0;
  if (puzzles.length > 0) document.title = label; // Browsers name a saved PDF after it.
  reveal(byId("sheet-result"));
}

/**
 * A change to the form gets one try, and the address says so if that was not enough. A link without `tries` names a
 * whole sheet, so after the first try, which shows why it is slow, the search goes on to its end.
 * @param {State} state
 */
async function makeSheet(state) {
  const setup = await consult(state);
  const { rules, game, deck, targets } = setup;
  const [count, seed] = ["count", "sheet"].map(wholeNumberIn);
  const needsRules = rules.addsToGame && Boolean(state["needs-rules"]);
  const options = { ...game, ...deck, count, seed, "whole-steps": Boolean(state.whole), "needs-rules": needsRules };
  const isOneGrade = grades.includes(state.grade);
  const wanted =
    rules.graded && state.grade === "even"
      ? [...grades].reverse()
      : [rules.graded && isOneGrade ? state.grade : undefined];
  const tries = Math.min(Math.max(Math.floor(Number(state.tries)) || 1, 1), 1e9);
  const patience = tries * patienceFor(rules, needsRules);
  const tell = (/** @type {Refusal} */ { message }) => void (byId("sheet-status").textContent = sentence(message));
  /** @type {(found: Found) => void} */
  const keep = (found) => {
    last = {
      address: withoutTries(state),
      tries: found.mayBeMore ? `${tries}` : "",
      show: () => showSheet(state, setup, found),
    };
  };
  keep(await choosePuzzles(options, wanted, targets, patience, tell));
  if (last?.tries && !state.tries) {
    last.show();
    control("go-on").disabled = true;
    task.setLabel("Looking for the rest…");
    keep(await choosePuzzles(options, wanted, targets));
  }
  settle();
}

/** The address comes to name just the sheet that there is. */
function settle() {
  if (last?.address === withoutTries(current())) go({ tries: last.tries }, "replace");
  else byId("sheet-status").textContent = "Cancelled. Change a choice, or press Make the sheet.";
}

/** @param {State} state */
export function showWorksheet(state) {
  const known = last?.address === withoutTries(state) ? last : undefined;
  const isDone = known && (known.tries === state.tries || !known.tries);
  control("go-on").disabled = !isDone;
  if (isDone) task.stop();
  if (isDone && known.tries !== state.tries) return settle();
  if (known) {
    known.show();
  } else {
    byId("sheet").replaceChildren();
    byId("sheet-status").textContent = "";
    byId("go-on").hidden = control("print").disabled = true;
  }
  if (!isDone) task.run("Making the sheet…", () => makeSheet(state), { cancelled: settle });
}

/** @type {import("./form.js").Edit} Whoever ticks a point or a minus wants numbers that are not whole. */
export function editWorksheet(changes, how) {
  const widens = changes.decimals || changes.repeating || changes["unary-minus"];
  go({ ...changes, ...(widens && { whole: "" }), tries: "1" }, how);
}

export function initWorksheet() {
  byId("print").onclick = () => print();
  byId("another").onclick = () => editWorksheet({ sheet: `${(Number(current().sheet) + 1) % 1e6 || 0}` }, "step");
  byId("go-on").onclick = () => go({ tries: `${4 * (Number(current().tries) || 1)}` }, "replace");
}
