// Which of the game's targets a hand reaches. Radio buttons make it one tab stop, with the arrow keys inside.
import { byId, controls, make } from "./dom.js";
import { Engine } from "./engine.js";
import { current, go } from "./history.js";
import { showMath } from "./math.js";
import { styled, withinBound } from "./words.js";

/** @import {Drawing, Printed, Rules} from "./engine.js" */

const columns = 10;
const engine = new Engine(); // Its own, so that it need not wait for a long count.
/**
 * @type {{hand: string, rules: Rules, known: Map<string, Printed | null>, isComplete?: boolean} | undefined}
 * A target is known to have a solution, or none. Whether all are known is undecided while the search goes on.
 */
let chart;

export function hideChart() {
  engine.cancel();
  chart = undefined;
  byId("chart").hidden = true;
}

/** @param {Rules} rules */
function makeCells({ firstTarget, lastTarget }) {
  const cells = Array.from({ length: Number(lastTarget) - Number(firstTarget) + 1 }, (_, i) => {
    const value = `${Number(firstTarget) + i}`;
    const cell = make("input", { type: "radio", name: "chart", value });
    cell.onchange = () => go({ target: value }, cell.matches(":focus-visible") ? "typing" : "step");
    return make("label", {}, cell, make("span", { "aria-hidden": "true" }, value));
  });
  byId("chart-cells").replaceChildren(...cells);
}

export function drawChart() {
  if (chart?.isComplete === undefined) return;
  const { rules, known, isComplete } = chart;
  const cells = controls("#chart input");
  const wasPicked = cells.some((cell) => cell.checked && cell.value === rules.target);
  // The result is repeated at the chart, since on a phone the rest is off the screen.
  /** @type {Drawing} */
  let result = "Pick a number to make it the target.";
  for (const cell of cells) {
    const { value } = cell;
    const solution = known.get(value);
    const isSettled = isComplete || known.has(value);
    const missed = isSettled ? `out of reach${withinBound(rules.bounded)}` : "not found in time";
    cell.className = solution ? "reached" : "";
    cell.setAttribute("aria-label", `${value}, ${solution ? "reached" : missed}`);
    cell.checked = value === rules.target;
    if (cell.checked)
      result = solution
        ? [styled(solution, current()), ` = ${value}`]
        : `${value} ${isSettled ? "is" : "was"} ${missed}`;
  }
  const reached = cells.filter((cell) => cell.className).length;
  const atLeast = isComplete || reached === cells.length ? "" : "at least ";
  byId("chart-title").textContent =
    `This hand reaches ${atLeast}${reached} of the targets ${rules.firstTarget} to ${rules.lastTarget}`;
  showMath(byId("chart-pick"), result);
  byId("chart").hidden = false;
  byId("chart").removeAttribute("aria-busy");

  const box = byId("chart-cells");
  const picked = cells.find((cell) => cell.checked)?.parentElement;
  if (picked && !wasPicked) box.scrollTop = picked.offsetTop - box.clientHeight / 2;
}

/**
 * The search for one target has more time than the chart has for all.
 * @param {Printed | null} solution
 */
export function tellChart(solution) {
  chart?.known.set(chart.rules.target, solution);
  drawChart();
}

/** @param {import("./form.js").Setup} setup */
export function showChart({ game, rules }) {
  const options = { ...game, timeout: 3 };
  const hand = JSON.stringify([rules.cards, options]);
  if (hand === chart?.hand) {
    chart.rules = rules;
    return drawChart();
  }
  const own = (chart = /** @type {NonNullable<typeof chart>} */ ({ hand, rules, known: new Map() }));
  byId("chart").setAttribute("aria-busy", "true");
  engine.call("targets", { cards: rules.cards, target: rules.target, options, draws: true }).then((found) => {
    for (const { target, simplest } of found.reached) if (!own.known.has(target)) own.known.set(target, simplest);
    own.isComplete = found.complete;
    makeCells(rules);
    drawChart();
  }, hideChart);
}

export function initChart() {
  byId("chart-cells").onkeydown = (event) => {
    const step = { ArrowUp: -columns, ArrowDown: columns }[event.key];
    if (!step) return;
    event.preventDefault();
    const cells = controls("#chart input");
    const next = cells[cells.findIndex((cell) => cell === event.target) + step];
    next?.focus();
    next?.click();
  };
}
