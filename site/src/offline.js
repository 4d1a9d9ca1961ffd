// The service worker. A release is kept whole or not at all, and then the one before it goes.

const scope = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const RELEASE = "{release}";
const FILES = "{files}".split(" ");
const EXTRAS = "{extras}".split(" ");
// Other copies of the game may share this origin.
const FAMILY = `knightmaze ${scope.registration.scope} `;
const CACHE = FAMILY + RELEASE;

async function keep() {
  const page = await fetch("index.html", { cache: "no-cache" });
  if (!(await page.clone().text()).includes(RELEASE)) throw new Error("The site is changing.");
  const cache = await caches.open(CACHE);
  // These names never change their contents, so what the page has fetched is not fetched again.
  // The browser may also have cached a failure, from a moment when the site was half uploaded.
  /** @param {RequestCache} way */
  const addAll = (way) => cache.addAll(FILES.map((file) => new Request(file, { cache: way })));
  await addAll("force-cache").catch(() => addAll("reload"));
  // These are kept only if this visit has needed them.
  const asFetched = /** @type {const} */ ({ cache: "only-if-cached", mode: "same-origin" });
  await Promise.allSettled(EXTRAS.map((file) => cache.add(new Request(file, asFetched))));
  await cache.add(new Request("manifest.webmanifest", { cache: "no-cache" }));
  // A copy, since some servers redirect index.html, and a redirected answer cannot be a page.
  await cache.put("./", new Response(page.body, page));
  await scope.skipWaiting();
}

async function dropOlder() {
  for (const name of await caches.keys()) {
    if (name.startsWith(FAMILY) && name !== CACHE) await caches.delete(name);
  }
  await scope.clients.claim();
}

/** @param {Request} request */
async function answer(request) {
  const cache = await caches.open(CACHE);
  const address = request.url.split(/[?#]/)[0].replace(/index\.html$/, "");
  const kept = await cache.match(address, { ignoreVary: true });
  // packs.js asks in this way for a pack that it could not read.
  const isDoubted = request.cache === "reload" && address.endsWith(".pack");
  if (kept && !isDoubted) return kept;
  const response = await fetch(request);
  if (response.ok && address.includes(RELEASE)) cache.put(address, response.clone());
  return response;
}

scope.addEventListener("install", (event) => event.waitUntil(keep()));
scope.addEventListener("activate", (event) => event.waitUntil(dropOlder()));
scope.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
