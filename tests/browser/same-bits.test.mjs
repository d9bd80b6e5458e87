// Every browser takes the solver through the very states that native code does, under all rules.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, test } from "node:test";
import { REPOSITORY, launchChromium, launchFirefox } from "./support/index.mjs";
import { fixture } from "./support/merge.mjs";
import { useWebKit } from "./support/webkit.mjs";

const MODULE = join(REPOSITORY, "target/wasm/wasm32-unknown-unknown/release/examples/solver_bench.wasm");
const PINNED = ["link-1", "link-101"].map((name) => Number(fixture(`${name}.states.txt`)));

/** Runs in a page. */
function statesHashes(base64) {
  const module = new WebAssembly.Module(Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0)));
  const unused = new Proxy({}, { get: () => () => {} });
  const { exports } = new WebAssembly.Instance(module, new Proxy({}, { get: () => unused }));
  return [0, 1].map((link) => exports.states_hash(link) >>> 0);
}

async function assertPinned(page) {
  assert.deepEqual(await page.evaluate(statesHashes, readFileSync(MODULE, "base64")), PINNED);
}

for (const [name, launch] of [["Chromium", launchChromium], ["Firefox", launchFirefox]]) {
  test(`${name} plays Classic and Orbit through their pinned states`, async (t) => {
    const browser = await launch();
    t.after(() => browser.close());
    await assertPinned(await browser.newPage());
  });
}

describe("WebKit", () => {
  const page = useWebKit();
  test("plays Classic and Orbit through their pinned states", () => assertPinned(page));
});
