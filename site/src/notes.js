// What the page must know before Python has started. None of it is progress.

/** @param {string} name @param {string} value */
export function remember(name, value) {
  try {
    localStorage.setItem(`knightmaze ${name}`, value);
  } catch {
    // Storage is refused, or full.
  }
}

/** @param {string} name @returns {string | null} */
export function recall(name) {
  try {
    return localStorage.getItem(`knightmaze ${name}`);
  } catch {
    return null;
  }
}
