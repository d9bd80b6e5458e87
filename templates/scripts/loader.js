// Fetches and starts one program. It follows wasm-bindgen's bindings in the same module.

/** @type {ProgramExports} The bindings call into this. */
let wasm;

try {
  // Streaming would save little on so small a file, and fails if the host's MIME type is wrong.
  const response = await fetch(new URL(WASM_FILE, import.meta.url));
  const program = await WebAssembly.instantiate(await response.arrayBuffer(), __wbg_get_imports());
  wasm = /** @type {ProgramExports} */ (program.instance.exports);
  wasm.__wbindgen_start();
} catch (error) {
  for (const notice of document.querySelectorAll("[data-loading],[data-load-failed]")) {
    notice.toggleAttribute("hidden", notice.matches("[data-loading]"));
  }
  throw error;
}

// This fails on plain HTTP, in a sandboxed frame or with storage blocked. The page works all the
// same, though not offline.
(async () => navigator.serviceWorker.register(new URL("../sw.js", import.meta.url)))().catch(() => {});
