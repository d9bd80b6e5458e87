// Returning to a moment: steps, stops, links, Back and paper.

import assert from "node:assert/strict";
import { test } from "node:test";
import { openDisc } from "./support/disc.mjs";
import { assertAccessible, until, useSite } from "./support/index.mjs";

const site = useSite();
const open = (...args) => openDisc(site, ...args);
const place = async (disc) => [await disc.state(), (await disc.stats()).steps];
const bodies = async (disc) => (await disc.download("Bodies CSV")).text;

test("a single step pauses and takes one, by button or key, and time is shown three ways", async (t) => {
  const disc = await open(t, "seed=1&n=50&speed=50");
  await disc.frames(8);
  await disc.press("Single step");
  assert.deepEqual(await place(disc), ["paused", 1201]);
  await disc.page.keyboard.down("n");
  await disc.page.keyboard.down("n");
  await disc.frames(3);
  assert.deepEqual(await place(disc), ["paused", 1203]);
  assert.deepEqual([await disc.number("years"), (await disc.stats()).time], [1.57, 0.0016]);
});

test("a stop pauses on exactly its step at any Speed, again after a rewind, and can be passed", async (t) => {
  const tables = new Set();
  for (const speed of [1, 7, 200]) {
    const disc = await open(t, `seed=1&n=100&speed=${speed}&stop=31`, { viewport: { width: 320, height: 568 } });
    assert.ok(await disc.page.getByText("Pauses at step 31.").isVisible());
    await disc.frames(12);
    assert.deepEqual([...(await place(disc)), disc.address().stop], ["paused", 31, "31"]);
    assert.equal(await disc.page.locator("[data-stop]").isVisible(), false);
    tables.add(await bodies(disc));
    if (speed < 200) continue;
    for (const name of ["Same disc again", "Run"]) await disc.press(name);
    await disc.frames(1);
    assert.deepEqual(await place(disc), ["paused", 31]);
    await disc.press("Run");
    await disc.frames(1);
    assert.deepEqual(await place(disc), ["playing", 631]);
    await disc.press("Reset");
    assert.equal(disc.address().stop, undefined);
  }
  assert.equal(tables.size, 1);
});

test("Copy link holds the present moment, and a friend can skip ahead to it", async (t) => {
  const disc = await open(t, "seed=1&n=200&speed=100", { permissions: ["clipboard-read"] });
  await disc.frames(7);
  await disc.press("Copy link");
  const link = new URL(await disc.page.evaluate(() => navigator.clipboard.readText()));
  assert.equal(link.searchParams.get("stop"), "2100");
  const friend = await open(t, link.search.slice(1), { reducedMotion: "reduce" });
  await assertAccessible(friend.page);
  await friend.press("Skip ahead");
  assert.deepEqual([await place(friend), await bodies(friend)], [["paused", 2100], await bodies(disc)]);
  await disc.frames(1);
  assert.deepEqual(await place(disc), ["playing", 2400]);
});

test("Copy link ends a skip, and Forward returns to the moment that it held", async (t) => {
  const disc = await open(t, "seed=1&n=30&speed=2&stop=10000000");
  await disc.page.evaluate(() => (window.stepCost = 1));
  await disc.page.getByRole("link", { name: "Export" }).click();
  await disc.press("Skip ahead");
  await disc.page.context().grantPermissions(["clipboard-write"]);
  await disc.press("Copy link");
  const held = Number(disc.address().stop);
  await disc.frames(2);
  assert.deepEqual(await place(disc), ["playing", held + 12]);

  for (const [go, stop] of [["back", 10_000_000], ["forward", held]]) {
    await disc.page.evaluate((go) => new Promise((done) => (addEventListener("popstate", () => done()), history[go]())), go);
    assert.equal(Number(disc.address().stop), stop);
  }
  await disc.frames(30);
  assert.deepEqual(await place(disc), ["paused", held]);
});

test("Back and Forward show the run that the address names", async (t) => {
  const disc = await open(t, "seed=1&n=30&speed=2");
  await disc.frames(2);
  await disc.page.getByRole("link", { name: "How it works" }).click();
  await disc.frames(1, 0);
  assert.equal((await disc.stats()).steps, 12, "a link within the page leaves the run alone");
  await disc.press("Dense");
  assert.equal(disc.address().speed, "8", "a preset does not keep a slow Speed");
  for (const [go, n] of [["back", "30"], ["forward", "800"]]) {
    await disc.page.evaluate((go) => history[go](), go);
    await until(async () => (await disc.frames(1, 0), (await disc.stats()).count === Number(n)));
    assert.equal(disc.address().n, n);
    assert.equal(await disc.page.textContent("[data-setting=n] [data-value]"), n);
    assert.equal(new URL(await disc.page.inputValue("[data-link]")).searchParams.get("n"), n);
  }
});

test("an arrow key on N goes to the nearest round number, from one or from between two", async (t) => {
  for (const from of [800, 900]) {
    const disc = await open(t, `seed=1&n=${from}`);
    const seen = [];
    for (const key of ["ArrowRight", "ArrowRight", "ArrowLeft", "ArrowLeft"]) {
      await disc.page.getByRole("slider", { name: "Grains" }).press(key);
      seen.push(disc.address().n);
    }
    assert.deepEqual(seen, ["1000", "1200", "1000", "800"]);
  }
});

test("on paper, the first sheet has the moment, its settings and its link, in dark ink", async (t) => {
  // A4, less its margins.
  const disc = await open(t, "seed=1&ice=1&speed=100", { viewport: { width: 718, height: 1047 } });
  await disc.frames(4);
  await disc.page.evaluate(() => dispatchEvent(new Event("beforeprint")));
  await disc.page.emulateMedia({ media: "print" });
  assert.match(await disc.page.innerText("[data-printed-link]"), /^http.*\/disc\/\?seed=1&.*&stop=1200&v=1$/);
  for (const part of ["canvas", "[data-stat=steps]", "[data-setting=n]", "[data-setting=ice]", ".plots", "[data-printed-link]"]) {
    const { x, y, width, height } = await disc.page.locator(part).boundingBox();
    assert.ok(x >= 0 && x + width <= 718 && y + height <= 1047, part);
  }
  assert.equal(await disc.page.locator("[data-action]:visible, input:visible, [data-setting=gravity]:visible").count(), 0);
  assert.equal(await disc.page.$eval("h1", (it) => getComputedStyle(it).color), "rgb(0, 0, 0)");
});
