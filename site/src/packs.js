// Python and its files come as gzipped packs, so the server need not compress or know any type.

import { loadPyodide } from "./pyodide.js";
import release from "./release.js";

/** @param {string} name */
const address = (name) => new URL(`${name}.pack`, import.meta.url);
const fetchFile = fetch.bind(self);
/** @type {Map<string, Uint8Array>} */
const spares = new Map();

/** @param {string} name @param {(bytes: number) => void} count */
async function download(name, count) {
  const response = await fetchFile(address(name));
  if (!response.ok || !response.body) throw new Error(`${name}.pack: ${response.status}`);
  const counting = new TransformStream({
    transform(chunk, controller) {
      count(chunk.length);
      controller.enqueue(chunk);
    },
  });
  const content = response.body.pipeThrough(counting).pipeThrough(new DecompressionStream("gzip"));
  return new Response(content, { headers: { "content-type": "application/wasm" } });
}

/** A line of JSON gives each file's path and length. Their contents follow.
 * @param {any} files Emscripten's @param {Uint8Array} pack */
export function unpack(files, pack) {
  let at = pack.indexOf(10) + 1;
  for (const [path, length] of JSON.parse(new TextDecoder().decode(pack.subarray(0, at)))) {
    files.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    files.writeFile(path, pack.subarray(at, at + length), { canOwn: true });
    at += length;
  }
}

/** @param {(share: number) => void} progress */
export async function startPython(progress) {
  const total = Object.values(release.first).reduce((sum, size) => sum + size);
  let done = 0;
  const packs = Object.fromEntries(
    Object.keys(release.first).map((name) => [
      name,
      download(name, (bytes) => {
        done += bytes;
        progress(done / total);
      }),
    ]),
  );
  const [stdlib, glue, ...libraries] = ["stdlib", "glue", "libraries", "game"].map(async (name) =>
    (await packs[name]).arrayBuffer(),
  );
  // Pyodide asks for these two by name, and takes them from nowhere else.
  self.fetch = async (url) =>
    String(url).endsWith(".wasm") ? packs.wasm : new Response(await stdlib);
  const starting = glue.then(async (code) => {
    const script = URL.createObjectURL(new Blob([code], { type: "text/javascript" }));
    return loadPyodide({
      indexURL: new URL(".", import.meta.url).href,
      createPyodideModule: (await import(script)).default,
      lockFileContents: /** @type {any} */ (release.lock),
      env: { KNIGHTMAZE_HOME: "/progress" },
    });
  });
  const [python, contents] = await Promise.all([
    starting,
    Promise.all(libraries),
    stdlib,
    packs.wasm,
  ]);
  for (const content of contents) unpack(python.FS, new Uint8Array(content));
  return python;
}

/** So that an export needs no network later, nor a release that has since been replaced. */
export async function fetchSpares() {
  for (const name of release.later) {
    const response = await fetchFile(address(name)).catch(() => null);
    const content = response?.ok && (await response.arrayBuffer().catch(() => null));
    if (content) spares.set(name, new Uint8Array(content));
  }
}

/** At once, since an import cannot wait. @param {string} name */
export function zipped(name) {
  if (spares.has(name)) return spares.get(name);
  const request = new XMLHttpRequest();
  request.open("GET", address(name), false);
  request.responseType = "arraybuffer";
  try {
    request.send();
  } catch {
    return undefined;
  }
  return request.status === 200 ? new Uint8Array(request.response) : undefined;
}
