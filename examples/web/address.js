// What the page is asked to show, and how an address spells it.

/** @typedef {keyof typeof views} View */
/** @typedef {typeof usual & {view: View}} State Each value is as it was typed. A flag is "1" or "". */
/** @typedef {Exclude<keyof State, "cards" | "view">} Choice */

/** They have the command line's names. Stored streaks and deals spell them in this order, so a new one goes last. */
export const houseRules = {
  ops: "+-*/",
  join: "",
  "in-order": "",
  steps: "",
  "any-cards": "",
  require: "",
  "min-cards": "",
  "max-cards": "",
  decimals: "",
  repeating: "",
  "unary-minus": "",
  "max-parens": "",
  faces: "",
};
export const houseKeys = /** @type {(keyof typeof houseRules)[]} */ (Object.keys(houseRules));

/** What is dealt. The lowest and highest card are `range`, as "1..9", and either end may be left out. */
const deal = { range: "", deck: "", copies: "", size: "", large: "", targets: "" };
export const dealKeys = /** @type {(keyof typeof deal)[]} */ (Object.keys(deal));

export const flags = [
  ...["join", "in-order", "any-cards", "decimals", "repeating", "unary-minus"],
  ...["whole", "needs-rules", "clock"],
];

const usual = {
  cards: /** @type {string[]} */ ([]),
  target: "24",
  game: "classic",
  distinct: "reordering",
  parens: "minimal",
  grade: "",
  day: "",
  clock: "",
  count: "16",
  sheet: "1",
  whole: "1",
  "needs-rules": "",
  tries: "",
  ...deal,
  ...houseRules,
};

export const grades = ["easy", "medium", "hard", "fiendish"];

/** Each view's keys besides the house rules, those that its address calls otherwise, and where it starts from. */
const views = {
  solve: {
    keys: ["cards", "target", "game", "distinct", "parens"],
    names: {},
    start: { cards: ["4", "7", "8", "8"] },
  },
  play: {
    keys: ["day", "cards", "target", "game", "grade", ...dealKeys, "clock"],
    names: { range: "deck" },
    start: { grade: "easy" },
  },
  worksheet: {
    keys: ["game", "grade", "count", "sheet", "whole", ...dealKeys, "needs-rules", "tries"],
    names: { range: "cards", targets: "target" },
    start: { grade: "even" },
  },
};
export const viewNames = /** @type {View[]} */ (Object.keys(views));

/**
 * @param {View} view
 * @returns {State}
 */
export const startOf = (view) => ({ ...usual, ...views[view].start, view });

/**
 * @param {View} view
 * @returns {[keyof State, string][]} Each key of the state, with its name in the address.
 */
const keysOf = (view) =>
  [...views[view].keys, ...houseKeys].map((key) => [
    /** @type {keyof State} */ (key),
    /** @type {Record<string, string>} */ (views[view].names)[key] ?? key,
  ]);

/**
 * @param {View} view
 * @returns {Record<string, string[]>}
 */
const choicesOf = (view) => ({
  game: ["classic", "countdown", "krypto"],
  distinct: ["reordering", "algebraic", "essential"],
  parens: ["minimal", "full"],
  steps: ["any", "integer", "whole", "positive"],
  faces: ["10"],
  grade: view === "worksheet" ? ["even", "mixed", ...grades] : grades,
});

/** @type {(state: State) => string} A classic hand with another target than 24 is followed by more for that target. */
export const usualTargets = ({ view, game, target }) =>
  view === "play" && game === "classic" && target !== "24" && /^\d{1,6}$/.test(target) ? target : "";

const isRange = (/** @type {string} */ text) => /^[^x×*,;\s]*\.\.[^x×*,;\s]*$/i.test(text);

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
      .replace("D", "d")
      .replace("x", "*")
      .replace(":", "/")
      .replaceAll(" ", "+");
  const dotted = text.replace(/^(\d+)[-–](\d+)$/, "$1..$2");
  // In Play, the one name `deck` has both a range of cards and a list of them.
  if (view === "play" && (key === "range" || key === "deck") && isRange(dotted) !== (key === "range")) return undefined;
  if (key === "range") return dotted.replace(/^\d+$/, "$&..$&");
  if (key === "targets") return dotted;
  if (flags.includes(key)) return /^(0|false|no|off)$/i.test(text) ? "" : "1";
  const choices = choicesOf(view)[key];
  return choices ? choices.find((choice) => choice === text.toLowerCase()) : text;
}

/**
 * @param {string} address From its `#`.
 * @returns {State}
 */
export function stateOf(address) {
  const given = new URLSearchParams(address.slice(1));
  const view = viewNames.find((name) => name === given.get("view")) ?? "solve";
  const state = startOf(view);
  for (const [key, name] of keysOf(view)) {
    const text = given.get(name);
    const value = text === null ? undefined : readValue(view, key, text);
    if (value !== undefined) Object.assign(state, { [key]: value });
  }
  return given.has("targets") ? state : { ...state, targets: state.targets || usualTargets(state) };
}

/**
 * @param {State} state
 * @param {keyof State} key
 * @returns {string}
 */
function writeValue(state, key) {
  if (key === "cards") return state.cards.map(writeCard).join(",");
  if (flags.includes(key)) return state[key] || "0";
  const isTakenForRange = state.view === "play" && key === "deck" && isRange(state.deck);
  return encodeURIComponent(state[key]) + (isTakenForRange ? "x1" : "");
}

/**
 * What makes the puzzle or the sheet is always spelled out; the rest only if it is unusual.
 * @param {State} state
 * @returns {string}
 */
export function addressOf(state) {
  const { view, cards } = state;
  const start = { ...startOf(view), targets: usualTargets(state) };
  const spelled = view === "worksheet" ? ["game", "grade", "count", "sheet"] : cards.length ? ["cards", "target"] : [];
  /** @type {Record<string, string>} */
  const parts = view === "solve" ? {} : { view };
  for (const [key, name] of keysOf(view)) {
    if (spelled.includes(key) || `${state[key]}` !== `${start[key]}`) parts[name] = writeValue(state, key);
  }
  const address = Object.entries(parts).map((part) => part.join("="));
  // Chat programs take these for formatting, or for the end of the sentence, and cut the link short.
  return `#${address.join("&")}`.replace(
    /[!*'()~]|[-._]$/g,
    (mark) => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`,
  );
}
