// Devastation against bots with no server, on the test's own clock.

import assert from "node:assert/strict";
import { test } from "node:test";
import { installDriver, run } from "./devastation/driver.mjs";
import { hole, installEyes, ranking, results } from "./devastation/melee.mjs";
import { assertAccessible, until, useSite } from "./support/index.mjs";
import { stage } from "./support/rooms.mjs";
import { fingers } from "./support/touch.mjs";

const site = useSite();
const reducedMotion = "reduce";
const clock = (page) => page.textContent("[data-time]");

function installPad() {
  window.pad = { mapping: "standard", axes: [0, 0], buttons: [] };
  navigator.getGamepads = () => [window.pad];
}

/** A round against bots, in its countdown. */
async function openRound(t, options) {
  const prepare = (page) => Promise.all([installDriver, installEyes, installPad].map((script) => page.addInitScript(script)));
  const page = await site.open(t, "devastation/?room&seed=1", { reducedMotion, prepare, ...options });
  await page.waitForSelector("[data-local] [data-action=ready]");
  await page.keyboard.press("Enter");
  await stage(page, "countdown");
  await run(page, 0.2);
  return page;
}

/** Runs in the page: forages for a whole round, and notes what was shown. */
function playWatching() {
  const seen = { collars: new Set(), headlines: new Set(), bosses: new Set(), wrong: [], returns: [], seconds: 0 };
  const [doubts, root] = [new Map(), document.querySelector(".room")];
  for (let away = false; root.dataset.stage !== "result" && seen.seconds < 130; seen.seconds += 0.2) {
    window.forage();
    window.driver.run(0.2);
    const [me] = window.see("[data-hole]");
    if (me && away) seen.returns.push({ ...me, collar: window.see(".collar[data-mine]")[0].collar });
    away = !me;
    for (const { collar, colour, radius } of me ? window.see(".collar:not([data-mine])") : []) {
      seen.collars.add(collar);
      // Sizes ease, so one look may catch a mark ahead of them.
      const isWrong = (collar === "deadly" && radius < me.radius) || (collar === "prey" && radius > me.radius);
      if (isWrong && doubts.get(colour)) seen.wrong.push({ collar, radius, mine: me.radius });
      doubts.set(colour, isWrong);
    }
    seen.headlines.add(document.querySelector("[data-headline]").textContent);
    seen.bosses.add(document.querySelector('[data-banner]:not([data-banner="absent"]) .who')?.textContent ?? "");
  }
  return { ...seen, collars: [...seen.collars], headlines: [...seen.headlines], bosses: [...seen.bosses].filter(Boolean) };
}

test("a whole round against bots: who is who, being eaten, two bosses, the result and a rematch", async (t) => {
  const page = await openRound(t);
  const before = await ranking(page);
  assert.deepEqual(before.map(({ name, points }) => `${name} ${points}`), ["You 0", "Sky bot 0", "Rose bot 0", "Mint bot 0"]);
  assert.deepEqual(await page.locator("[data-world] [data-label]").allTextContents(), before.map(({ name }) => name));
  assert.deepEqual(await page.evaluate(() => window.see(".hole").map(({ colour }) => colour)), before.map(({ colour }) => colour));
  assert.equal(await clock(page), "2:00");
  await assertAccessible(page);

  const seen = await page.evaluate(playWatching);
  assert.equal(Math.round(seen.seconds), 123);
  assert.deepEqual(seen.collars.sort(), ["deadly", "even", "fading", "prey", "safe"]);
  assert.deepEqual(seen.wrong, []);
  assert.equal(seen.bosses.length, 2);
  assert.ok(seen.headlines.some((line) => /^Eaten by \w+ bot$/.test(line)), String(seen.headlines));
  assert.ok(seen.returns.length > 0 && seen.returns.every(({ radius, collar }) => radius < 45 && collar === "safe"));

  await run(page, 2);
  const after = await ranking(page);
  assert.equal(await clock(page), "0:00");
  assert.deepEqual(after.map(({ points }) => points), await results(page));
  assert.ok(after.find(({ name }) => name === "You").points > 40);

  await page.keyboard.press("Enter");
  await stage(page, "countdown");
  await run(page, 0.2);
  assert.deepEqual([await ranking(page), await clock(page)], [before, "2:00"]);
  assert.equal(await page.locator("[data-world] > :is(.hole, .boss, .aura, .prize)").count(), 4);
});

/** How far the hole goes in a quarter of a second of `steer`, which must show in the first frame. */
async function travel(page, steer, stop) {
  const from = await hole(page);
  await steer(from);
  await page.evaluate(() => window.driver.frame(1000 / 60));
  const first = await hole(page);
  assert.ok(Math.hypot(first.x - from.x, first.y - from.y) > 2);
  await page.evaluate(() => window.driver.run(0.25, 60));
  const to = await hole(page);
  await stop?.();
  await run(page, 0.3);
  return { x: to.x - from.x, y: to.y - from.y };
}

test("keys, a pad and a mouse all answer in the next frame, and none is faster", async (t) => {
  const page = await openRound(t);
  await run(page, 3.2);
  const [field, tilt] = [await page.locator("[data-field]").boundingBox(), (x) => page.evaluate((x) => (window.pad.axes[0] = x), x)];
  const trips = [
    await travel(page, () => page.keyboard.down("ArrowLeft"), () => page.keyboard.up("ArrowLeft")),
    await travel(page, () => tilt(1), () => tilt(0)),
    await travel(page, ({ y }) => page.mouse.move(field.x, field.y + (y * field.height) / 990)),
  ];
  assert.deepEqual(trips.map(({ x }) => Math.sign(x)), [-1, 1, -1]);
  for (const { x, y } of trips) assert.ok(Math.abs(x) > 135 && Math.abs(x) < 170 && Math.abs(y) < 5, `${x}, ${y}`);
});

test("a phone shows the whole arena clear of the ranking, either way up, and a thumb steers from anywhere", async (t) => {
  const page = await openRound(t, { screen: "phone" });
  await run(page, 3.2);
  const thumb = await fingers(page);
  const drag = async () => {
    await page.evaluate(() => addEventListener("pointermove", ({ clientY }) => (window.thumbAt = clientY)));
    await thumb.drag({ x: 200, y: 800 }, 0, -100);
    await until(() => page.evaluate(() => window.thumbAt === 700));
  };
  const { x, y } = await travel(page, drag, thumb.lift);
  assert.ok(y < -135 && Math.abs(x) < 5, `${x}, ${y}`);

  for (const [width, height] of [[390, 844], [360, 600], [844, 390], [667, 375]]) {
    await page.setViewportSize({ width, height });
    const boxes = ["[data-field]", "[data-ranking]", "[data-time]", ".room-corner"].map((part) => page.locator(part).boundingBox());
    const [field, ...others] = await Promise.all(boxes);
    const [long, short] = [Math.max(field.width, field.height), Math.min(field.width, field.height)];
    assert.ok(Math.abs(long / short - 16 / 9) < 0.01 && short > 0.78 * Math.min(width, height), `${width}x${height}`);
    assert.ok(field.x >= 0 && field.y >= 0 && field.x + field.width < width + 1 && field.y + field.height < height + 1);
    const isClear = (box) => box.y + box.height < field.y + 1 || box.x + box.width < field.x + 1 || box.x + 1 > field.x + field.width;
    assert.ok(others.every(isClear), `${width}x${height}`);
  }
});
