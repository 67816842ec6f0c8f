// The state that the page shows, kept in step with the browser's address and its Back and Forward.
import { addressOf, houseKeys, startOf, stateOf, usualTargets } from "./address.js";
import { recallInTab } from "./storage.js";

/** @import {State, View} from "./address.js" */

let state = stateOf(location.hash);
/** @type {(state: State) => void} */
let show = () => {};
/** More typing belongs to the same entry of the history, however long the pauses. */
let isTyping = false;

// Safari throws at the 101st write to the history within 30 seconds. So 30 may come at once, and while those count,
// there is one in 600 ms, with all the changes since the last: 80 at the most.
let recentWrites = 0;
/** @type {{isNewEntry: boolean, timer: ReturnType<typeof setTimeout>} | undefined} */
let waiting;

export const current = () => state;

export const endTyping = () => void (isTyping = false);

/** @type {(view: View) => string} Each view is found as it was left. */
export const lastAddress = (view) => recallInTab(`view ${view}`) ?? addressOf(startOf(view));

/** @type {(view: View, from: State) => string} To the same puzzle in another view, whose other choices stay as they were. */
export function linkTo(view, from) {
  const left = stateOf(lastAddress(view));
  const own = left.day ? stateOf(recallInTab("choices") ?? lastAddress(view)) : left;
  const puzzle = /** @type {const} */ (["cards", "target", "game", ...houseKeys]).map((key) => [key, from[key]]);
  const there = { ...own, ...Object.fromEntries(puzzle), day: "" };
  return addressOf(own.targets === usualTargets(own) ? { ...there, targets: usualTargets(there) } : there);
}

/** @param {boolean} isNewEntry */
function writeNow(isNewEntry) {
  waiting = undefined;
  ++recentWrites;
  setTimeout(() => --recentWrites, 30_000);
  history[isNewEntry ? "pushState" : "replaceState"](null, "", addressOf(state));
}

/** @param {boolean} isNewEntry */
function write(isNewEntry) {
  if (waiting) waiting.isNewEntry ||= isNewEntry;
  else if (recentWrites < 30) writeNow(isNewEntry);
  else waiting = { isNewEntry, timer: setTimeout(() => writeNow(Boolean(waiting?.isNewEntry)), 600) };
}

function follow() {
  clearTimeout(waiting?.timer);
  waiting = undefined;
  isTyping = false;
  state = stateOf(location.hash);
  if (/[!*]/.test(location.hash)) write(false); // So that it can be copied from the address bar.
  show(state);
}

/** @param {(state: State) => void} render Called now, and whenever the state changes. */
export function followAddress(render) {
  show = render;
  // "hashchange" comes a moment after the address has changed. Work that ended in between would write over that entry.
  addEventListener("popstate", follow);
  follow();
}

/**
 * Back returns to the state before, but not to each keystroke, nor to a form left half filled.
 * @param {Partial<State>} changes
 * @param {"step" | "typing" | "replace"} [how]
 */
export function go(changes, how = "step") {
  const before = state;
  state = { ...before, ...changes };
  const isHalfFilled = [...before.cards, before.target, before.count, before.sheet].some((text) => !text.trim());
  const continues = how === "replace" || isHalfFilled || (how === "typing" && isTyping);
  const isChanged = addressOf(state) !== addressOf(before);
  if (isChanged) write(!continues);
  if (how !== "replace") isTyping = how === "typing" && (isTyping || isChanged);
  show(state);
}
