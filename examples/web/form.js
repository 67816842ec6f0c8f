// The one form that the views share. Each control is named after a key of the state, shows it, and changes it.
import { endsOf, houseOptions, overruled, usualDeals } from "./choices.js";
import { byId, control, controls, make, named, onSubmit } from "./dom.js";
import { blame, clearFault } from "./fault.js";
import { current, go } from "./history.js";
import { expectResult } from "./steady.js";
import { stepNames } from "./words.js";

/** @import {Choice, State, View} from "./address.js" */
/** @typedef {(changes: Partial<State>, how: "step" | "typing") => void} Edit */

const mostCards = 10;
/** Each of these has a field for either end. */
const ranges = ["range", "targets"];

/** @param {string[]} cards */
function showCardFields(cards) {
  for (const field of named("cards").slice(cards.length)) field.remove();
  for (let i = named("cards").length; i < cards.length; ++i) {
    const attributes = { name: "cards", class: "card numbers", "aria-label": `Card ${i + 1}` };
    byId("cards").append(make("input", { ...attributes, autocapitalize: "characters", spellcheck: "false" }));
  }
  named("cards").forEach((field, i) => showText(field, cards[i]));
  control("add-card").disabled = cards.length >= mostCards;
  control("remove-card").disabled = cards.length <= 1;
}

/**
 * @param {HTMLInputElement} field
 * @param {string} text
 */
function showText(field, text) {
  if (field.value !== text) field.value = text; // Or else the caret would jump.
  field.style.setProperty("--length", `${text.length}`);
}

/**
 * @param {string} name
 * @param {string} note It has a line of its own, whether or not there is one, so that nothing moves.
 */
function showNote(name, note) {
  const line = named(name).map((each) => each.closest(".field")?.querySelector(".why"));
  for (const each of line) each?.replaceChildren(note);
}

/**
 * @param {string} name
 * @param {string} reason Why it does not apply. Empty if it does.
 */
function disable(name, reason) {
  for (const each of named(name)) each.disabled = Boolean(reason);
  showNote(name, reason);
}

/** A phone's number keys have no minus, slash or letters, so the whole keyboard can be asked for. */
function showKeyboard(isFull = controls(".keyboard input")[0].checked) {
  for (const each of controls(".keyboard input")) each.checked = isFull;
  for (const each of controls(".numbers")) each.inputMode = isFull ? "text" : "decimal";
}

/** @param {State} state */
function showUsualDeal({ game, targets }) {
  const usual = usualDeals[game];
  const placeholders = { range: usual.cards, size: [usual.size], targets: targets ? ["1", ""] : usual.targets };
  for (const [name, texts] of Object.entries(placeholders))
    named(name).forEach((each, i) => (each.placeholder = texts[i]));
}

/** These wait for the library to say what the rules come to. */
const laterChoices = ["grade", "distinct", "needs-rules", "steps"];

/** @param {State} state */
export function showForm(state) {
  const slot = byId(`${state.view}-choices`);
  if (!slot.hasChildNodes()) slot.append(byId("choices"));
  for (const part of controls("[data-views]")) part.hidden = !part.dataset.views?.includes(state.view);
  showCardFields(state.view === "solve" ? state.cards : []);
  const decided = overruled(state);
  for (const [key, chosen] of Object.entries(state)) {
    if (typeof chosen !== "string") continue;
    const { value = chosen, reason = "" } = decided[/** @type {Choice} */ (key)] ?? {};
    named(key).forEach((each, i) => {
      if (each.type === "checkbox") each.checked = value.includes(each.value);
      else showText(each, ranges.includes(key) ? endsOf(value)[i] : value);
    });
    if (!laterChoices.includes(key)) disable(key, reason);
  }
  showUsualDeal(state);
  showKeyboard();
  const isInUse = Object.keys(houseOptions(state)).length > 0 || state.deck || state.copies;
  byId("house-state").textContent = isInUse ? "in use" : "";
  byId("peek").textContent = "";
  clearFault();
}

/** @param {import("./engine.js").Rules} rules */
export function showRules({ graded, addsToGame, steps }) {
  for (const name of ["grade", "distinct"]) disable(name, graded ? "" : "Not under these rules");
  disable("needs-rules", addsToGame ? "" : "No house rule allows more than the game");
  for (const each of named("needs-rules")) each.checked = addsToGame && Boolean(current()["needs-rules"]);
  showNote("steps", steps === current().steps ? "" : `Now: ${stepNames[steps]}`);
}

/**
 * @param {HTMLInputElement} changed
 * @returns {string | string[]} For its key of the state.
 */
function valueOf({ name, type, value }) {
  const all = named(name).filter((each) => type !== "checkbox" || each.checked);
  const values = all.map((each) => each.value);
  if (name === "cards") return values;
  if (name === "range") return values.some(Boolean) ? values.join("..") : "";
  if (name === "targets") return values[1] ? values.join("..") : values[0];
  return type === "checkbox" ? values.join("") : value;
}

/**
 * A whole hand that is put into one field, as "3 3 8 8", "[3, 3, 8, 8]" or "3 3 8 8 -> 24", fills them all.
 * @param {string} text
 * @param {number} fewest Cards, for it to be a hand.
 * @returns {boolean}
 */
function spread(text, fewest) {
  const [hand, target] = text.split(/->|=>|[=→]/);
  const cards = hand.match(/[^\s,;[\](){}]+/g) ?? [];
  if (cards.length < fewest) return false;
  go({ cards: cards.slice(0, mostCards + 1), ...(target?.trim() && { target: target.trim() }) });
  return true;
}

/** Typing replaces what a field holds. The click that brought the focus may not undo that by placing the caret. */
function selectOnEntry() {
  const form = byId("choices");
  /** @type {EventTarget | null} */
  let entered = null;
  form.addEventListener("pointerdown", ({ target }) => (entered = target === document.activeElement ? null : target));
  for (const type of ["focusin", "click"]) {
    form.addEventListener(type, ({ target }) => {
      if (target instanceof HTMLInputElement && (type === "focusin" || target === entered)) target.select();
    });
  }
  form.addEventListener("mouseup", (event) => {
    if (event.target === entered && entered instanceof HTMLInputElement && entered.type !== "checkbox")
      event.preventDefault();
  });
}

/** @param {Record<View, Edit>} edits What each view makes of a change. */
export function initForm(edits) {
  for (const field of controls(".field")) field.append(make("small", { class: "why" }));
  // A control may belong to the form without being inside it.
  byId("main").addEventListener("input", (event) => {
    const changed = /** @type {HTMLInputElement} */ (event.target);
    if (changed.form !== byId("choices") || !changed.name) return;
    // A phone's keyboard puts in what was copied as if it were typed.
    if (changed.name === "cards" && event instanceof InputEvent && spread(event.data ?? "", 3)) return;
    blame(changed);
    const how = changed.type === "text" || changed.type === "number" ? "typing" : "step";
    edits[current().view]({ [changed.name]: valueOf(changed) }, how);
  });
  addEventListener("popstate", () => blame());
  byId("cards").addEventListener("paste", (event) => {
    if (spread(event.clipboardData?.getData("text") ?? "", 2)) event.preventDefault();
  });
  selectOnEntry();
  onSubmit("choices", () => {
    expectResult();
    go({});
  });
  for (const each of controls(".keyboard input")) each.onchange = () => showKeyboard(each.checked);
  byId("add-card").onclick = () => {
    go({ cards: [...current().cards, ""] }, "typing");
    named("cards").at(-1)?.focus({ preventScroll: true });
  };
  byId("remove-card").onclick = () => go({ cards: current().cards.slice(0, -1) }, "typing");
}
