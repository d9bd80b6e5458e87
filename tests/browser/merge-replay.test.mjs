// A game in a link: sharing it, watching it, and getting the same bits everywhere.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { BUILDER, REPOSITORY, launchFirefox, until, useSite } from "./support/index.mjs";
import {
  GOLDEN, bodies, dropAt, fixture, frames, lose, notices, number, openGame, position, press, started, state,
} from "./support/merge.mjs";

const site = useSite();
const step = async (page) => Number(await page.inputValue("[data-seek]"));
const scouted = (page) => until(async () => (await frames(page, 20), (await number(page, "verified")) > 0));

test("a resumed game's shared link verifies natively, and plays back to the same end", async (t) => {
  const options = { stored: { game: fixture("save-1.txt") }, permissions: ["clipboard-read"] };
  const page = await openGame(site, t, "", options);
  await lose(page);
  const end = await position(page);
  await page.getByRole("button", { name: "Share" }).click();
  const link = (await page.evaluate(() => navigator.clipboard.readText())).split(" ").at(-1);
  assert.ok(link.startsWith(`${site.url}#challenge=1.`) && link.length < 1500);
  assert.match(execFileSync(BUILDER, ["verify", link], { encoding: "utf8" }), new RegExp(`\\b${end.score}\\b`));

  const viewer = await openGame(site, t, link.replace("#challenge=", "#replay="));
  await scouted(viewer);
  await viewer.locator("[data-seek]").press("End");
  await frames(viewer, 5);
  assert.equal(await state(viewer), "over");
  assert.deepEqual([await number(viewer, "verified"), (await bodies(viewer)).map(({ tier }) => tier)], [end.score, end.bodies.map(({ tier }) => tier)]);
});

test("the viewer pauses, speeds up, seeks both ways, and offers the seed", async (t) => {
  const page = await openGame(site, t, GOLDEN.fragment);
  const stepsInASecond = async () => {
    const before = await step(page);
    await frames(page, 60);
    return Math.round(((await step(page)) - before) / 10) * 10;
  };
  assert.equal(await stepsInASecond(), 60);
  await press(page, "speed");
  await press(page, "speed");
  assert.equal(await stepsInASecond(), 240);
  await press(page, "pause");
  assert.deepEqual([await stepsInASecond(), await state(page)], [0, "paused"]);

  await scouted(page);
  assert.equal(await number(page, "verified"), GOLDEN.score);
  const scoreAt = async (step) => {
    await page.fill("[data-seek]", String(step));
    await frames(page, 1);
    return number(page, "score");
  };
  const early = await scoreAt(5000);
  assert.ok(early > 0 && (await scoreAt(20000)) > early);
  assert.equal(await scoreAt(5000), early);

  await Promise.all([page.waitForEvent("load"), page.getByRole("link", { name: "Play this seed" }).click()]);
  assert.equal(page.url(), site.url + GOLDEN.fragment.replace("#replay=", "#challenge="));
  await dropAt(await started(page), 600);
  assert.equal((await bodies(page)).length, 1);
});

test("in the viewer an arrow moves by one drop, the time is shown, and the slider leaves the keys alive", async (t) => {
  const page = await openGame(site, t, GOLDEN.fragment);
  await scouted(page);
  await page.keyboard.press("r");
  await page.keyboard.press("p");
  await frames(page, 1);
  await page.focus("[data-seek]");
  for (const [key, count] of [["ArrowRight", 1], ["ArrowRight", 2], ["ArrowLeft", 1]]) {
    await page.keyboard.press(key);
    await frames(page, 1);
    assert.equal((await bodies(page)).length, count);
  }
  await page.fill("[data-seek]", "3900");
  await frames(page, 1);
  assert.match(await page.innerText("[data-clock]"), /^1:05 \/ \d+:\d\d$/);
  for (const [key, expected] of [["Space", "playing"], ["p", "paused"]]) {
    await page.keyboard.press(key);
    assert.equal(await state(page), expected);
  }
  assert.equal(await page.evaluate(() => scrollY), 0);
});

