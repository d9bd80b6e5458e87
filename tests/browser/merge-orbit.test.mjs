// Orbit's page: its field, its guide, every way of aiming, and all that it shares with Classic.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { BUILDER, assertAccessible, until, useSite } from "./support/index.mjs";
import { bodies, finger, fixture, frames, lose, number, openGame, position, press, settle, started, state } from "./support/merge.mjs";

const site = useSite();
const ORBIT = "?mode=orbit&seed=1";
const MIDDLE = 900;

const places = (page, selector) =>
  page.$$eval(selector, (all) => all.map((it) => new DOMMatrix(it.style.transform)).filter(({ a }) => a > 0).map(({ e: x, f: y }) => ({ x, y })));

/** Of the held body, in degrees clockwise from the top. */
async function bearing(page) {
  await frames(page, 1);
  const [{ x, y }] = await places(page, "[data-aim]");
  return Math.round((Math.atan2(x - MIDDLE, MIDDLE - y) * 180) / Math.PI + 360) % 360;
}

async function onRing(page, degrees) {
  const { x, y, width } = await page.locator("[data-field]").boundingBox();
  const angle = (degrees * Math.PI) / 180;
  return { x: x + width * (0.5 + 0.4 * Math.sin(angle)), y: y + width * (0.5 - 0.4 * Math.cos(angle)) };
}

test("the mouse, the keys and a stick swing the body round the ring", async (t) => {
  const page = await openGame(site, t, ORBIT);
  await page.keyboard.press("ArrowLeft");
  assert.equal(await bearing(page), 358);
  await page.mouse.move(...Object.values(await onRing(page, 135)));
  assert.equal(await bearing(page), 135);
  await page.evaluate(() => {
    navigator.getGamepads = () => [{ mapping: "standard", axes: [-1, 0], buttons: [{ pressed: false }] }];
    dispatchEvent(new Event("gamepadconnected"));
  });
  assert.equal(await bearing(page), 270);
  await frames(page, 60);
  assert.match(await page.textContent("[data-narrator]"), /^Holding \w+, at 9 o’clock, heading for the core\./);
});

test("the field fills a phone's width, and one thumb aims in it or turns it from below", async (t) => {
  const page = await openGame(site, t, ORBIT, { screen: "phone" });
  const [touch, field] = [await finger(page), await page.locator("[data-field]").boundingBox()];
  assert.deepEqual([field.x, field.width, field.height], [0, 390, 390]);
  await touch("Start", await onRing(page, 180));
  await touch("Move", await onRing(page, 90));
  await touch("End");
  assert.deepEqual([await bearing(page), (await bodies(page)).length], [90, 1]);
  await settle(page);
  const y = (await page.locator(".dial").boundingBox()).y + 30;
  await touch("Start", { x: 100, y });
  for (const x of [130, 160, 200]) await touch("Move", { x, y });
  await touch("End");
  assert.ok((await bearing(page)) > 150 && (await bodies(page)).length === 2);
  await assertAccessible(page);
});

test("the guide curves, and the body flies along it", async (t) => {
  const page = await openGame(site, t, ORBIT);
  const dots = await places(page, "[data-dot]");
  assert.ok(dots.length > 8 && Math.max(...dots.map(({ x }) => x)) > MIDDLE + 30);
  await page.keyboard.press("Space");
  const flight = [];
  for (let frame = 0; frame < 200; frame++) flight.push((await frames(page, 1, 240), await bodies(page))[0]);
  for (const dot of dots) assert.ok(flight.some(({ x, y }) => Math.hypot(x - dot.x, y - dot.y) < 12), JSON.stringify(dot));
});

test("a game resumes, ends in Orbit's own top ten, verifies and replays", async (t) => {
  const page = await openGame(site, t, "?mode=orbit", { stored: { "orbit.game": fixture("save-1-rules-101.txt"), records: fixture("records-1.txt") } });
  await settle(page);
  const before = await position(page);
  await page.reload();
  assert.deepEqual(await position(await started(page)), before);
  await lose(page);
  const score = await number(page, "score");
  assert.deepEqual(await page.locator("[data-record-score]").allTextContents(), [`${score}`]);
  const link = await page.$eval("[data-watch]", (it) => it.href);
  assert.match(execFileSync(BUILDER, ["verify", link], { encoding: "utf8" }), new RegExp(`\\b${score}\\b`));

  const viewer = await openGame(site, t, link);
  await until(async () => (await frames(viewer, 20), (await number(viewer, "verified")) === score));
  assert.equal(await viewer.getAttribute("[data-game]", "data-rules"), "orbit");
});

test("practice undoes and hints", async (t) => {
  const page = await openGame(site, t, `${ORBIT}&practice`);
  await page.keyboard.press("Space");
  await settle(page);
  const before = await position(page);
  await press(page, "hint");
  await until(async () => (await frames(page, 50), page.isVisible("[data-hint]")));
  assert.deepEqual(await places(page, "[data-hint]"), await places(page, "[data-aim]"));
  await page.keyboard.press("Space");
  await press(page, "undo");
  await settle(page);
  assert.deepEqual([await state(page), await position(page)], ["playing", before]);
});

test("the chooser leads from Classic to Orbit, to its daily sky, and home", async (t) => {
  const page = await openGame(site, t, "");
  for (const [name, search, current] of [["Orbit", "?mode=orbit", ["Orbit"]], ["Daily", "?daily&mode=orbit", ["Orbit", "Daily"]], ["Classic", "", ["Classic"]]]) {
    await Promise.all([page.waitForEvent("load"), page.locator(".modes").getByRole("link", { name }).click()]);
    await started(page);
    assert.deepEqual([new URL(page.url()).search, await page.locator(".modes [aria-current]").allTextContents()], [search, current]);
  }
});

for (const [width, height] of [[320, 568], [568, 320], [844, 390], [1024, 768], [1440, 900]]) {
  test(`it fits ${width}x${height}`, async (t) => {
    const page = await openGame(site, t, ORBIT, { viewport: { width, height } });
    const boxes = await page.$$eval("[data-field], [data-score], [data-next], .tools button, .modes a, .menu summary", (all) => all.map((it) => it.getBoundingClientRect().toJSON()));
    assert.deepEqual(boxes.filter((box) => box.left < 0 || box.right > width || box.bottom > height + 0.5), []);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), width);
  });
}
