// All that the page shows follows from one state, and the address is the only place where that is kept.

/** @typedef {keyof typeof views} View */
/** @typedef {typeof usual & {view: View}} State Each value is as it was typed. A flag is "1" or "". */

/** They have the command line's names, and go to the library as they are. */
const houseRules = {
  ops: "+-*/",
  join: "",
  "in-order": "",
  steps: "",
  "any-cards": "",
  require: "",
  "min-cards": "",
  "max-cards": "",
};
const houseKeys = /** @type {(keyof typeof houseRules)[]} */ (Object.keys(houseRules));
export const cardLimits = /** @type {const} */ (["require", "min-cards", "max-cards"]);
const flags = ["join", "in-order", "any-cards", "whole"];

const usual = {
  cards: /** @type {string[]} */ ([]),
  target: "24",
  game: "classic",
  distinct: "reordering",
  parens: "minimal",
  grade: "",
  day: "",
  count: "16",
  sheet: "1",
  whole: "1",
  ...houseRules,
};

export const grades = ["easy", "medium", "hard", "fiendish"];

/** The keys of each view besides the house rules, and where it starts from. */
const views = {
  solve: { keys: ["cards", "target", "game", "distinct", "parens"], start: { cards: ["4", "7", "8", "8"] } },
  play: { keys: ["day", "cards", "target", "game", "grade"], start: { grade: "easy" } },
  worksheet: { keys: ["game", "grade", "count", "sheet", "whole"], start: { grade: "even" } },
};
export const viewNames = /** @type {View[]} */ (Object.keys(views));

/**
 * @param {View} view
 * @returns {State}
 */
export const startOf = (view) => ({ ...usual, ...views[view].start, view });

/**
 * @param {View} view
 * @returns {Record<string, string[]>}
 */
const choicesOf = (view) => ({
  game: ["classic", "countdown", "krypto"],
  distinct: ["reordering", "algebraic", "essential"],
  parens: ["minimal", "full"],
  steps: ["any", "integer", "whole", "positive"],
  grade: view === "worksheet" ? ["even", "mixed", ...grades] : grades,
});

// Commas and spaces part the cards even when they are escaped, so those within a card are escaped twice.
const writeCard = (/** @type {string} */ card) => encodeURIComponent(card.replace(/[%,\s]/g, encodeURIComponent));
const readCard = (/** @type {string} */ card) =>
  new URLSearchParams(`c=${card.replace(/[+&]/g, encodeURIComponent)}`).get("c");

/**
 * @param {View} view
 * @param {string} key
 * @param {string} text
 * @returns {unknown} Nothing, if it is not among the key's choices.
 */
function readValue(view, key, text) {
  // One card too many is enough for the library to refuse the hand.
  if (key === "cards")
    return text
      .trim()
      .split(/\s*,\s*|\s+/, 11)
      .map(readCard);
  // A link turns a plus into a space, and the library has other spellings than the form.
  if (key === "ops")
    return text
      .replace(/sqrt|√|R/, "r")
      .replace("x", "*")
      .replace(":", "/")
      .replaceAll(" ", "+");
  if (flags.includes(key)) return /^(0|false|no|off)$/i.test(text) ? "" : "1";
  const choices = choicesOf(view)[key];
  return choices ? choices.find((choice) => choice === text.toLowerCase()) : text;
}

/** @returns {State} */
export function readAddress() {
  // Bookmarks from before a sheet had an address of its own open the sheet that they always did.
  const given = new URLSearchParams(location.hash.slice(1).replace(/^view=worksheet$/, "$&&grade=mixed"));
  const view = viewNames.find((name) => name === given.get("view")) ?? "solve";
  const state = startOf(view);
  for (const key of [...views[view].keys, ...houseKeys]) {
    const text = given.get(key);
    const value = text === null ? undefined : readValue(view, key, text);
    if (value !== undefined) Object.assign(state, { [key]: value });
  }
  if (cardLimits.some((key) => state[key].trim())) state["any-cards"] = "1";
  return state;
}

/**
 * What makes the puzzle or the sheet is always spelled out; the rest only if it is unusual.
 * @param {State} state
 * @returns {string}
 */
export function addressOf(state) {
  const { view, cards } = state;
  const start = startOf(view);
  const spelled = view === "worksheet" ? ["game", "grade", "count", "sheet"] : cards.length ? ["cards", "target"] : [];
  const parts = view === "solve" ? [] : [`view=${view}`];
  for (const key of /** @type {(keyof State)[]} */ ([...views[view].keys, ...houseKeys])) {
    if (!spelled.includes(key) && `${state[key]}` === `${start[key]}`) continue;
    const text = key === "cards" ? cards.map(writeCard).join(",") : encodeURIComponent(state[key]);
    parts.push(`${key}=${flags.includes(key) ? text || "0" : text}`);
  }
  return `#${parts.join("&")}`;
}

/**
 * @param {State} state
 * @returns {import("./engine.js").Options} The house rules that are in force.
 */
export function houseOptions(state) {
  const changed = houseKeys.filter((key) => state[key].trim() !== houseRules[key]);
  return Object.fromEntries(changed.map((key) => [key, flags.includes(key) || state[key]]));
}

/**
 * @param {State} state
 * @returns {import("./engine.js").Options}
 */
export const gameOptions = (state) => ({ game: state.game, notation: "unicode", ...houseOptions(state) });

/** @type {(state: State) => void} */
let show = () => {};
/** Until then, more typing belongs to the same entry of the history. */
let typingUntil = 0;

/** @param {(state: State) => void} render Called now, and whenever the address changes. */
export function followAddress(render) {
  show = render;
  addEventListener("hashchange", () => {
    typingUntil = 0;
    show(readAddress());
  });
  show(readAddress());
}

/**
 * Back returns to the state before, but not to each keystroke, nor to a form left half filled.
 * @param {Partial<State>} changes
 * @param {"step" | "typing" | "replace"} [how]
 */
export function go(changes, how = "step") {
  const before = readAddress();
  const address = addressOf({ ...before, ...changes });
  const isHalfFilled = [...before.cards, before.target, before.count, before.sheet].some((text) => !text.trim());
  const continues = how === "replace" || isHalfFilled || (how === "typing" && performance.now() < typingUntil);
  history[continues || address === addressOf(before) ? "replaceState" : "pushState"](null, "", address);
  if (how !== "replace") typingUntil = how === "typing" ? performance.now() + 1500 : 0;
  show(readAddress());
}
