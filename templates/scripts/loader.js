// Fetches and starts one program. It follows wasm-bindgen's bindings in the same module, so a page
// with several programs runs it several times. The first of them also prepares the page, and
// one that is only ever fetched by another is built without that part.

/** @type {ProgramExports} The bindings call into this. */
let wasm;

const script = import.meta.url;
const root = () => new URL("..", script);

/** @param {string} selector */
const all = (selector) => /** @type {HTMLMetaElement[]} */ ([...document.querySelectorAll(selector)]);

/** @param {HTMLMetaElement} meta */
const linked = (meta) => new URL(meta.content, location.href).href;

/** @type {Promise<ServiceWorkerRegistration>} */
let registered;

/**
 * Has the service worker keep a file. This fails on plain HTTP, in a sandboxed frame or with
 * storage blocked. The page works all the same, though not offline.
 * @param {string} url
 */
const keepOffline = async (url) => {
  try {
    const { installing, waiting, active } = await (registered ??= navigator.serviceWorker.register(root() + "sw.js"));
    (installing ?? waiting ?? active)?.postMessage(url);
  } catch {
    // See above.
  }
};

/**
 * Copies, once, what was stored before each site on an origin had keys of its own.
 * @param {string} prefix
 */
const inheritStorage = (prefix) => {
  try {
    if (localStorage[prefix]) return;
    for (const key of Object.keys(localStorage)) {
      if (key.startsWith("accretion.")) localStorage[prefix + key.slice(10)] ??= localStorage[key];
    }
    localStorage[prefix] = 1;
  } catch {
    // Storage is blocked or full. The next visit carries on.
  }
};

/** @type {string | undefined} The first program whose `data-instead` pattern the address matches. */
let instead;

if (MAY_BE_FIRST && !document.documentElement.dataset.storage) {
  inheritStorage((document.documentElement.dataset.storage = `accretion:${all("meta[name=storage]")[0]?.content ?? root().pathname}:`));
  const onDemand = all('meta[name^="later:"]');
  for (const type of ["later", "visibilitychange"]) {
    document.addEventListener(type, () => [script, ...onDemand.map(linked)].map(keepOffline));
  }
  const choose = () =>
    all("[data-instead]").filter(({ dataset }) => (location.search + location.hash).match(/** @type {string} */ (dataset.instead))).map(linked)[0];
  instead = choose();
  addEventListener("hashchange", () => choose() === instead || location.reload());
}

try {
  if (MAY_BE_FIRST && instead) {
    await import(instead);
  } else {
    // Streaming would save little on so small a file, and fails if the host's MIME type is wrong.
    const response = await fetch(new URL(WASM_FILE, script));
    const program = await WebAssembly.instantiate(await response.arrayBuffer(), __wbg_get_imports());
    wasm = /** @type {ProgramExports} */ (program.instance.exports);
    wasm.__wbindgen_start();
  }
  if (MAY_BE_FIRST) keepOffline(instead ?? script);
} catch (error) {
  // A game that is running can do without the program that was to join it.
  if (!all("[data-game]:not([data-state=loading])")[0]) {
    for (const notice of all("[data-loading],[data-load-failed]")) notice.hidden = notice.matches("[data-loading]");
  }
  if (!MAY_BE_FIRST || !instead) throw error;
  console.warn(error);
}
