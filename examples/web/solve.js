import { initChart, markTarget, showChart } from "./chart.js";
import { byId, control, make, messageOf, onSubmit } from "./dom.js";
import { Engine, Refusal } from "./engine.js";
import { cardFields, initHand, setCards } from "./hand.js";

/** @import {Options, Request, Solutions} from "./engine.js" */
/** @typedef {{cards: string[], target: string, game: string, distinct: string, full: boolean}} Puzzle */

const firstPage = 50;
const mostCardsAsYouType = 6;
const engine = new Engine();
let charted = "";

/** @returns {Puzzle} */
const readForm = () => ({
  cards: cardFields().map((field) => field.value),
  target: control("target").value,
  game: control("game").value,
  distinct: control("distinct").value,
  full: control("full").checked,
});

/**
 * @param {Puzzle} puzzle
 * @param {Options} more
 * @returns {Request}
 */
const toSolve = ({ cards, target, game, distinct, full }, more) => ({
  cards,
  target,
  options: { game, distinct, parens: full ? "full" : "minimal", notation: "unicode", ...more },
});

/** @param {Puzzle} puzzle */
function writeAddress({ cards, target, game, distinct, full }) {
  const parts = [`cards=${cards.map(encodeURIComponent).join(",")}`, `target=${encodeURIComponent(target)}`];
  if (game !== "classic") parts.push(`game=${game}`);
  if (distinct !== "reordering") parts.push(`distinct=${distinct}`);
  if (full) parts.push("parens=full");
  byId("to-solve").setAttribute("href", `#${parts.join("&")}`);
  history.replaceState(null, "", `#${parts.join("&")}`);
}

/**
 * @param {string} status
 * @param {boolean} [busy]
 */
function setStatus(status, busy = false) {
  if (!busy && document.activeElement === byId("cancel")) byId("solve-button").focus();
  byId("status").textContent = status;
  byId("cancel").hidden = !busy;
  byId("solve").classList.toggle("busy", busy);
}

/** @param {string} status */
function showNothing(status) {
  engine.cancel();
  setStatus(status);
  for (const id of ["best", "list", "chart"]) byId(id).hidden = true;
  byId("outcome").textContent = charted = "";
}

/** @param {unknown} fault */
function showFault(fault) {
  const field = fault instanceof Refusal ? fault.field : undefined;
  showNothing(field === undefined ? `Sorry: ${messageOf(fault)}.` : "");
  if (field === undefined) return;
  (cardFields()[field] ?? byId("target")).setAttribute("aria-invalid", "true");
  byId(field < 0 ? "target-error" : "cards-error").textContent =
    (field < 0 ? "" : `Card ${field + 1}: `) + messageOf(fault);
}

/**
 * @param {string} title
 * @param {Solutions} found
 */
function showBest(title, { solutions, steps, value }) {
  byId("best-title").textContent = title;
  byId("simplest").textContent = `${solutions[0]} = ${value}`;
  byId("steps").replaceChildren(...steps.map((step) => make("li", {}, step)));
  byId("best").hidden = false;
}

/** @param {Solutions} found */
function showList({ solutions, count, value }) {
  const rows = solutions.map((text, i) =>
    make("tr", {}, make("td", {}, `${i + 1}`), make("td", {}, `${text} = ${value}`)),
  );
  byId("solutions").replaceChildren(...rows);
  byId("more").hidden = solutions.length === Number(count);
}

/**
 * @param {Solutions & {noSolution: string}} found
 * @returns {string}
 */
function outcomeOf({ count, complete, noSolution }) {
  const counted = `${Number(count).toLocaleString("en")} distinct solution${count === "1" ? "" : "s"}`;
  if (!complete) return `The search ran out of memory after ${counted}. There may be more, and simpler ones.`;
  return count !== "0" ? counted : noSolution;
}

/** @param {() => Promise<void>} work */
async function whileBusy(work) {
  setStatus("Searching…", true);
  try {
    await work();
    setStatus("");
  } catch (fault) {
    showFault(fault);
  }
}

/** @param {number} limit */
async function search(limit) {
  const puzzle = readForm();
  const found = await engine.call("solve", toSolve(puzzle, { limit, explain: true }));
  byId("outcome").textContent = outcomeOf(found);
  byId("best").hidden = byId("list").hidden = found.count === "0";
  if (found.count !== "0") {
    showBest(found.complete ? "Simplest solution" : "Simplest found", found);
    showList(found);
  } else if (found.complete) {
    const nearest = await engine.call("solve", toSolve(puzzle, { limit: 1, explain: true, closest: true }));
    showBest(`The closest value ${nearest.complete ? "" : "found "}is ${nearest.value}`, nearest);
  }
  await chart(puzzle);
}

/** @param {Puzzle} puzzle */
async function chart(puzzle) {
  const hand = JSON.stringify([puzzle.cards, puzzle.game]);
  if (hand === charted) return;
  showChart(await engine.call("targets", { ...puzzle, options: { game: puzzle.game, targets: "1..100", timeout: 3 } }));
  charted = hand;
}

async function download() {
  const { parts } = await engine.call("csv", toSolve(readForm(), { notation: "ascii" }));
  const href = URL.createObjectURL(new Blob(parts, { type: "text/csv" }));
  make("a", { href, download: "solutions.csv" }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  await chart(readForm()); // The download may have cut it short.
}

/** @param {boolean} asked Whether the user asked for a search, or is only typing. */
function refresh(asked) {
  const puzzle = readForm();
  markTarget(puzzle.target);
  for (const field of [...cardFields(), byId("target")]) field.removeAttribute("aria-invalid");
  byId("cards-error").textContent = byId("target-error").textContent = "";
  if ([...puzzle.cards, puzzle.target].some((text) => text.trim() === "")) {
    showNothing("Type each card and the target. A card is a number, a fraction, or A, J, Q or K.");
  } else if (!asked && puzzle.cards.length > mostCardsAsYouType) {
    showNothing("Press Solve. A hand this large can take a while.");
  } else {
    whileBusy(() => search(firstPage));
  }
}

/** @param {URLSearchParams} address */
export function openPuzzle(address) {
  // One card too many is enough for the library to refuse the hand.
  setCards((address.get("cards") ?? "4,7,8,8").trim().split(/\s*,\s*|\s+/, 11));
  control("target").value = address.get("target") ?? "24";
  control("full").checked = address.get("parens") === "full";
  for (const [id, usual] of [
    ["game", "classic"],
    ["distinct", "reordering"],
  ]) {
    control(id).value = address.get(id)?.toLowerCase() ?? usual;
    control(id).value ||= usual;
  }
  if (address.has("cards")) writeAddress(readForm());
  refresh(true);
}

export function initSolve() {
  /** @param {boolean} asked */
  const edited = (asked) => () => {
    writeAddress(readForm());
    refresh(asked);
  };
  initHand(edited(false));
  initChart(edited(true));
  onSubmit("solve-form", edited(true));
  byId("solve-form").oninput = edited(false);
  byId("full").onchange = edited(true);
  byId("more").onclick = () => whileBusy(() => search(byId("solutions").childElementCount + 200));
  byId("download").onclick = () => whileBusy(download);
  byId("cancel").onclick = () => showNothing("Cancelled.");
}
