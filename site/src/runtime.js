// Starts Python: plainly, or from a snapshot of its memory in which the game is already imported.
//
// Pyodide's snapshots are experimental, and know nothing of numpy's compiled part. So that is
// linked before Python starts, which puts it at the same addresses each time.

import "./webkit.js";
import { keep, unpack } from "./packs.js";
import { loadPyodide } from "./pyodide.js";
import release from "./release.js";

/** @typedef {import("./packs.js").Packs} Packs */
/** @typedef {import("pyodide").PyodideAPI} Python */

/** What Pyodide links in depends on JSPI, which an upgrade of the browser may bring. */
const SNAPSHOT = `snapshot?${"Suspending" in WebAssembly}`;

/** @param {Packs} packs @param {boolean} isForSnapshot whether one is to be made of it */
export async function startPython(packs, isForSnapshot = false) {
  const runtime = Promise.all([
    packs.code("glue", (address) => import(address)),
    // Pyodide would wait for ever if it could not compile this itself.
    packs.code("wasm", (address) => WebAssembly.compileStreaming(fetch(address))),
    packs.open("stdlib"),
  ]);
  const reading = isForSnapshot ? undefined : packs.kept(SNAPSHOT);
  // These download last, and Python starts meanwhile.
  const rest = Promise.all(
    ["libraries", "game"].map(
      async (name) => (await packs.kept(name)) ?? runtime.then(() => packs.open(name)),
    ),
  );
  rest.catch(() => {});
  const [{ default: createModule }, compiled, stdlib] = await runtime;
  const memory = await reading;
  const early = isForSnapshot || memory ? await rest : [];

  // Pyodide asks for its two big files by name, and takes them from nowhere else.
  self.fetch = async (url) => new Response(String(url).endsWith(".zip") ? stdlib : "");
  /** @type {Python} */
  const python = await new Promise((resolve, reject) => {
    WebAssembly.instantiateStreaming = async (_, imports) => {
      const instantiating = WebAssembly.instantiate(compiled, imports);
      instantiating.catch(reject);
      return { instance: await instantiating, module: compiled };
    };
    loadPyodide({
      indexURL: new URL(".", import.meta.url).href,
      createPyodideModule: (settings) => createModule(linking(settings, early, memory)),
      lockFileContents: /** @type {any} */ (release.lock),
      env: { KNIGHTMAZE_HOME: "/progress" },
      ...{ _makeSnapshot: isForSnapshot, _loadSnapshot: memory },
    }).then(resolve, reject);
  });
  for (const pack of await rest) unpack(python.FS, new Uint8Array(pack));
  python.runPython("import gc; gc.disable()");
  return { python, isFromSnapshot: Boolean(memory) };
}

/** @param {any} module Emscripten's settings, which it then fills in
 * @param {ArrayBuffer[]} packs @param {ArrayBuffer | undefined} memory */
function linking(module, packs, memory) {
  module.onRuntimeInitialized = () => {
    for (const path of packs.flatMap((pack) => unpack(module.FS, new Uint8Array(pack), ".so"))) {
      module.loadDynamicLibrary(path, { global: false, nodelete: true }, {});
    }
    // Pyodide does not make room for a snapshot (its issue 6254).
    if (memory && memory.byteLength > module.HEAP8.length) module.growMemory(memory.byteLength);
  };
  return module;
}

/** In a worker of its own. @param {Packs} packs */
export async function keepSnapshot(packs) {
  const { python } = await startPython(packs, true);
  python.runPython("from knightmaze.browser.warming import warm_up; warm_up()");
  await keep(SNAPSHOT, /** @type {any} */ (python).makeMemorySnapshot());
}
