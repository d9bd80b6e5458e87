// The puzzles, played by hint, by mouse, by thumb, by pad and with a screen reader.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { DIST, assertAccessible, until, useSite } from "./support/index.mjs";
import {
  aim, bodies, dropAt, fixture, frames, notices, openGame, pointAt, press, settle, started, state, stored,
} from "./support/merge.mjs";

const site = useSite();

/** A puzzle in the well that has a body to spare, the last in the well, and the last of all. */
const ROOMY = 9;
const LAST_WELL = 35;
const LAST = 45;

const mark = (page, name) => page.getAttribute("[data-game]", `data-${name}`);
const queue = (page) => page.$$eval("[data-queue] .planet", (all) => all.map((it) => it.dataset.name));
const spoken = (page) => page.textContent("[data-narrator]");
const earned = (page) => page.$$eval("[data-earned]", (all) => all.map((it) => `${it.textContent} ${it.dataset.earned}`));

async function key(page, name, count = 2) {
  await page.keyboard.press(name);
  await frames(page, count);
}

async function followHints(page) {
  for (let turn = 0; turn < 5 && (await mark(page, "outcome")) === "open"; turn++) {
    await key(page, "h");
    await key(page, "Space", 900);
  }
}

async function arrivedAt(page, number) {
  await page.waitForURL(`**/?puzzle=${number}`);
  await started(page);
  assert.equal(await mark(page, "puzzle"), String(number));
}

test("the narrator tells of a merge, and of no score", async (t) => {
  const page = await openGame(site, t, `?puzzle=${ROOMY}`);
  await page.$eval("[data-narrator]", (region) => {
    window.said = [];
    new MutationObserver((all) => window.said.push(...all.map((it) => it.addedNodes[0]?.textContent))).observe(region, { childList: true });
  });
  await followHints(page);
  const said = await page.evaluate(() => window.said.join("\n"));
  assert.match(said, /Made \w+\./);
  assert.doesNotMatch(said, /Score/);
});

test("hints solve a puzzle at par, which is kept, and Next leads on", async (t) => {
  const page = await openGame(site, t, "?puzzles");
  await arrivedAt(page, 1);
  assert.equal(await page.getAttribute("[data-mode-link=puzzles]", "aria-current"), "true");
  assert.match(await spoken(page), /^Make \w+\. To drop: \w+\. Holding /);
  await assertAccessible(page);
  await followHints(page);
  assert.deepEqual([await state(page), await mark(page, "outcome"), await spoken(page)], ["over", "par", "Solved at par"]);
  assert.equal(await frames(page, 60), false);
  await page.evaluate(() => Promise.all(document.querySelector(".ending").getAnimations().map((it) => it.finished)));
  await assertAccessible(page);
  await key(page, "Enter");
  await arrivedAt(page, 2);
  assert.ok(!site.host.requests.some((file) => /companion|full/.test(file)));

  await page.goto(`${site.url}?puzzles`);
  await arrivedAt(page, 2);
  await press(page, "map");
  assert.deepEqual(await earned(page), ["1 par"]);
});

test("undo and retry are instant, and a hint knows when it is too late", async (t) => {
  const page = await openGame(site, t, `?puzzle=${ROOMY}`);
  const [pile, whole] = [await bodies(page), await queue(page)];
  await key(page, "h");
  const hinted = await aim(page);
  await dropAt(page, (hinted + 600) % 1200);
  await settle(page);
  assert.deepEqual(await queue(page), whole.slice(1));
  await key(page, "h");
  assert.match(await page.textContent("[data-lesson]"), /Undo/);
  assert.match(await spoken(page), /Undo/);

  const afterOne = await bodies(page);
  await dropAt(page, ...whole.slice(1).map(() => (hinted + 600) % 1200));
  await settle(page);
  assert.deepEqual([await state(page), await spoken(page), await queue(page)], ["over", "Out of bodies", []]);
  assert.equal(await page.isVisible("[data-held]"), false);
  for (let left = 1; left < whole.length; left++) await key(page, "u");
  assert.deepEqual([await state(page), await bodies(page)], ["playing", afterOne]);
  await press(page, "restart");
  await frames(page, 2);
  assert.deepEqual([await state(page), await bodies(page), await queue(page)], ["ready", pile, whole]);
  assert.equal(await stored(page, "puzzles"), null);
});

test("the map shows stored progress, and links to every puzzle", async (t) => {
  const page = await openGame(site, t, "?puzzles", { stored: { puzzles: fixture("puzzles-1.txt") } });
  await arrivedAt(page, 3);
  await press(page, "map");
  assert.deepEqual(await earned(page), ["1 par", "2 par", "7 solved", "45 par"]);
  const links = await page.$$eval("[data-chapter]", (all) => all.map((it) => [...it.querySelectorAll("a")].map((link) => link.search)));
  assert.deepEqual(links.flat(), Array.from({ length: LAST }, (_, index) => `?puzzle=${index + 1}`));
  assert.ok(links.every((chapter) => chapter.length === 5));
  await page.evaluate(() => Promise.all(document.querySelector("[data-map]").getAnimations().map((it) => it.finished)));
  await assertAccessible(page);
  await page.keyboard.press("Escape");
  await until(async () => (await state(page)) === "ready");
  await press(page, "map");
  await page.click(`a[href="?puzzle=${LAST}"]`);
  await arrivedAt(page, LAST);
  await followHints(page);
  await key(page, "Enter");
  assert.ok(await page.isVisible("[data-map]"));
});

