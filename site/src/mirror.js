// Clear elements over the canvas's controls, as knightmaze/browser/mirror.py describes them.

import { remember } from "./notes.js";

/**
 * @typedef {{name: string, role: string, label: string, box: number[],
 *   text?: string, caret?: number, all?: boolean, isStop?: boolean}} Part
 * @typedef {{elements: Part[], lines: string[], news: string, status: string,
 *   focus: string | null, title: string, language: string, direction: string,
 *   background: string}} Frame
 */

const LATEST_CLICK_MS = 1500;

/** @param {string} id */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** A live region speaks whenever it is written to. @param {string} id @param {string} text */
function write(id, text) {
  if (byId(id).textContent !== text) byId(id).textContent = text;
}

export class Mirror {
  /** @type {Map<string, HTMLElement>} */
  #elements = new Map();
  #send;
  #isShowing = false;
  #language = "";
  /** When a pointer came up whose click has yet to come. */
  #pointedAt = Number.NEGATIVE_INFINITY;

  /** @param {import("./input.js").Send} send */
  constructor(send) {
    this.#send = send;
    addEventListener("pointerup", (event) => {
      this.#pointedAt = event.timeStamp;
    });
    addEventListener("click", () => {
      this.#pointedAt = Number.NEGATIVE_INFINITY;
    });
  }

  /** @param {Frame} frame @param {boolean} isCurrent whether the game has heard all that was sent */
  show(frame, isCurrent) {
    this.#isShowing = true;
    const before = this.#elements;
    this.#elements = new Map();
    for (const part of frame.elements) {
      const key = `${part.role} ${part.name}`;
      const element = before.get(key) ?? this.#make(part);
      before.delete(key);
      this.#elements.set(key, element);
      this.#update(element, part, isCurrent);
    }
    for (const gone of before.values()) gone.remove();
    const parent = byId("controls");
    [...this.#elements.values()].forEach((element, index) => {
      if (parent.children[index] !== element) parent.insertBefore(element, parent.children[index]);
    });
    if (isCurrent && document.hasFocus()) this.#focus(frame.focus);
    this.#isShowing = false;

    write("lines", frame.lines.join("\n"));
    write("status", frame.status);
    if (frame.news) write("news", frame.news);
    document.title = frame.title ? `${frame.title} · knightmaze` : "knightmaze";
    const root = document.documentElement;
    if (frame.language !== this.#language) remember("language", frame.language);
    this.#language = frame.language;
    Object.assign(root, { lang: frame.language, dir: frame.direction });
    root.style.background = frame.background;
    document.querySelector("[name=theme-color]")?.setAttribute("content", frame.background);
  }

  /** @param {string | null} name */
  #focus(name) {
    const active = document.activeElement;
    // A screen reader can be where the game's own focus never goes, such as on a square.
    if (!name && active instanceof HTMLButtonElement && active.tabIndex < 0) return;
    const elements = [...this.#elements.values()];
    const wanted = elements.find((each) => each.dataset.name === (name ?? "Board"));
    if (wanted) wanted.focus();
    else if (active instanceof HTMLElement) active.blur();
  }

  /** @param {Part} part */
  #make({ name, role, isStop }) {
    const tag = { textbox: "input", application: "div" }[role] ?? "button";
    const element = document.createElement(tag);
    element.dataset.name = name;
    element.className = role;
    element.tabIndex = isStop || role === "application" ? 0 : -1;
    if (role === "application") element.setAttribute("role", role);
    element.onfocus = () => this.#isShowing || this.#send("focus", name);
    // Tab has left the page, or a phone's keyboard has been put away.
    element.onblur = ({ relatedTarget }) => {
      const hasLeft = !relatedTarget && document.activeElement !== element;
      if (hasLeft && !this.#isShowing) this.#send("focus", null);
    };
    // A pointer's click has been heard already. This is for a screen reader's.
    element.onclick = (event) => {
      if (event.timeStamp - this.#pointedAt > LATEST_CLICK_MS) this.#send("activate", name);
    };
    if (element instanceof HTMLInputElement) {
      Object.assign(element, { autocomplete: "off", autocapitalize: "off", spellcheck: false });
      // The arrow keys must move its caret the way that the drawn text runs.
      element.dir = "auto";
      const report = () => {
        const caret = [...element.value.slice(0, element.selectionEnd ?? 0)].length;
        this.#send("text", name, element.value, caret);
      };
      element.oninput = report;
      element.onkeyup = ({ key }) => /^(Arrow(Left|Right)|Home|End)$/.test(key) && report();
    }
    return element;
  }

  /** @param {HTMLElement} element @param {Part} part @param {boolean} isCurrent */
  #update(element, { label, box, text = "", caret = 0, all }, isCurrent) {
    const [left, top, width, height] = box.map((length) => `${length}px`);
    Object.assign(element.style, { left, top, width, height });
    if (element.getAttribute("aria-label") !== label) element.setAttribute("aria-label", label);
    if (!(element instanceof HTMLInputElement) || !isCurrent) return;
    if (element.value !== text) {
      element.value = text;
      const place = [...text].slice(0, caret).join("").length;
      element.setSelectionRange(place, place);
    }
    if (all) element.setSelectionRange(0, text.length);
  }
}
