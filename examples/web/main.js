import { addressOf, followAddress, startOf, viewNames } from "./address.js";
import { byId } from "./dom.js";
import { initForm, showForm } from "./form.js";
import { initPlay, showPlay } from "./play.js";
import { initSolve, showSolve } from "./solve.js";
import { initTasks } from "./task.js";
import { initWorksheet, showWorksheet } from "./worksheet.js";

const views = { solve: showSolve, play: showPlay, worksheet: showWorksheet };

initTasks();
initForm();
initSolve();
initPlay();
initWorksheet();
for (const view of viewNames) byId(`to-${view}`).setAttribute("href", addressOf(startOf(view)));

followAddress((state) => {
  for (const view of viewNames) {
    byId(view).hidden = view !== state.view;
    byId(`to-${view}`).setAttribute("aria-current", view === state.view ? "page" : "false");
  }
  const tab = byId(`to-${state.view}`);
  tab.setAttribute("href", addressOf(state)); // So that each view is found as it was left.
  document.title = `${tab.textContent} · twentyfour`;
  showForm(state);
  views[state.view](state);
});
