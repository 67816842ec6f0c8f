// Keeps the user's place while the page changes around it: the control under the finger, and the keyboard's focus.
import { byId } from "./dom.js";

/** @type {{element: Element, top: number} | undefined} What was last touched, and how far down the page it was. */
let anchor;
/** @type {HTMLElement[]} What last had the focus, and then all that it was within. */
let focused = [];
let wantsResult = false;
/** A key was pressed last. Under a finger, nothing may move. */
let isByKey = false;

const isShown = (/** @type {Element} */ element) => element.getClientRects().length > 0;
const topOf = (/** @type {Element} */ element) => element.getBoundingClientRect().top + scrollY;

/** @param {number} top The page stays long enough to be scrolled there, or else the browser would pull it back. */
function leaveRoom(top) {
  document.body.style.minHeight = `${top + innerHeight}px`;
}

/** @param {Event} event */
function hold({ target, type }) {
  if (type !== "input") isByKey = type === "keydown";
  const touched = target instanceof Element && !target.closest(".actions") ? target : undefined;
  const element = touched?.closest("#chart") ?? (touched?.closest("#choices") ? touched : undefined);
  anchor = element && { element, top: topOf(element) };
  wantsResult = false;
  if (anchor) leaveRoom(scrollY);
}

/** Scroll anchoring. Browsers that have their own choose what is at the top of the screen, and Safari has none. */
function keepAnchor() {
  if (!anchor || !isShown(anchor.element)) return;
  const [was, top] = [anchor.top, topOf(anchor.element)];
  anchor.top = top;
  if (top === was || was < scrollY - anchor.element.clientHeight || was > scrollY + innerHeight) return;
  const scrolled = scrollY + top - was;
  leaveRoom(scrolled);
  scrollTo(scrollX, scrolled);
}

/** When a control goes or is disabled, the focus passes to what was around it, so that Tab goes on from there. */
function keepFocus() {
  const isUsable = (/** @type {HTMLElement} */ each) =>
    isShown(each) && !each.matches(":disabled, label") && !each.closest("[inert]");
  const [last] = focused;
  if (!last || isUsable(last) || (document.activeElement !== last && document.activeElement !== document.body)) return;
  const around = focused.find(isUsable);
  around?.setAttribute("tabindex", "-1");
  around?.focus({ preventScroll: true });
}

/** @type {(control: HTMLElement) => void} A browser scrolls the focus into view, but knows nothing of what lies over it. */
function uncover(control) {
  control.scrollIntoView({ block: "nearest" });
  for (const bar of document.querySelectorAll(".actions, #chart-pick, #task")) {
    const [own, over] = [control.getBoundingClientRect(), bar.getBoundingClientRect()];
    const covers = over.top < own.bottom && own.top < over.bottom && over.left < own.right && own.left < over.right;
    if (covers && !bar.contains(control)) scrollBy(0, own.bottom - over.top + 8);
  }
}

/** For a new view, or another entry of the history. */
export function letGo() {
  anchor = undefined;
  document.body.style.minHeight = "";
}

/** The next result is to be brought into view. */
export function expectResult() {
  wantsResult = true;
  anchor = undefined;
}

/** @param {HTMLElement} result */
export function reveal(result) {
  if (!wantsResult) return;
  wantsResult = false;
  // A phone's keyboard would cover it.
  if (matchMedia("(pointer: coarse)").matches) result.focus({ preventScroll: true });
  result.scrollIntoView({ block: "nearest" });
}

export function initSteady() {
  for (const type of ["pointerdown", "keydown", "input"]) addEventListener(type, hold, true);
  addEventListener("popstate", letGo);
  addEventListener("focusin", (event) => {
    focused = event.composedPath().filter((each) => each instanceof HTMLElement);
    if (isByKey && focused[0]?.tabIndex >= 0) uncover(focused[0]);
  });
  const watched = { subtree: true, childList: true, attributeFilter: ["hidden", "disabled", "inert", "open"] };
  new MutationObserver(() => {
    keepAnchor();
    keepFocus();
  }).observe(byId("main"), watched);
}
