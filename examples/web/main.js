import { addressOf, viewNames } from "./address.js";
import { byId } from "./dom.js";
import { initForm, showForm } from "./form.js";
import { followAddress, go, lastAddress } from "./history.js";
import { editPlay, initPlay, showPlay } from "./play.js";
import { clearShared, initShare } from "./share.js";
import { initSolve, showSolve } from "./solve.js";
import { initSteady } from "./steady.js";
import { rememberInTab } from "./storage.js";
import { task } from "./task.js";
import { editWorksheet, initWorksheet, showWorksheet } from "./worksheet.js";

const views = { solve: showSolve, play: showPlay, worksheet: showWorksheet };

/** @param {import("./address.js").State} state */
function show(state) {
  if (state.view !== "play") showPlay();
  if (byId(state.view).hidden) task.cancel(); // It is another view's.
  rememberInTab(`view ${state.view}`, addressOf(state));
  for (const view of viewNames) {
    byId(view).hidden = view !== state.view;
    byId(`to-${view}`).setAttribute("aria-current", view === state.view ? "page" : "false");
    byId(`to-${view}`).setAttribute("href", lastAddress(view));
  }
  document.title = `${byId(`to-${state.view}`).textContent} · twentyfour`;
  clearShared();
  if (state.view !== "play") showForm(state); // That shows other choices during the hand of the day.
  views[state.view](state);
}

if (byId("too-old").hidden) {
  initSteady();
  initForm({ solve: go, play: editPlay, worksheet: editWorksheet });
  initShare();
  addEventListener(
    "keydown",
    ({ key }) => key === "Escape" && !document.querySelector("dialog[open]") && task.cancel(),
  );
  initSolve();
  initPlay();
  initWorksheet();
  followAddress(show);
}
