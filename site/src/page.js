// The page around the game: it starts the worker, passes input to it and does what it orders.

import { historyOrders, whereabouts } from "./address.js";
import { Painter } from "./gl.js";
import { listen } from "./input.js";
import { Mirror } from "./mirror.js";
import * as outside from "./outside.js";

/** @param {string} selector */
const find = (selector) => /** @type {HTMLElement} */ (document.querySelector(selector));
const main = find("main");
const canvas = /** @type {HTMLCanvasElement} */ (find("canvas"));

/** @param {string} sentence */
function stop(sentence) {
  Object.assign(find("#splash"), { hidden: false, className: "stopped" });
  find("#trouble").textContent = sentence;
}

/** @returns {[number[], number[]]} in points, and in the screen's own pixels */
function size() {
  const { width, height } = main.getBoundingClientRect();
  const points = [Math.max(width, 1), Math.max(height, 1)];
  return [points, points.map((side) => Math.max(Math.round(side * devicePixelRatio), 1))];
}

function start() {
  const needs = ["WebAssembly", "Worker", "OffscreenCanvas", "DecompressionStream"];
  const lacking = needs.find((name) => !(name in window));
  if (lacking) return stop(`knightmaze needs ${lacking}, which this browser lacks or has off.`);

  const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  const gl = canvas.getContext("webgl2", { alpha: false, antialias: false, depth: false });
  if (!gl) {
    worker.terminate();
    return stop("knightmaze needs WebGL 2, which this browser lacks or has off.");
  }
  const canSuspend = "Suspending" in WebAssembly;
  let sent = 0;
  // A busy worker hears no message, but it can see that this address has been revoked.
  let bell = "";

  /** @type {import("./input.js").Send} */
  function send(event, ...details) {
    const isInput = event !== "hover" && event !== "shown";
    if (isInput && !canSuspend) {
      URL.revokeObjectURL(bell);
      bell = URL.createObjectURL(new Blob());
    }
    if (isInput && event !== "begin") sent += 1;
    if (isInput) main.classList.add("behind");
    worker.postMessage({ event, details, bell });
  }

  const painter = new Painter(gl, () => send("redraw"));
  const mirror = new Mirror(send);

  /** @type {Record<string, (...details: any[]) => unknown>} */
  const orders = {
    ...outside.orders(send),
    progress: (share) => find("progress").setAttribute("value", share),
    downloaded: outside.keepOffline,
    history: historyOrders(send),
    failed: stop,
    error: (log) => console.error(log),
    frame(calls, data) {
      requestAnimationFrame(() => send("shown"));
      painter.paint(calls, data);
      find("#splash").hidden = true;
    },
    mirror(frame, heard, isAtRest) {
      // The tests wait on this class.
      main.classList.toggle("behind", heard !== sent || !isAtRest);
      mirror.show(frame, heard === sent);
    },
  };
  worker.onmessage = ({ data: [message, data] }) => {
    const [order, ...details] = JSON.parse(message);
    orders[order](...details, data);
  };
  worker.onerror = (error) => {
    stop(`knightmaze could not start: reload, or try a newer browser. ${error.message ?? ""}`);
  };

  let known = size();
  send("begin", {
    size: known,
    site: location.href.split(/[?#]/)[0],
    whereabouts: whereabouts(),
    languages: navigator.languages,
    canSuspend,
    canShare: "share" in navigator && matchMedia("(pointer: coarse)").matches,
    prefersStillness: matchMedia("(prefers-reduced-motion)").matches,
  });
  function resize() {
    if (String(size()) === String(known)) return;
    known = size();
    send("resize", ...known);
  }
  // Moving to a denser screen changes the pixels and not the points.
  (function watchDensity() {
    const density = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    density.addEventListener("change", watchDensity, { once: true });
    resize();
  })();
  new ResizeObserver(resize).observe(main);
  listen(main, send);
  outside.onRenewal(() => send("renewed"));
}

start();
