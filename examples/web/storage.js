// What outlives a reload but is no part of a link. The browser keeps the streak and the hands seen; each tab keeps its
// own rounds, and where its views were left.

/** @typedef {"localStorage" | "sessionStorage"} Store */

/** @type {Map<string, string>} What the browser would not store. */
const unstored = new Map();

/** @type {(store: Store, key: string) => string} */
function read(store, key) {
  try {
    return unstored.get(key) ?? window[store].getItem(`twentyfour ${key}`) ?? "";
  } catch {
    return "";
  }
}

/** @type {(store: Store, key: string, text: string) => void} */
function write(store, key, text) {
  try {
    window[store].setItem(`twentyfour ${key}`, text);
    unstored.delete(key);
  } catch {
    unstored.set(key, text);
  }
}

/** @type {(key: string) => string[]} */
export const recall = (key) => read("localStorage", key).match(/.+/g) ?? [];

/** @type {(key: string, lines: string[]) => void} */
export const remember = (key, lines) => write("localStorage", key, lines.join("\n"));

/** @type {(key: string) => any} Null if there is nothing. */
export const recallInTab = (key) => JSON.parse(read("sessionStorage", key) || "null");

/** @type {(key: string, value: unknown) => void} */
export const rememberInTab = (key, value) => write("sessionStorage", key, JSON.stringify(value));
