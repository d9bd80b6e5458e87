// Keeps each page that was visited, with all that it loads, for use offline.
//
// Pages come from the host whenever it answers well and soon, so a deployment shows at once. Assets
// are named by their bytes, so a page can only ever get its own. Nothing here depends on the build.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const ROOT = worker.registration.scope;
const ASSETS = ROOT + "assets/";

/** How long a page that is stored waits for the host, in milliseconds. */
const PATIENCE = 2000;

/** Marks a second try at an asset, which is left to the browser so that it can report the cause. */
const RETRY = "?retry";

/** What marks the name of an asset. */
const HASH = /\.[\da-f]{10}\./;

/** How a page, a stylesheet and a script name the assets that they load at once. Of a page's, only some kinds. */
const LOADED = /(?: (?:href|src)="[./]*assets\/|url\(["`])([^"`]+\.[\da-f]{10}\.(?:css|js|svg|wasm|\w+(?="\))))/gi;

/** How a page names those that it loads on demand. */
const ON_DEMAND = /"later:[^>]*assets\/([^"]+)/g;

/**
 * One name for a page, whatever its query.
 * @param {string} url
 */
const plain = (url) => url.replace(/(index\.html)?([?#].*)?$/, "");

/**
 * One name for all the versions of a file.
 * @param {string} url
 */
const cacheName = (url) => url.replace(HASH, ".");

/** @type {(text: string, pattern: RegExp) => string[]} */
const assetsIn = (text, pattern) => [...text.matchAll(pattern)].map(([, name]) => ASSETS + name);

/** @param {Response} response */
const textOf = (response) => response.clone().text();

/**
 * Goes past the browser's own cache, where a request would wait behind an earlier one that stalled.
 * It gives up in the end, since a browser has only six connections to a host.
 * @param {RequestInfo} request
 */
const fetchAfresh = (request) => fetch(request, { cache: "reload", signal: AbortSignal.timeout(20_000) });

/**
 * Spares a second download of what a page has just loaded. A stale copy will do, but not an error.
 * @param {string} url
 */
const fetchAnyCopy = (url) => fetch(url, { cache: "force-cache" }).then((copy) => (copy.ok ? copy : fetchAfresh(url)));

/**
 * Stores a file in a cache of its own with all that it loads, and drops what its last version
 * loaded, unless a `visit` has fallen back on that. The file itself goes in last, so a download
 * that is cut short leaves that version whole.
 * @param {string} url
 * @param {Response} [response]
 * @param {{ fellBack: boolean }} [visit]
 * @param {boolean} [withoutWasm]
 */
const keep = async (url, response, visit, withoutWasm) => {
  const cache = await caches.open(cacheName(url));
  const needed = new Set();
  /** @type {(url: string, response?: Response) => Promise<void>} */
  const store = async (url, response) => {
    if (needed.has(url) || (withoutWasm && url.endsWith("wasm"))) return;
    needed.add(url);
    response ??= (await caches.match(url)) ?? (await (visit ? fetchAfresh : fetchAnyCopy)(url));
    if (!response.ok) throw response;
    const text = await textOf(response);
    const assets = assetsIn(text, LOADED);
    // Whoever has had one of a page's on-demand files gets all of each new version's.
    const onDemand = visit ? assetsIn(text, ON_DEMAND) : [];
    for (const asset of onDemand) if (await caches.has(cacheName(asset))) assets.push(...onDemand);
    await Promise.all(assets.map((asset) => store(asset)));
    await cache.put(url, response);
  };
  await store(url, response);
  if (!visit?.fellBack) for (const key of await cache.keys()) if (!needed.has(key.url)) await cache.delete(key);
};

const ignore = () => {};

/**
 * A page that begins as its stored copy does, and unlike it never ends.
 * @type {(text: string, stored: string) => boolean}
 */
const isCutShort = (text, stored) =>
  stored.startsWith(text.slice(0, 99)) && stored.includes("</html>") && !text.includes("</html>");

/**
 * Neither a file that the site lacks nor a full disk may hold a deployment back for good.
 * @param {{ status: number }} cause
 */
const isTheHostsFault = (cause) => cause.status > 499 || cause instanceof TypeError;

/**
 * The host's page, or the stored one if the host cannot deliver it, assets and all, in time. A late
 * one is still kept for the next visit.
 * @param {FetchEvent} event
 * @param {string} url
 */
const newestPage = async (event, url) => {
  const stored = await caches.match(url);
  const visit = { fellBack: false };
  const download = async () => {
    const response = await (stored ? fetchAfresh(event.request) : fetch(event.request, { cache: "no-cache" }));
    const [text, before] = stored ? await Promise.all([response, stored].map(textOf)) : [];
    if (stored && (response.status > 499 || (response.ok && isCutShort(text, before)))) throw response;
    if (response.ok) {
      const kept = keep(url, response.clone(), visit);
      event.waitUntil(kept.catch(ignore));
      if (text !== before) await kept.catch((cause) => isTheHostsFault(cause) && Promise.reject(cause));
    }
    return response;
  };
  const fresh = download();
  event.waitUntil(fresh.catch(ignore));
  if (!stored) return fresh;
  const timeUp = new Promise((_, reject) => setTimeout(reject, PATIENCE));
  return Promise.race([fresh, timeUp]).catch(() => ((visit.fellBack = true), stored));
};

// A page asks for an asset to be kept by sending its URL. They take turns, and so one connection.
let asked = Promise.resolve();
worker.addEventListener("message", (event) => event.waitUntil((asked = asked.then(() => keep(event.data)).catch(ignore))));

// The first page was loaded before there was a worker to see it. Its address may have had another
// program run in place of its own, so the wasm is left to whichever ran to ask for.
worker.addEventListener("install", (event) => {
  const keepOpenPages = async () => {
    for (const { url } of await worker.clients.matchAll({ includeUncontrolled: true })) {
      if (url.startsWith(ROOT)) await keep(plain(url), undefined, undefined, url !== plain(url)).catch(ignore);
    }
    await asked;
    await worker.skipWaiting();
  };
  event.waitUntil(keepOpenPages());
});

worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const url = plain(request.url);
  const download = async () => {
    const response = await fetch(request);
    if (response.ok) event.waitUntil(keep(url, response.clone()).catch(ignore));
    return response;
  };
  if (request.mode === "navigate" && request.method === "GET" && url.endsWith("/")) {
    event.respondWith(newestPage(event, url));
  } else if (url.startsWith(ASSETS) && HASH.test(url) && !request.url.endsWith(RETRY)) {
    const retry = () => Response.redirect(url + RETRY);
    event.respondWith(caches.match(url).then((response) => response ?? download()).catch(retry));
  }
});
