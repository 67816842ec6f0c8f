// Which of the game's targets a hand reaches. Radio buttons make it one tab stop, with the arrow keys inside.
import { gameOptions, go } from "./address.js";
import { byId, controls, make } from "./dom.js";
import { Engine } from "./engine.js";
import { withinBound } from "./words.js";

/** @import {Rules, Targets} from "./engine.js" */

const engine = new Engine(); // Its own, so that it need not wait for a long count.
/** @type {{hand: string, found: Promise<Targets>} | undefined} */
let charted;

export function hideChart() {
  engine.cancel();
  charted = undefined;
  byId("chart").hidden = true;
}

/**
 * @param {Targets} found
 * @param {Rules} rules
 */
function draw({ reached, complete }, { firstTarget, lastTarget, bounded }) {
  const solutions = new Map(reached.map(({ target, simplest }) => [target, simplest]));
  const cells = Array.from({ length: Number(lastTarget) - Number(firstTarget) + 1 }, (_, i) => {
    const value = `${Number(firstTarget) + i}`;
    const missed = complete ? `out of reach${withinBound(bounded)}` : "not found in time";
    const solution = solutions.get(value);
    const cell = make("input", {
      type: "radio",
      name: "chart",
      value,
      class: solution ? "reached" : "",
      "aria-label": `${value}, ${solution ? "reached" : missed}`,
      "data-result": solution ? `${solution} = ${value}` : `${value} ${complete ? "is" : "was"} ${missed}`,
    });
    cell.onchange = () => go({ target: value }, cell.matches(":focus-visible") ? "typing" : "step");
    return make("label", {}, cell, make("span", { "aria-hidden": "true" }, value));
  });
  byId("chart-cells").replaceChildren(...cells);
  const atLeast = complete || reached.length === cells.length ? "" : "at least ";
  byId("chart-title").textContent =
    `This hand reaches ${atLeast}${reached.length} of the targets ${firstTarget} to ${lastTarget}`;
  byId("chart").hidden = false;
  byId("chart").removeAttribute("aria-busy");
}

/**
 * Its result is repeated at the chart, since on a phone the rest is off the screen.
 * @param {string} target
 */
function mark(target) {
  const cells = controls("#chart input");
  for (const cell of cells) cell.checked = cell.value === target;
  const picked = cells.find((cell) => cell.checked);
  byId("chart-pick").textContent = picked?.dataset.result ?? "Pick a number to make it the target.";
  const box = byId("chart-cells");
  const top = picked?.parentElement?.offsetTop ?? box.scrollTop;
  if (top < box.scrollTop || top > box.scrollTop + box.clientHeight) box.scrollTop = top - box.clientHeight / 2;
}

/**
 * @param {import("./address.js").State} state
 * @param {Rules} rules
 */
export function showChart(state, rules) {
  const options = { ...gameOptions(state), parens: state.parens, timeout: 3 };
  const hand = JSON.stringify([rules.cards, options]);
  if (hand !== charted?.hand) {
    byId("chart").setAttribute("aria-busy", "true");
    charted = { hand, found: engine.call("targets", { cards: rules.cards, target: rules.target, options }) };
    charted.found.then((found) => draw(found, rules), hideChart);
  }
  charted.found.then(() => mark(rules.target), hideChart);
}
