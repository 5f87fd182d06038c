// Small things that the browser remembers between visits. Losing one loses no maze, so a storage
// that is full, forbidden or damaged is no error here.

const PREFIX = "maze-solver/";

/** @param {string} key @returns {unknown} Null if nothing is remembered. */
export function recall(key) {
  try {
    return JSON.parse(localStorage.getItem(PREFIX + key) ?? "null");
  } catch {
    return null;
  }
}

/** @param {string} key @param {unknown} value */
export function remember(key, value) {
  try {
    localStorage.setItem(PREFIX + key, JSON.stringify(value));
  } catch {
    // The next visit starts without it.
  }
}
