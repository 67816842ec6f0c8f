// Text only ever enters the page as a text node, through `make` or `textContent`.

/**
 * @param {string} id
 * @returns {HTMLElement}
 */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/**
 * An input, a select or a button.
 * @param {string} id
 * @returns {HTMLInputElement}
 */
export const control = (id) => /** @type {HTMLInputElement} */ (byId(id));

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
 * @param {string} id
 * @param {() => void} action
 */
export function onSubmit(id, action) {
  byId(id).addEventListener("submit", (event) => {
    event.preventDefault();
    action();
  });
}

/**
 * @param {string[]} cards
 * @returns {(HTMLElement | string)[]}
 */
export const cardFaces = (cards) => cards.flatMap((card) => [make("span", { class: "card" }, card), " "]);

/**
 * @param {unknown} fault
 * @returns {string}
 */
export const messageOf = (fault) => (fault instanceof Error ? fault.message : String(fault));
