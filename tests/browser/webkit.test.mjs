// Every page in WebKit, with real keys, a real mouse and its own clock.

import assert from "node:assert/strict";
import { test } from "node:test";
import { pagesOfSite, serve, until } from "./support/index.mjs";
import { fixture } from "./support/merge.mjs";
import { KEYS, useWebKit } from "./support/webkit.mjs";

const page = useWebKit();
const inState = (state) => page.waitFor(`[data-game][data-state="${state}"]`);
const number = async (selector) => Number((await page.text(selector)).replaceAll(",", ""));

/** Each host is an origin of its own, so each test is a new visitor's. */
async function visit(t, path, hosting) {
  const host = await serve(hosting);
  t.after(host.close);
  await page.goto(host.url + path);
  return host;
}

/** Whether WebKit took the layers that paint a body: one that it cannot parse voids them all. */
const isPainted = (selector) =>
  page.evaluate((selector) => getComputedStyle(document.querySelector(selector), "::before").backgroundImage.includes("gradient"), selector);

test("the merge game starts, takes a key and a click, draws where they land, and resumes", async (t) => {
  await visit(t, "?seed=1");
  await inState("ready");
  await page.press(" ");
  const field = await page.box("[data-field]");
  await until(async () => Math.abs((await page.box("[data-body]")).bottom - field.bottom) < 1);
  assert.ok(await isPainted("[data-body]"));

  await page.click("[data-field]", 0.15);
  await until(async () => (await page.count("[data-body]")) === 2);
  const second = await page.box("[data-body] ~ [data-body]");
  assert.ok(Math.abs(second.x + second.width / 2 - field.x - 0.15 * field.width) < 2);

  const tiers = () => page.evaluate(() => [...document.querySelectorAll("[data-body]")].map((body) => body.dataset.tier));
  const before = await tiers();
  await page.reload();
  await page.waitFor("[data-body]");
  assert.deepEqual(await tiers(), before);
});

for (const [rules, name] of [["Classic", "link-1"], ["Orbit", "link-101"]]) {
  test(`${rules}'s golden link plays to the score that native code gives`, async (t) => {
    await visit(t, new URL(fixture(`${name}.txt`)).hash);
    // It plays ahead for a slice of each frame, and frames are slow without a GPU.
    await page.evaluate(() => void (document.documentElement.hidden = true));
    await until(async () => (await number("[data-verified]")) > 0);
    assert.equal(await number("[data-verified]"), JSON.parse(fixture(`${name}.json`)).score);
  });
}

test("Orbit starts, draws a body that is launched, and resumes", async (t) => {
  const host = await visit(t, "?mode=orbit&seed=1");
  await inState("ready");
  assert.match(host.requests.find((file) => file.endsWith(".wasm")), /orbit/);
  const before = await page.count("[data-body]");
  await page.press(" ");
  await until(async () => (await page.count("[data-body]")) === before + 1);
  assert.ok(await isPainted("[data-body][data-tier]"));
  await page.reload();
  await until(async () => (await page.count("[data-body]")) === before + 1);
});

test("a puzzle is solved by its hint, and its ending is shown", async (t) => {
  await visit(t, "?puzzle=2");
  await inState("ready");
  await page.press("h");
  await until(async () => /hint/.test(await page.text("[data-narrator]")));
  await page.press(" ");
  await page.waitFor("[data-outcome=par]");
  assert.ok((await page.box(".ending")).height > 0);
});

test("Devastation starts, draws its planets, and is steered by a key", async (t) => {
  await visit(t, "devastation/?seed=1");
  await inState("ready");
  await page.press(" ");
  await inState("playing");
  await page.waitFor("[data-body]");
  assert.ok(await isPainted("[data-body]"));
  const { x } = await page.box("[data-hole]");
  await page.keyDown(KEYS.left);
  await until(async () => (await page.box("[data-hole]")).x < x - 50);
  await page.keyUp(KEYS.left);
  await page.press("p");
  await inState("paused");
});

test("the disc runs, paints its canvas, and pauses at a click", async (t) => {
  await visit(t, "disc/?seed=1");
  await until(async () => (await number('[data-stat="merges"]')) > 0);
  const colours = await page.evaluate(() => {
    const canvas = document.querySelector("canvas");
    return new Set(new Uint32Array(canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data.buffer)).size;
  });
  assert.ok(colours > 50, `${colours} colours`);
  await page.click('[data-action="run"]');
  await inState("paused");
});

test("the article's figures start, and one redraws when its slider is clicked", async (t) => {
  await visit(t, "how-it-is-built/");
  await page.waitFor("[data-figure][data-live]");
  const figure = 'figure[data-figure]:has([name="dial"]):has(.handle)';
  const scale = () => page.text(`${figure} .live [data-world-transform]`);
  await page.click(`${figure} [name="dial"]`, 0.9);
  await page.waitFor(`${figure} .live .planet[style]`);
  const large = await scale();
  await page.click(`${figure} [name="dial"]`, 0.1);
  await until(async () => (await scale()) !== large);
});

test("after one visit the game starts with the host gone", async (t) => {
  const host = await visit(t, "", { headers: { "cache-control": "no-store" } });
  await until(() => page.evaluate(() => navigator.serviceWorker.controller?.state === "activated"));
  host.down = true;
  await page.goto(`${host.url}?seed=2`);
  await inState("ready");
});

for (const path of pagesOfSite().filter((path) => path !== "404.html")) {
  test(`/${path} fetches its wasm once, and underlines only the link to itself`, async (t) => {
    const host = await visit(t, path, { headers: { "cache-control": "max-age=600" } });
    await page.waitFor('[data-game]:not([data-state="loading"]), [data-live], body:not(:has([data-game], [data-figure]))');
    const modules = host.requests.filter((file) => file.endsWith(".wasm"));
    assert.deepEqual(modules, [...new Set(modules)]);
    const wrong = await page.evaluate(() =>
      [...document.querySelectorAll(".masthead a")]
        .filter((link) => getComputedStyle(link).textDecorationLine !== (link.matches("nav [aria-current]") ? "underline" : "none"))
        .map((link) => link.textContent),
    );
    assert.deepEqual(wrong, []);
  });
}
