// The address says which of the three views is shown and, for Solve, which puzzle.
import { byId } from "./dom.js";
import { deal, initPlay } from "./play.js";
import { initSolve, openPuzzle } from "./solve.js";
import { initWorksheet, makeSheet } from "./worksheet.js";

function route() {
  const address = new URLSearchParams(location.hash.slice(1));
  const shown = ["play", "worksheet"].find((view) => view === address.get("view")) ?? "solve";
  for (const view of ["solve", "play", "worksheet"]) {
    byId(view).hidden = view !== shown;
    byId(`to-${view}`).setAttribute("aria-current", view === shown ? "page" : "false");
  }
  if (shown === "solve") openPuzzle(address);
  if (shown === "play" && !byId("dealt").hasChildNodes()) deal();
  if (shown === "worksheet" && byId("sheet").hidden) makeSheet();
}

initSolve();
initPlay();
initWorksheet();
addEventListener("hashchange", route);
route();
