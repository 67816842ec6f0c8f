// The one form that the views share. Each control is named after a key of the state, shows it, and changes it.
import { addressOf } from "./address.js";
import { basicOptions, endsOf, houseOptions, optionsOf, overruled } from "./choices.js";
import { byId, control, controls, make, named, onSubmit } from "./dom.js";
import { Refusal } from "./engine.js";
import { clearFault } from "./fault.js";
import { current, endTyping, go } from "./history.js";
import { expectResult } from "./steady.js";
import { ask } from "./task.js";
import { span } from "./words.js";

/** @import {Choice, State, View} from "./address.js" */
/** @import {Rules} from "./engine.js" */
/** @typedef {import("./choices.js").Chosen & {rules: Rules}} Setup */
/** @typedef {(changes: Partial<State>, how: "step" | "typing") => void} Edit */

const mostCards = 10;

let shown = current();
/** @type {Record<View, {basics?: Rules, rules?: Rules}>} What the library last said about each view's choices. */
const said = { solve: {}, play: {}, worksheet: {} };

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

/** A phone's number keys have no minus, slash or letters, so the whole keyboard can be asked for. */
function showKeyboard(isFull = controls(".keyboard input")[0].checked) {
  for (const each of controls(".keyboard input")) each.checked = isFull;
  for (const each of controls(".numbers")) each.inputMode = isFull ? "text" : "decimal";
}

/** @param {Rules} basics A grey hint is just what its empty field stands for. */
function showUsualDeal({ usual }) {
  const range = usual.isRange || shown.range ? [usual.lowest, usual.highest] : ["", ""];
  const hints = { range, size: [usual.size], targets: [span(usual.targets.join(".."))] };
  for (const [name, texts] of Object.entries(hints)) named(name).forEach((each, i) => (each.placeholder = texts[i]));
}

/** @type {(rules: Rules) => Record<string, string | false>} */
function notesOn({ steps, allowed, operations, usual }) {
  const step = document.querySelector(`[name=steps] [value=${steps}]`)?.textContent?.toLowerCase();
  const useless = allowed.filter((each) => !operations.includes(each));
  return {
    targets: "Or 10, 12 or 1 to 30",
    size: "Or 3..4",
    sheet: "Each is a new set",
    range: !usual.isRange && (shown.range ? "Replaces its deck" : "The game's deck"),
    steps: steps !== shown.steps && `Now: ${step}`,
    decimals: useless.includes("point") && "No use in whole numbers",
    "unary-minus": useless.includes("negate") && "No use in whole numbers",
  };
}

/** Each field has a line for a note, whether or not there is one, so that nothing moves. */
function drawFields() {
  const { basics, rules = basics } = said[shown.view];
  const decided = overruled(shown, basics, rules);
  const notes = rules ? notesOn(rules) : {};
  if (basics) showUsualDeal(basics);
  for (const [key, chosen] of Object.entries(shown)) {
    if (typeof chosen !== "string") continue;
    const { value = chosen, reason = "" } = decided[/** @type {Choice} */ (key)] ?? {};
    named(key).forEach((each, i) => {
      if (each.type === "checkbox") each.checked = value.includes(each.value);
      else showText(each, key === "range" ? endsOf(value)[i] : value);
      each.disabled = Boolean(reason);
      const line = each.closest(".field")?.querySelector(".why");
      line?.replaceChildren(reason || notes[key] || "");
    });
  }
}

/** @param {State} state */
export function showForm(state) {
  shown = state;
  const slot = byId(`${state.view}-choices`);
  if (!slot.hasChildNodes()) slot.append(byId("choices"));
  for (const part of controls("[data-views]")) part.hidden = !part.dataset.views?.includes(state.view);
  showCardFields(state.view === "solve" ? state.cards : []);
  drawFields();
  showKeyboard();
  const isInUse = Object.keys(houseOptions(state)).length > 0 || state.deck || state.copies;
  byId("house-state").textContent = isInUse ? "in use" : "";
  byId("peek").textContent = "";
  clearFault();
}