const WORN_LINKS = [
  [`?utm_source=x&amp;y=1${GOLDEN.fragment}).`, "replay"],
  [GOLDEN.fragment.replace("=", "%3D").replaceAll("_", "%5F").replace(/.{70}/g, "$&%0D%0A%20"), "replay"],
  ["?daily.", "daily"],
  ["?fbclid=a-b&seed=7", "seed"],
  ["?a=b&amp;seed=7!", "seed"],
];

test("a link that comes back worn opens what it did when it left", async (t) => {
  for (const [link, mode] of WORN_LINKS) {
    const page = await openGame(site, t, link);
    assert.deepEqual([await page.getAttribute("[data-game]", "data-mode"), await notices(page)], [mode, []], link);
    await page.close();
  }
});

test("a way to play that does not exist is named, and a heading does not leave a replay", async (t) => {
  assert.deepEqual(await notices(await openGame(site, t, "?mode=orbitt")), ["bad-mode"]);
  const page = await openGame(site, t, GOLDEN.fragment);
  await page.$eval('a[href="#records"]', (link) => link.click());
  assert.deepEqual([new URL(page.url()).hash, await page.evaluate(() => scrollY > 0)], [GOLDEN.fragment, true]);
});

const BAD_LINKS = {
  truncated: [GOLDEN.fragment.slice(0, 700), "damaged-link"],
  mangled: [GOLDEN.fragment.replace(/(.{300})../, "$1%20"), "damaged-link"],
  empty: ["#replay=", "damaged-link"],
  newer: [GOLDEN.fragment.replace("=1.", "=2."), "newer-link"],
  oversized: [GOLDEN.fragment.padEnd(200_000, "a"), "long-link"],
};

for (const [name, [fragment, notice]] of Object.entries(BAD_LINKS)) {
  test(`a link that is ${name} gets a plain message, over a game that can be played`, async (t) => {
    const page = await openGame(site, t, fragment);
    assert.deepEqual([await notices(page), await state(page)], [[notice], "ready"]);
  });
}

test("the viewer is fetched only for a replay, and the page says if it cannot be", async (t) => {
  const prepare = (page) => page.route("**/replay.*.js", (route) => route.abort());
  await openGame(site, t, "", { prepare });
  const page = await site.open(t, GOLDEN.fragment, { prepare, allow: [/ERR_FAILED/] });
  await page.locator("[data-load-failed]").waitFor();
});

const MODULE = join(REPOSITORY, "target/wasm/wasm32-unknown-unknown/release/examples/solver_bench.wasm");

/** Runs in a page. */
async function goldenHash(base64) {
  const module = await WebAssembly.compile(Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0)));
  const unused = new Proxy({}, { get: () => () => {} });
  const instance = await WebAssembly.instantiate(module, new Proxy({}, { get: () => unused }));
  return instance.exports.golden_hash();
}

test("Chromium plays the golden link to the hash that native code does", async (t) => {
  const page = await site.open(t);
  assert.equal(await page.evaluate(goldenHash, readFileSync(MODULE, "base64")), GOLDEN.hash);
});

test("Firefox plays the golden link to the same hash, and the game itself", async (t) => {
  const browser = await launchFirefox();
  t.after(() => browser.close());
  const page = await browser.newPage();
  const errors = [];
  page.on("pageerror", (error) => errors.push(error));
  await page.goto(site.url + GOLDEN.fragment);
  assert.equal(await page.evaluate(goldenHash, readFileSync(MODULE, "base64")), GOLDEN.hash);
  const verified = () => page.$eval("[data-verified]", (it) => Number(it.textContent));
  await until(async () => (await verified()) > 0);
  assert.equal(await verified(), GOLDEN.score);

  await page.goto(`${site.url}?seed=1`);
  await page.waitForSelector('[data-state="ready"]');
  await page.keyboard.press(" ");
  const gap = () => {
    const [body, field] = ["body", "field"].map((name) => document.querySelector(`[data-${name}]`).getBoundingClientRect());
    return Math.abs(body.bottom - field.bottom);
  };
  await until(async () => (await page.evaluate(gap)) < 1);
  assert.deepEqual(errors, []);
});
