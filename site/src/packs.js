// Python and its files come as xz packs, so the server need not compress or know any type.
// Unpacking them is slow, so what the start needs is kept unpacked, with the offline copy.

import release from "./release.js";
import { XzReadableStream } from "./xz.js";

/** @type {Record<string, string>} */
const TYPES = { wasm: "application/wasm", glue: "text/javascript" };
const SILENCE_MS = 20_000;

/** @param {string} name */
const address = (name) => new URL(`${name}.pack`, import.meta.url);
const fetchFile = fetch.bind(self);
/** @type {Map<string, Uint8Array>} */
const spares = new Map();
const [, scope, folder] = /** @type {string[]} */ (import.meta.url.match(/(.*\/)(.*)\//));
/** offline.js keeps this release in the same cache, and drops it when another comes. */
const cache = (async () => caches.open(`knightmaze ${scope} ${folder}`))().catch(() => null);

export class DownloadError extends Error {}

/** If there is no room, the next start is only slower.
 * @param {string} name @param {BufferSource} content */
export async function keep(name, content) {
  const response = new Response(content, { headers: { "content-type": TYPES[name] ?? "" } });
  const putting = (await cache)?.put(new URL(name, import.meta.url), response);
  return Boolean(await putting?.then(() => true).catch(() => false));
}

/** @param {string} name @param {(bytes: number) => void} count @param {RequestCache} way */
async function download(name, count, way) {
  const [stopper, chunks] = [new AbortController(), /** @type {BlobPart[]} */ ([])];
  let [timer, size] = [0, 0];
  function expectMore() {
    clearTimeout(timer);
    timer = setTimeout(() => stopper.abort(), SILENCE_MS);
  }
  try {
    expectMore();
    const response = await fetchFile(address(name), { signal: stopper.signal, cache: way });
    if (!response.ok || !response.body) throw new Error(String(response.status));
    const reader = response.body.getReader();
    for (let part = await reader.read(); !part.done; part = await reader.read()) {
      expectMore();
      chunks.push(part.value);
      size += part.value.length;
      count(size);
    }
  } finally {
    clearTimeout(timer);
  }
  if (size !== release.sizes[name]) throw new Error("cut short");
  return new Blob(chunks);
}

export class Packs {
  /** @type {Record<string, number>} */
  #done = {};
  #progress;
  #shortcut;
  /** @type {Map<string, ArrayBuffer>} */
  #fresh = new Map();

  /** @param {(share: number) => void} progress
   * @param {() => boolean} shortcut asked before anything that was kept unpacked is used */
  constructor(progress, shortcut) {
    this.#progress = progress;
    this.#shortcut = shortcut;
  }

  /** @param {string} name @returns {Promise<ArrayBuffer | undefined>} */
  async kept(name) {
    try {
      const response = await (await cache)?.match(new URL(name, import.meta.url));
      if (!response || !this.#shortcut()) return undefined;
      const content = await response.arrayBuffer();
      this.#count(name, release.sizes[name]);
      return content;
    } catch {
      return undefined;
    }
  }

  /** A browser keeps its compiled form of code only if that comes from an address.
   * @template T @param {string} name
   * @param {(address: string) => Promise<T>} load @returns {Promise<T>} */
  async code(name, load) {
    const place = new URL(name, import.meta.url);
    const isKept = await (await cache)?.match(place).catch(() => null);
    // It is the service worker that answers there, and a forced reload passes that by.
    const loaded = isKept && this.#shortcut() && (await load(place.href).catch(() => null));
    if (loaded) this.#count(name, release.sizes[name]);
    if (loaded) return loaded;
    return load(URL.createObjectURL(new Blob([await this.open(name)], { type: TYPES[name] })));
  }

  /** @param {string} name */
  async open(name) {
    const ready = await this.kept(name);
    // The browser may have cached a bad copy, so a second try passes that by.
    return ready ?? this.#fetch(name, "default").catch(() => this.#fetch(name, "reload"));
  }

  /** @param {string} name @param {RequestCache} way */
  async #fetch(name, way) {
    try {
      const pack = await download(name, (bytes) => this.#count(name, bytes), way);
      const content = await new Response(new XzReadableStream(pack.stream())).arrayBuffer();
      this.#fresh.set(name, content);
      return content;
    } catch (error) {
      throw new DownloadError(`${name}.pack: ${/** @type {Error} */ (error).message}`);
    }
  }

  /** @returns {Promise<boolean>} whether all could be kept */
  async keepUnpacked() {
    const kept = await Promise.all([...this.#fresh].map(([name, content]) => keep(name, content)));
    this.#fresh.clear();
    return kept.every(Boolean);
  }

  /** @param {string} name @param {number} bytes so far */
  #count(name, bytes) {
    /** @param {Record<string, number>} sizes */
    const sum = (sizes) => release.first.reduce((sum, each) => sum + (sizes[each] ?? 0), 0);
    this.#done[name] = bytes;
    this.#progress(sum(this.#done) / sum(release.sizes));
  }
}

/** A line of JSON gives each file's path and length. Their contents follow.
 * @param {any} files Emscripten's @param {Uint8Array} pack
 * @param {string} ending of the paths that are wanted @returns {string[]} those paths */
export function unpack(files, pack, ending = "") {
  let at = pack.indexOf(10) + 1;
  /** @type {[string, number][]} */
  const index = JSON.parse(new TextDecoder().decode(pack.subarray(0, at)));
  const [paths, folders] = [/** @type {string[]} */ ([]), new Set()];
  for (const [path, length] of index) {
    at += length;
    if (!path.endsWith(ending)) continue;
    const folder = path.slice(0, path.lastIndexOf("/"));
    if (!folders.has(folder)) files.mkdirTree(folder);
    folders.add(folder);
    files.writeFile(path, pack.subarray(at - length, at), { canOwn: true });
    paths.push(path);
  }
  return paths;
}

/** So that an export needs no network later, nor a release that has since been replaced. */
export async function fetchSpares() {
  for (const name of release.later) {
    const pack = await download(name, () => {}, "default").catch(() => null);
    if (pack) spares.set(name, new Uint8Array(await pack.arrayBuffer()));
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
  const isWhole = request.status === 200 && request.response?.byteLength === release.sizes[name];
  return isWhole ? new Uint8Array(request.response) : undefined;
}
