// Keys, pointers, pads, pastes and dropped files, as the events of knightmaze/browser/session.py.

/** @typedef {(event: string, ...details: unknown[]) => void} Send */

const WHEEL_NOTCH = [100, 3, 1];
const THE_BROWSERS = /^(Tab|F5|F11|F12)$/;
const OURS_WITH_CONTROL = /^[czys]$/i;
const LEAVES_A_FIELD = /^(Enter|Escape|ArrowUp|ArrowDown|F1)$/;
// The standard layout's buttons, in order.
const PAD = "PICK BACK HINT COACH UNDO REDO - - SOLVE NEXT_CONTROL FLAG GO_BACK UP DOWN LEFT RIGHT";

/** @param {HTMLElement} main @param {Send} send */
export function listen(main, send) {
  listenToKeys(send);
  listenToPointers(main, send);
  window.addEventListener("gamepadconnected", () => listenToPads(send), { once: true });
  window.addEventListener("paste", (event) => {
    event.preventDefault();
    const { clipboardData: data } = event;
    if (data?.files.length && !data.getData("text")) send("files", ...data.files);
    else send("paste", data?.getData("text") ?? "");
  });
  window.addEventListener("dragover", (event) => event.preventDefault());
  window.addEventListener("drop", (event) => {
    event.preventDefault();
    const { dataTransfer: data } = event;
    if (data?.files.length) send("files", ...data.files);
    else send("paste", data?.getData("text") ?? "");
  });
  window.addEventListener("focus", () => send("set_focus", true));
  window.addEventListener("blur", () => send("set_focus", false));
  document.addEventListener("visibilitychange", () => send("set_focus", !document.hidden));
}

/** Whether the page has a button of its own to offer, over the game. */
const isCovered = () => Boolean(document.querySelector("dialog[open], .stopped"));

/** Enter or Space, on a button that the game's own focus cannot be on.
 * @param {KeyboardEvent} event */
const isClick = ({ key, target }) =>
  /^(Enter| )$/.test(key) && target instanceof HTMLButtonElement && target.tabIndex < 0;

/** @param {Send} send */
function listenToKeys(send) {
  window.addEventListener("keydown", (event) => {
    const { key, code } = event;
    const control = event.ctrlKey || event.metaKey;
    const isTyping = event.target instanceof HTMLInputElement;
    if (isClick(event) || isCovered()) return;
    if (event.altKey || event.isComposing || THE_BROWSERS.test(key)) return;
    if (control && !OURS_WITH_CONTROL.test(key > "~" ? code.slice(3) : key)) return;
    if (isTyping && !LEAVES_A_FIELD.test(key) && !(control && key === "s")) return;
    event.preventDefault();
    if (!event.repeat) send("key", key, code, control, event.shiftKey, isTyping);
    // macOS sends no release while Cmd is down.
    if (event.metaKey) send("forget_keys");
  });
  window.addEventListener("keyup", (event) => {
    // Firefox would click the focused button as Space comes up.
    const isOurs = event.target instanceof HTMLButtonElement && !isClick(event) && !isCovered();
    if (isOurs) event.preventDefault();
    send("key_up", event.code);
  });
}

/** @param {EventTarget | null} target */
const isField = (target) => target instanceof HTMLInputElement;

/** @param {HTMLElement} main @param {Send} send */
function listenToPointers(main, send) {
  /** @param {MouseEvent} event */
  function at(event) {
    const { left, top } = main.getBoundingClientRect();
    return [event.clientX - left, event.clientY - top];
  }
  let last = [0, 0];
  /** @param {string} phase @param {(event: PointerEvent) => void} asMouse */
  function on(phase, asMouse) {
    main.addEventListener(`pointer${phase}`, (plain) => {
      const event = /** @type {PointerEvent} */ (plain);
      if (/touch|pen/.test(event.pointerType)) send("touch", phase, event.pointerId, at(event));
      else asMouse(event);
      last = at(event);
    });
  }
  on("down", (event) => {
    if (event.button === 0) send("press", at(event));
    // A screen reader's click has no pointer to capture.
    const isDrag = event.buttons && !(event.target instanceof HTMLInputElement);
    if (isDrag) main.setPointerCapture(event.pointerId);
  });
  on("move", (event) => {
    const [x, y] = at(event);
    if (event.buttons & 1) send("drag", [x, y]);
    else if (event.buttons) send("pan", [x, y], [x - last[0], y - last[1]]);
    else send("hover", [x, y]);
  });
  on("up", (event) => event.button === 0 && send("release", at(event)));
  on("cancel", () => send("hover", null));
  main.addEventListener("mouseleave", () => send("hover", null));
  // The game says where the focus goes, but only a real press on a field raises a phone's keyboard.
  for (const name of ["mousedown", "contextmenu"]) {
    main.addEventListener(name, (event) => {
      if (!isField(event.target)) event.preventDefault();
    });
  }
  // iOS would follow a tap with a click, on whatever has come under the finger since.
  main.addEventListener("touchend", (event) => {
    if (event.cancelable && !isField(event.target)) event.preventDefault();
  });
  main.addEventListener(
    "wheel",
    (event) => {
      event.preventDefault();
      send("scroll", at(event), -event.deltaY / WHEEL_NOTCH[event.deltaMode]);
    },
    { passive: false },
  );
}

/** @param {Send} send */
function listenToPads(send) {
  const commands = PAD.split(" ");
  let held = "-";
  setInterval(() => {
    const pad = navigator.getGamepads().find((each) => each?.mapping === "standard");
    const [right, down] = pad?.axes ?? [0, 0];
    const isPushed = Math.hypot(right, down) > 0.6;
    const across = right > 0 ? "RIGHT" : "LEFT";
    const way = Math.abs(right) > Math.abs(down) ? across : down > 0 ? "DOWN" : "UP";
    const button = commands[pad?.buttons.findIndex((each) => each.pressed) ?? -1];
    const command = button ?? (isPushed ? way : "-");
    if (command === held) return;
    held = command;
    send("pad_lean", isPushed ? [right, down] : null);
    if (command === "-") send("pad_up");
    else send("pad", command);
  }, 16);
}
