// The browser's history, as knightmaze/browser/history.py orders it.

const NO_GESTURE = /^(Escape|Shift|Browser\w+)$/;

/** @returns {[unknown, string]} the present entry, and what follows the address's # */
export const whereabouts = () => [history.state, location.hash.slice(1)];

/** @param {import("./input.js").Send} send */
export function historyOrders(send) {
  let moves = 0;
  let hasGesture = false;
  /** @param {Event} event */
  function noteGesture(event) {
    const { key, ctrlKey, metaKey, altKey } = /** @type {KeyboardEvent} */ (event);
    if (hasGesture || ctrlKey || metaKey || altKey || NO_GESTURE.test(key)) return;
    hasGesture = true;
    send("gesture");
  }
  // Before the game hears of the press itself.
  for (const name of ["pointerup", "keydown", "click"]) addEventListener(name, noteGesture, true);
  addEventListener("popstate", () => {
    moves += 1;
    hasGesture = false;
    send("arrive", ...whereabouts());
  });
  /**
   * @param {number} heard how many moves the game knew of: an order that crossed one is dropped
   * @param {string} verb @param {any} entry @param {string} text
   */
  return (heard, verb, entry, text) => {
    if (heard !== moves) return;
    const address = location.pathname + location.search + (text ? `#${text}` : "");
    if (verb === "go") history.go(entry);
    else if (verb === "push") history.pushState(entry, "", address);
    else history.replaceState(entry, "", address);
  };
}
