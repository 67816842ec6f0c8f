// The card fields of the Solve form.
import { byId, control, make } from "./dom.js";

const mostCards = 10;

/** @returns {HTMLInputElement[]} */
export const cardFields = () => [...byId("cards").querySelectorAll("input")];

/** @param {string[]} cards */
export function setCards(cards) {
  const fields = cards.map((value, i) =>
    make("input", {
      class: "card",
      value,
      "aria-label": `Card ${i + 1}`,
      "aria-describedby": "cards-error",
      autocomplete: "off",
      autocapitalize: "characters",
    }),
  );
  byId("cards").replaceChildren(...fields);
  control("add-card").disabled = cards.length >= mostCards;
  control("remove-card").disabled = cards.length <= 1;
}

/** @param {() => void} changed */
export function initHand(changed) {
  /** @param {(cards: string[]) => string[]} edit */
  const resize = (edit) => () => {
    setCards(edit(cardFields().map((field) => field.value)));
    cardFields().at(-1)?.focus();
    changed();
  };
  byId("add-card").onclick = resize((cards) => [...cards, ""]);
  byId("remove-card").onclick = resize((cards) => cards.slice(0, -1));
}
