// What a first visit costs after gzip, counted from what a browser really asks the host for.

import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { DIST, serve, until, useSite } from "./support/index.mjs";

/** In bytes. `code` is wasm and JavaScript, the service worker included. */
const BUDGETS = {
  "": { code: 36_000, total: 80_000 },
  "?mode=orbit": { code: 40_000 },
  "?puzzle=1": { code: 40_000 },
  "how-it-is-built/": { total: 120_000 },
  "disc/": { code: 45_000 },
  "devastation/": { code: 36_000 },
};

const site = useSite();
const gzipped = (path) => gzipSync(readFileSync(join(DIST, path)), { level: 9 }).length;

for (const [path, budgets] of Object.entries(BUDGETS)) {
  test(`/${path} is within its budget`, async (t) => {
    // A page that closes has its worker fetch the rest, which must not count against the next.
    const host = await serve();
    t.signal.addEventListener("abort", host.close);
    const page = await site.open(t, host.url + path, { serviceWorkers: "allow" });
    await until(() => host.requests.some((file) => file.endsWith(".wasm")));
    // The worker is registered only once the program has started.
    await page.evaluate(() => navigator.serviceWorker.ready);
    // A browser without a window may not ask for these.
    const extras = await page.$$eval('link[rel="icon"], link[rel="manifest"]', (links) => links.map((link) => link.href));
    const total = [...new Set([...host.requests, ...extras.map((url) => url.slice(host.url.length))])];
    const loaded = { total, code: total.filter((file) => /\.(js|wasm)$/.test(file)) };

    const over = [];
    for (const [part, budget] of Object.entries(budgets)) {
      const weight = loaded[part].reduce((sum, file) => sum + gzipped(file), 0);
      t.diagnostic(`${part}: ${weight} of ${budget} bytes`);
      if (weight > budget) over.push(`${part} is ${weight - budget} bytes over ${budget}`);
    }
    assert.deepEqual(over, []);
  });
}

test("so is the article's figure that comes separately", (t) => {
  const files = readdirSync(join(DIST, "assets")).filter((name) => /^netcode\..*(js|wasm)$/.test(name));
  const weight = files.reduce((sum, name) => sum + gzipped(`assets/${name}`), 0);
  t.diagnostic(`code: ${weight} bytes`);
  assert.ok(files.length === 2 && weight <= 30_000);
});

test("no program carries the text of a panic, or the path of a source file", () => {
  const modules = readdirSync(join(DIST, "assets")).filter((name) => name.endsWith(".wasm"));
  assert.ok(modules.length >= 5);
  for (const name of modules) {
    const text = readFileSync(join(DIST, "assets", name), "latin1");
    assert.deepEqual(text.match(/[ -~]*(\w\.rs\b|assertion|attempt to|called `|overflow(?!ed)|out of bounds|index )[ -~]*/g), null, name);
  }
});
