// Says what is wrong with the choices, under the field that it is about.
import { byId, controls, named } from "./dom.js";
import { Refusal } from "./engine.js";
import { current } from "./history.js";
import { reveal } from "./steady.js";
import { sentence } from "./words.js";

export function clearFault() {
  for (const each of controls("#choices [aria-invalid]")) {
    each.removeAttribute("aria-invalid");
    each.removeAttribute("aria-describedby");
  }
  for (const each of controls(".fault")) {
    each.textContent = "";
    if (each.closest("#choices")) byId(`${each.id}-home`).append(each);
  }
}

/**
 * @param {string} name As the library has it: an option, "target", or a card's index.
 * @returns {HTMLInputElement[]}
 */
function fieldsOf(name) {
  const index = Number(name);
  return index >= 0 ? named("cards").slice(index, index + 1) : named(name === "cards" ? "range" : name);
}

/** @param {unknown} fault */
export function showFault(fault) {
  const line = byId(`${current().view}-fault`);
  const names = fault instanceof Refusal ? fault.fields : [];
  const fields = names.flatMap(fieldsOf).filter((each) => !each.closest("[hidden]"));
  for (const field of fields) {
    field.setAttribute("aria-invalid", "true");
    field.setAttribute("aria-describedby", line.id);
  }
  const place = fields[0]?.closest("[data-label]");
  place?.closest("details")?.setAttribute("open", "");
  place?.append(line);

  const message = fault instanceof Error ? fault.message : `${fault}`;
  const label = Number(names[0]) >= 0 ? `Card ${Number(names[0]) + 1}` : place?.getAttribute("data-label");
  const isOfOne = names.length === 1 && label;
  line.textContent = isOfOne ? `${label}: ${message}.` : sentence(message);
  reveal(line);
}
