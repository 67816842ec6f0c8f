// The one form that the views share. Each control is named after a key of the state, shows it, and changes it.
import { cardLimits, go, houseOptions, readAddress } from "./address.js";
import { byId, control, controls, make, onSubmit } from "./dom.js";
import { Refusal } from "./engine.js";
import { sentence } from "./words.js";

/** @import {State} from "./address.js" */

const mostCards = 10;
const named = (/** @type {string} */ name) => controls("main [name]").filter((each) => each.name === name);

/** @param {string[]} cards */
function showCardFields(cards) {
  for (const field of named("cards").slice(cards.length)) field.remove();
  for (let i = named("cards").length; i < cards.length; ++i) {
    const attributes = { name: "cards", class: "card", "aria-label": `Card ${i + 1}`, autocapitalize: "characters" };
    byId("cards").append(make("input", { ...attributes, spellcheck: "false" }));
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

/** @param {State} state */
export function showForm(state) {
  const slot = byId(`${state.view}-choices`);
  if (!slot.hasChildNodes()) slot.append(byId("choices"));
  for (const part of controls("[data-views]")) part.hidden = !part.dataset.views?.includes(state.view);
  showCardFields(state.view === "solve" ? state.cards : []);
  for (const [key, value] of Object.entries(state)) {
    if (typeof value !== "string") continue;
    for (const each of named(key)) {
      if (each.type === "checkbox") each.checked = value.includes(each.value);
      else showText(each, value);
    }
  }
  byId("house-state").textContent = Object.keys(houseOptions(state)).length > 0 ? "in use" : "";
  for (const each of controls("#choices [aria-invalid]")) {
    each.removeAttribute("aria-invalid");
    each.removeAttribute("aria-describedby");
  }
  for (const each of controls(".fault")) each.textContent = "";
}

/** @param {import("./engine.js").Rules} rules Takes away the choices that mean nothing under them. */
export function showRules({ graded }) {
  byId("main").classList.toggle("ungraded", !graded);
}

/** @param {unknown} fault */
export function showFault(fault) {
  const { view } = readAddress();
  const fields = fault instanceof Refusal ? fault.fields : [];
  let message = sentence(fault instanceof Error ? fault.message : `${fault}`);
  for (const name of fields) {
    const field = named("cards")[Number(name)] ?? named(name)[0];
    field?.setAttribute("aria-invalid", "true");
    field?.setAttribute("aria-describedby", `${view}-fault`);
    field?.closest("details")?.setAttribute("open", "");
  }
  if (fault instanceof Refusal && fields.length === 1) {
    const [name] = fields;
    const label =
      Number(name) >= 0
        ? `Card ${Number(name) + 1}`
        : named(name)[0]?.closest("[data-label]")?.getAttribute("data-label");
    if (label) message = `${label}: ${fault.message.replace(`${name}: `, "")}.`;
  }
  byId(`${view}-fault`).textContent = message;
}

/** @param {HTMLInputElement} changed */
function edit({ name, type, checked, value }) {
  const all = named(name);
  const ticked = all.map((each) => (each.checked ? each.value : "")).join("");
  /** @type {Partial<State>} */
  const changes = { [name]: name === "cards" ? all.map((each) => each.value) : type === "checkbox" ? ticked : value };
  if (name === "any-cards" && !checked) for (const key of cardLimits) changes[key] = "";
  if (readAddress().view === "play")
    Object.assign(changes, { cards: [], day: "" }, name === "game" && { target: "24" });
  go(changes, type === "text" || type === "number" ? "typing" : "step");
}

export function initForm() {
  const form = byId("choices");
  // A control may belong to the form without being inside it.
  byId("main").addEventListener("input", ({ target }) => {
    const changed = /** @type {HTMLInputElement} */ (target);
    if (changed.form === form) edit(changed);
  });
  // Typing replaces what a field holds. The click that brought the focus would undo that, so it selects again.
  /** @type {EventTarget | null} */
  let entered = null;
  form.addEventListener("pointerdown", ({ target }) => (entered = target === document.activeElement ? null : target));
  for (const type of ["focusin", "click"]) {
    form.addEventListener(type, ({ target }) => {
      if (target instanceof HTMLInputElement && (type === "focusin" || target === entered)) target.select();
    });
  }
  onSubmit("choices", () => go({}));
  byId("add-card").onclick = () => {
    go({ cards: [...readAddress().cards, ""] }, "typing");
    named("cards").at(-1)?.focus({ preventScroll: true });
  };
  byId("remove-card").onclick = () => go({ cards: readAddress().cards.slice(0, -1) }, "typing");
}
