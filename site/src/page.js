// The page around the game: it starts the worker, passes input to it and does what it orders.

import { historyOrders, whereabouts } from "./address.js";
import { Painter } from "./gl.js";
import { listen } from "./input.js";
import { worker, workerFailure } from "./launch.js";
import { Mirror } from "./mirror.js";
import * as outside from "./outside.js";
import * as shortcut from "./shortcut.js";

/** @param {string} selector */
const find = (selector) => /** @type {HTMLElement} */ (document.querySelector(selector));
const main = find("main");
const canvas = /** @type {HTMLCanvasElement} */ (find("canvas"));

/** @type {(sort: string, cause?: string) => void} index.html has it, and the sentences */
const trouble = /** @type {any} */ (window).trouble;
const SLOW_MS = 45_000;

/** @returns {[number[], number[]]} in points, and in the screen's own pixels */
function size() {
  const { width, height } = main.getBoundingClientRect();
  const points = [Math.max(width, 1), Math.max(height, 1)];
  return [points, points.map((side) => Math.max(Math.round(side * devicePixelRatio), 1))];
}

function start() {
  const needs = ["WebAssembly", "Worker", "OffscreenCanvas", "BroadcastChannel"];
  const lacking = needs.find((name) => !(name in window));
  if (lacking) return trouble("lacking", lacking);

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

  /** @type {Painter | undefined} */
  let painter;
  const mirror = new Mirror(send);

  let [hasFailed, hasBegun, slow] = [false, false, 0];

  /** @param {string} sort @param {string} cause */
  function fail(sort, cause) {
    if (hasFailed) return;
    hasFailed = true;
    clearTimeout(slow);
    if (!hasBegun && sort === "stopped" && shortcut.wasTaken()) return location.reload();
    shortcut.absolve();
    trouble(sort, cause);
  }

  /** @param {number} share */
  function progress(share) {
    if (hasFailed) return;
    find("progress").setAttribute("value", String(share));
    find("#splash").className = "";
    find("#trouble").textContent = "";
    clearTimeout(slow);
    slow = setTimeout(() => trouble("slow"), SLOW_MS);
  }

  /** @type {Record<string, (...details: any[]) => unknown>} */
  const orders = {
    ...outside.orders(send),
    // Only now, since a worker cannot load while the page is busy.
    running() {
      const gl = canvas.getContext("webgl2", { alpha: false, antialias: false, depth: false });
      if (!gl) {
        worker.terminate();
        return fail("lacking", "WebGL 2");
      }
      painter = new Painter(gl, () => send("redraw"));
      painter.warmUp();
    },
    progress,
    shortcut: shortcut.take,
    downloaded(isSnapshotDue) {
      outside.keepOffline();
      if (isSnapshotDue) shortcut.makeSnapshot();
    },
    history: historyOrders(send),
    failed: fail,
    error: (log) => console.error(log),
    frame(calls, data) {
      requestAnimationFrame(() => send("shown"));
      try {
        painter?.paint(calls, data);
      } catch (error) {
        console.error(error);
        fail("browser", String(error).split("\n")[0]);
      }
      if (hasBegun || hasFailed) return;
      hasBegun = true;
      clearTimeout(slow);
      shortcut.absolve();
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
  workerFailure.then((message) => fail(message ? "stopped" : "download", message ?? "worker.js"));

  let known = size();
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

  progress(0);
  const isTouched = matchMedia("(pointer: coarse)").matches;
  send("begin", {
    size: known,
    site: location.href.split(/[?#]/)[0],
    whereabouts: whereabouts(),
    languages: navigator.languages,
    canSuspend,
    isWary: shortcut.isDoubted(),
    isTouched,
    canShare: "share" in navigator && isTouched,
    canFillScreen: Boolean(document.fullscreenEnabled),
    prefersStillness: matchMedia("(prefers-reduced-motion)").matches,
  });
}

start();