/**
 * Asks the library what the choices come to, and shows that in the form if they are the form's. For use within a task.
 * @param {State} state
 * @param {{cards: string[], target: string}} [hand] Without one, the question is about the deal.
 * @returns {Promise<Setup>}
 */
export async function consult(state, hand) {
  /** @type {(part: "basics" | "rules", request: Partial<import("./engine.js").Puzzle>) => Promise<Rules>} */
  const learn = async (part, request) => {
    const reply = await ask("rules", request);
    if (addressOf(state) === addressOf(shown)) said[state.view][part] = reply;
    drawFields();
    return reply;
  };
  const chosen = optionsOf(state, await learn("basics", { options: basicOptions(state) }));
  const deal = { ...chosen.game, ...chosen.deck, "whole-steps": state.view === "worksheet" && Boolean(state.whole) };
  const rules = await learn("rules", hand ? { ...hand, options: chosen.game } : { options: deal });
  if (!hand && chosen.targets.length > 100) throw new Refusal("a list has at most 100 items", "targets");
  for (const targets of hand ? [] : chosen.targets) await ask("rules", { options: { targets } });
  return { ...chosen, rules };
}

/**
 * @param {HTMLInputElement} changed
 * @returns {string | string[]} For its key of the state.
 */
function valueOf({ name, type, value }) {
  const all = named(name).filter((each) => type !== "checkbox" || each.checked);
  const values = all.map((each) => each.value);
  if (name === "cards") return values;
  if (name === "target") return value.trimStart(); // The space after the arrow of a hand that is typed whole.
  if (name === "range") return values.some(Boolean) ? values.join("..") : "";
  return type === "checkbox" ? values.join("") : value;
}

/** @type {Element | undefined} The card that the typing of a whole hand has got to. */
let reached;

/**
 * A whole hand in one field, as "3 3 8 8", "[3, 3, 8, 8]" or "3 3 8 8 -> 24", fills them all. The caret goes along to
 * the end of it, so that a hand can be typed as well as pasted.
 * @param {string} text
 * @param {number} fewest Cards, for it to be a hand: 1 1/2 and 0,5 may be one card each.
 * @returns {boolean}
 */
function spread(text, fewest) {
  const [hand, target] = text.split(/->|=>?|→/);
  const cards = hand.match(/[^\s,;[\](){}]+/g)?.slice(0, mostCards + 1) ?? [];
  if (cards.length + (target === undefined ? 0 : 1) < fewest) return false;
  go({ cards, ...(target?.trim() && { target: target.trim() }) }, "typing");
  const field = target === undefined ? named("cards")[cards.length - 1] : control("target");
  field.focus({ preventScroll: true });
  if (target === undefined) field.setSelectionRange(field.value.length, field.value.length);
  reached = field;
  return true;
}

/** @type {(field: HTMLInputElement) => boolean} */
function spreadTyped(field) {
  const before = current().cards.slice(0, field === reached ? named("cards").indexOf(field) : 0);
  if (/[\s,;]$/.test(field.value)) return false; // The next card is still to come.
  return spread([...before, field.value].join(" "), field === reached ? before.length + 1 : 3);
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
    if (changed.name === "cards" && spreadTyped(changed)) return;
    const how = changed.type === "text" || changed.type === "number" ? "typing" : "step";
    edits[current().view]({ [changed.name]: valueOf(changed) }, how);
  });
  // Back goes from hand to hand. One hand is typed from its first card on, and any other field is a step of its own.
  addEventListener("focusin", ({ target }) => {
    const isOfHand = target instanceof Element && target.closest("#choices [data-views=solve], #chart");
    if (!isOfHand || target === named("cards")[0]) endTyping();
    reached = undefined;
  });
  // Two cards are a hand once the field is left, unless they could be one number.
  byId("cards").addEventListener("change", ({ target }) => {
    const { value } = /** @type {HTMLInputElement} */ (target);
    if (/^\S+\s+[^\s/]+$/.test(value.trim())) spread(value, 2);
  });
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
