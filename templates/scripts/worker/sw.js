// Keeps each page that was visited, with all that it loads, for use offline.
//
// Pages come from the network whenever there is one, so a deployment shows at once. Assets are
// named by their bytes, so a page can only ever get its own. Nothing here depends on the build.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const ROOT = worker.registration.scope;

/** What marks the name of an asset. */
const HASH = /\.[\da-f]{10}\./;

/** How a page, a stylesheet and a script name the assets that they load at once. */
const LOADED = /(?: (?:href|src)="[./]*assets\/|url\(["`])([^"`]+\.[\da-f]{10}\.(?:css|js|svg|wasm))/gi;

/**
 * One name for a page, whatever its query.
 * @param {string} url
 */
const plain = (url) => url.replace(/(index\.html)?([?#].*)?$/, "");

/**
 * Any copy of an asset will do, even one that the browser's own cache thinks stale.
 * @param {string} url
 */
const anyCopy = async (url) => (await caches.match(url)) ?? fetch(url, { cache: "force-cache" });

/**
 * Stores a file in a cache of its own with all that it loads, and drops what its last version
 * loaded. The file itself goes in last, so a download that is cut short leaves that version whole.
 * @param {string} url
 * @param {Response} response
 */
const keep = async (url, response) => {
  const cache = await caches.open(url.replace(HASH, "."));
  const needed = new Set();
  /** @type {(url: string, response: Response) => Promise<void>} */
  const store = async (url, response) => {
    if (!response.ok) throw url;
    needed.add(url);
    for (const [, name] of (await response.clone().text()).matchAll(LOADED)) {
      const asset = ROOT + "assets/" + name;
      if (!needed.has(asset)) await store(asset, await anyCopy(asset));
    }
    await cache.put(url, response);
  };
  await store(url, response);
  for (const key of await cache.keys()) if (!needed.has(key.url)) await cache.delete(key);
};

// The first page was loaded before there was a worker to see it.
worker.addEventListener("install", (event) => {
  const keepOpenPages = async () => {
    for (const { url } of await worker.clients.matchAll({ includeUncontrolled: true })) {
      const page = plain(url);
      if (page.startsWith(ROOT)) await keep(page, await anyCopy(page)).catch(() => {});
    }
    await worker.skipWaiting();
  };
  event.waitUntil(keepOpenPages());
});

worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const url = plain(request.url);
  /** @param {RequestCache} cache */
  const download = async (cache) => {
    const response = await fetch(request, { cache });
    if (response.ok) event.waitUntil(keep(url, response.clone()).catch(() => {}));
    return response;
  };
  const stored = () => caches.match(url);
  if (request.mode === "navigate" && request.method === "GET" && url.endsWith("/")) {
    event.respondWith(download("no-cache").catch(async () => (await stored()) ?? Response.error()));
  } else if (url.startsWith(ROOT + "assets/") && HASH.test(url)) {
    event.respondWith(stored().then((response) => response ?? download("default")));
  }
});
