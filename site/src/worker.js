// Runs knightmaze/browser/session.py, away from the page, and lends it the browser.

import * as letters from "./letters.js";
import { DownloadError, fetchSpares, Packs, unpack, zipped } from "./packs.js";
import release from "./release.js";
import { startPython } from "./runtime.js";
import { Storage } from "./storage.js";

/** @typedef {{event: string, details: any[], bell: string}} Message */

const DOWNLOAD_SHARE = 0.85;
const SETTLING_MS = 2000;
const LARGEST_FILE = 256 << 20;

/** @param {...unknown} order */
const tell = (...order) => postMessage([JSON.stringify(order)]);
/** @type {Message[]} */
const early = [];
/** @type {Promise<any>} */
const setup = new Promise((resolve) => {
  self.onmessage = ({ data }) => {
    early.push(data);
    resolve(early[0].details[0]);
  };
});
let bell = "";

/** After the messages that are waiting, with none of a timer's least delay. */
function breathe() {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(0);
  return new Promise((resolve) => {
    port1.onmessage = () => resolve(port1.close());
  });
}

/** @param {import("pyodide").PyodideAPI} python */
function bridgeTo(python) {
  return {
    /** @param {string} message @param {any} bytes */
    post(message, bytes) {
      const data = bytes.toJs();
      postMessage([message, data], { transfer: [data.buffer] });
    },
    width: letters.width,
    text: (/** @type {[string, string, boolean]} */ ...line) => python.toPy(letters.text(...line)),
    shape: (/** @type {[string, number]} */ ...icon) => python.toPy(letters.shape(...icon)),
    /** @param {string} family @param {boolean} isBold @param {string} file */
    add_font(family, isBold, file) {
      letters.addFont(family, isBold, /** @type {any} */ (python.FS.readFile(file)));
    },
    /** @param {string} name @param {any} unzip */
    install(name, unzip) {
      const pack = zipped(name);
      if (pack) unpack(python.FS, unzip(python.toPy(pack)).toJs());
      return Boolean(pack);
    },
    breathe,
    is_rung() {
      const request = new XMLHttpRequest();
      try {
        request.open("GET", bell, false);
        request.send();
        return request.status !== 200;
      } catch {
        return true;
      }
    },
  };
}

async function run() {
  const known = { ...(await setup), libraries: release.libraries };
  tell("running");
  const packs = new Packs(
    (share) => tell("progress", share * DOWNLOAD_SHARE),
    () => {
      if (!known.isWary) tell("shortcut");
      return !known.isWary;
    },
  );
  const { python, isFromSnapshot } = await startPython(packs);
  const { Session } = python.pyimport("knightmaze.browser.session");
  const session = Session(bridgeTo(python), JSON.stringify(known));
  const storage = new Storage(
    `knightmaze ${new URL("..", import.meta.url).pathname}`,
    session.keeper,
    python.toPy,
  );
  tell("progress", 0.95);
  await storage.exchange(false);
  session.begin();

  /** Nothing of this holds up the first frame. */
  async function prepareLaterVisits() {
    await new Promise((resolve) => setTimeout(resolve, SETTLING_MS));
    await fetchSpares();
    tell("downloaded", (await packs.keepUnpacked()) && !isFromSnapshot);
  }
  let isShown = false;

  let timer = 0;
  let isStepDue = false;
  async function stepSoon() {
    if (isStepDue) return;
    isStepDue = true;
    await breathe();
    isStepDue = false;
    clearTimeout(timer);
    timer = setTimeout(stepSoon, session.step() * 1000);
    if (storage.isDue) storage.exchange().then(stepSoon);
    if (!session.has_work) return;
    if (known.canSuspend) {
      session.work.callPromising().then(stepSoon);
      stepSoon();
    } else if (!storage.isSaving) {
      // It would hold up a save, so it waits for that.
      session.work();
      stepSoon();
    }
  }

  let brought = 0;
  /** @param {File[]} files */
  async function bring(files) {
    const folder = `/tmp/brought-${++brought}`;
    python.FS.mkdirTree(folder);
    for (const file of files) {
      const content = await file
        .slice(0, LARGEST_FILE)
        .arrayBuffer()
        .catch(() => null);
      if (content) python.FS.writeFile(`${folder}/${file.name}`, new Uint8Array(content));
    }
    return files.map((file) => `${folder}/${file.name}`);
  }

  /** @param {Message} message */
  async function handle({ event, details, bell: next }) {
    bell = next;
    if (event === "begin") return;
    if (event === "shown" && !isShown) prepareLaterVisits();
    isShown ||= event === "shown";
    session.handle(event, JSON.stringify(event === "files" ? await bring(details) : details));
    stepSoon();
  }
  self.onmessage = ({ data }) => handle(data);
  early.forEach(handle);
  stepSoon();
}

/** @param {unknown} error */
function fail(error) {
  console.error(error);
  const cause = String(error instanceof DownloadError ? error.message : error);
  const isTooOld = error instanceof WebAssembly.CompileError;
  const sort = error instanceof DownloadError ? "download" : isTooOld ? "browser" : "stopped";
  tell("failed", sort, cause.trim().split("\n").pop());
}
self.onunhandledrejection = ({ reason }) => fail(reason);
run().catch(fail);
