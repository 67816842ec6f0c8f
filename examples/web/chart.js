// Which targets from 1 to 100 a hand reaches. Radio buttons make it one tab stop, with the arrow keys inside.
import { byId, control, make } from "./dom.js";

const cells = Array.from({ length: 100 }, (_, i) => make("input", { type: "radio", name: "chart", value: `${i + 1}` }));

/** @param {() => void} changed */
export function initChart(changed) {
  byId("chart-cells").append(...cells.map((cell) => make("label", {}, cell, make("span", {}, cell.value))));
  for (const cell of cells) {
    cell.onchange = () => {
      control("target").value = cell.value;
      changed();
    };
  }
}

/** @param {string} target */
export function markTarget(target) {
  for (const cell of cells) cell.checked = cell.value === target.trim();
}

/** @param {{reached: {target: string}[], complete: boolean}} found */
export function showChart({ reached, complete }) {
  for (const cell of cells) {
    const isReached = reached.some(({ target }) => target === cell.value);
    const otherwise = complete ? "not reached" : "not found in time";
    cell.classList.toggle("reached", isReached);
    cell.setAttribute("aria-label", `${cell.value}, ${isReached ? "reached" : otherwise}`);
  }
  const atLeast = complete || reached.length === cells.length ? "" : "at least ";
  byId("chart-title").textContent = `This hand reaches ${atLeast}${reached.length} of the targets 1 to 100`;
  byId("chart").hidden = false;
}