test("a pad asks for hints, drops, undoes, and goes on from the well to Orbit", async (t) => {
  const page = await openGame(site, t, `?puzzle=${LAST_WELL - 1}`);
  const [SOUTH, EAST, NORTH, SHOULDER] = [0, 1, 3, 5];
  const hold = (button) =>
    page.evaluate((button) => {
      const buttons = Array.from({ length: 17 }, (_, index) => ({ pressed: index === button }));
      navigator.getGamepads = () => [{ axes: [0, 0], buttons }];
      dispatchEvent(new Event("gamepadconnected"));
      window.runFrames(1);
    }, button);
  const tap = async (button, count = 1) => {
    await hold(button);
    await hold(null);
    await frames(page, count);
  };
  await tap(SHOULDER);
  await arrivedAt(page, LAST_WELL);
  await tap(SOUTH);
  assert.equal(await state(page), "playing");
  await tap(EAST);
  assert.equal(await state(page), "ready");
  for (let turn = 0; turn < 5 && (await state(page)) !== "over"; turn++) {
    await tap(NORTH);
    await tap(SOUTH, 600);
  }
  assert.equal(await mark(page, "outcome"), "par");
  await hold(SOUTH);
  await arrivedAt(page, LAST_WELL + 1);
  assert.equal(await mark(page, "rules"), "orbit");
});

for (const [width, height] of [[320, 568], [390, 844], [667, 375]]) {
  test(`at ${width}x${height} a thumb solves one, and the ending is in view and clear of the field`, async (t) => {
    const page = await openGame(site, t, "?puzzle=1", { screen: "phone", viewport: { width, height } });
    await key(page, "h");
    const { x, y } = await pointAt(page, (await aim(page)) + 30);
    await page.touchscreen.tap(x, y);
    await settle(page);
    assert.equal(await mark(page, "outcome"), "par");
    const [field, ending] = await Promise.all(["[data-field]", ".ending"].map((it) => page.locator(it).boundingBox()));
    assert.ok(ending.y >= field.y + field.height || ending.x + ending.width <= field.x);
    assert.ok(ending.x + ending.width <= width && ending.y + ending.height <= height);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), width);
  });
}

test("a worn link opens its puzzle, and a number that does not exist is owned up to", async (t) => {
  const page = await openGame(site, t, "?puzzle=8&fbclid=x");
  await arrivedAt(page, 8);
  await page.goto(`${site.url}?utm_source=x&puzzle=7).`, { waitUntil: "commit" });
  await arrivedAt(page, 7);
  assert.deepEqual(await notices(page), []);
  for (const number of [LAST + 1, "seven", 2 ** 32 + 1]) {
    await page.goto(`${site.url}?puzzle=${number}`, { waitUntil: "commit" });
    await arrivedAt(page, 1);
    assert.deepEqual(await notices(page), ["no-puzzle"]);
  }
});

test("damaged progress is set aside", async (t) => {
  const page = await openGame(site, t, "?puzzles", { stored: { puzzles: "1.nonsense" } });
  assert.deepEqual([await notices(page), await stored(page, "puzzles.aside")], [["damaged-save"], "1.nonsense"]);
});

test("a page without the puzzles' markup, or their stylesheet, says so", async (t) => {
  const body = readFileSync(join(DIST, "index.html"), "utf8").replace(/<template data-puzzles>.*?<\/template>/s, "");
  const bare = await site.open(t, "?puzzle=1", {
    prepare: (page) => page.route(`${site.url}?puzzle=1`, (route) => route.fulfill({ body, contentType: "text/html" })),
  });
  await bare.waitForSelector("[data-notice=no-puzzles]");
  const unstyled = await site.open(t, "?puzzle=1", {
    allow: [/ERR_FAILED/],
    prepare: (page) => page.route(/puzzles\.\w+\.css/, (route) => route.abort()),
  });
  await unstyled.waitForSelector("[data-load-failed]");
});

test("after one drop, puzzles in both fields work offline", async (t) => {
  const page = await openGame(site, t, "?puzzle=1", { serviceWorkers: "allow", allow: [/ERR_/] });
  await until(() => page.evaluate(() => navigator.serviceWorker.controller?.state === "activated"));
  await key(page, "Space");
  const kept = () => page.$$eval('meta[name^="later:"]', async (all) => (await Promise.all(all.map((it) => caches.match(it.content)))).every(Boolean));
  await until(kept);
  site.host.down = true;
  t.after(() => (site.host.down = false));
  await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");
  await page.goto(`${site.url}?puzzle=${LAST}`);
  await arrivedAt(page, LAST);
});
