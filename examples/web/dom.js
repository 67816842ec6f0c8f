// Text only ever enters the page as a text node, through `make` or `textContent`.

/** @type {(id: string) => HTMLElement} */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @type {(id: string) => HTMLInputElement} An input, a select or a button. */
export const control = (id) => /** @type {HTMLInputElement} */ (byId(id));

/** @type {(selector: string) => HTMLInputElement[]} */
export const controls = (selector) => /** @type {HTMLInputElement[]} */ ([...document.querySelectorAll(selector)]);

/** @type {(name: string) => HTMLInputElement[]} */
export const named = (name) => controls(`main [name="${name}"]`);

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string>} attributes
 * @param {(Node | string)[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function make(tag, attributes, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

/**
 * Leaves a part alone if it would say the same, so that it keeps the focus and is not read out again.
 * @type {(id: string, lines: (Node | string)[]) => boolean} Whether it has changed.
 */
export function fill(id, lines) {
  const fresh = make("div", {}, ...lines);
  if (fresh.innerHTML === byId(id).innerHTML) return false;
  byId(id).replaceChildren(...fresh.childNodes);
  return true;
}

/**
 * @param {string} id
 * @param {() => void} action
 */
export function onSubmit(id, action) {
  byId(id).addEventListener("submit", (event) => {
    event.preventDefault();
    action();
  });
}
