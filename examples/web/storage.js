// What outlives a reload but is no part of a link: the hands seen, and the streak.

/** @type {Map<string, string[]>} It is all there is where the browser stores nothing. */
const session = new Map();

/**
 * @param {string} key
 * @returns {string[]}
 */
export function recall(key) {
  try {
    return session.get(key) ?? localStorage.getItem(`twentyfour ${key}`)?.match(/.+/g) ?? [];
  } catch {
    return [];
  }
}

/**
 * @param {string} key
 * @param {string[]} lines
 */
export function remember(key, lines) {
  try {
    localStorage.setItem(`twentyfour ${key}`, lines.join("\n"));
    session.delete(key);
  } catch {
    session.set(key, lines);
  }
}
