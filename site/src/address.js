// The address names the level that is open, and the browser's Back is the game's.
// Away from the menu, the history holds one entry above the menu's for Back to take away.

function linked() {
  const text = location.hash.slice(1);
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

/** How many entries lie between here and the menu's. */
const depth = () => history.state?.depth ?? 0;
const home = () => location.pathname + location.search;

export class Address {
  link = linked();
  #isUnwinding = false;
  #depth = 0;

  /** @param {import("./input.js").Send} send */
  constructor(send) {
    if (this.link && !depth()) {
      const address = location.href;
      history.replaceState(null, "", home());
      history.pushState({ depth: 1 }, "", address);
    }
    this.#depth = depth();
    addEventListener("popstate", () => {
      // An entry with no state and a code is a link that was put into the address bar.
      if (linked() && !depth()) history.replaceState({ depth: this.#depth + 1 }, "");
      const isBack = depth() < this.#depth;
      this.#depth = depth();
      if (this.#isUnwinding) send("expose");
      else if (linked()) send("link", linked());
      else send(isBack ? "back" : "expose");
      this.#isUnwinding = false;
    });
  }

  /**
   * @param {{isHome: boolean, code: string, isWaiting: boolean}} frame
   * @param {boolean} isCurrent whether the game has heard all that was sent
   */
  show({ isHome, code, isWaiting }, isCurrent) {
    if (!isCurrent || this.#isUnwinding) return;
    const hash = code && `#${code}`;
    if (isHome && depth()) {
      this.#isUnwinding = true;
      history.go(-depth());
    } else if (!isHome && !depth()) {
      this.#depth = 1;
      history.pushState({ depth: 1 }, "", home() + hash);
    } else if (hash !== location.hash && !isWaiting) {
      history.replaceState(history.state, "", home() + hash);
    }
  }
}
