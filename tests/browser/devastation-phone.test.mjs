// Devastation under a thumb, and on the screens that phones have.

import assert from "node:assert/strict";
import { test } from "node:test";
import { centre, lose, openGame, run, scenery, state } from "./devastation/driver.mjs";
import { assertAccessible, gameState, until, useSite } from "./support/index.mjs";
import { fingers } from "./support/touch.mjs";

const site = useSite();

async function playing(t, options) {
  const page = await openGame(site, t, { screen: "phone", ...options });
  await page.tap("[data-field]");
  await gameState(page, "playing");
  return page;
}

/** How far the hole moves on the screen while `act` is done and settles. */
async function travel(page, act) {
  const before = await centre(page, "[data-hole]");
  await act();
  // Moves reach a page with the browser's own next frame.
  await page.screenshot({ clip: { x: 0, y: 0, width: 1, height: 1 } });
  await run(page, 0.5);
  const after = await centre(page, "[data-hole]");
  return [after.x - before.x, after.y - before.y].map((pixels) => Math.round(pixels / 5) * 5 + 0);
}

test("the hole moves as the first finger does, stops when it lifts, and only the button pauses", async (t) => {
  const page = await playing(t);
  const finger = await fingers(page);
  const [thumb, other] = [{ x: 260, y: 600, id: 0 }, { x: 60, y: 200, id: 1 }];
  assert.deepEqual(await travel(page, () => page.touchscreen.tap(100, 700)), [0, 0]);
  assert.deepEqual(await travel(page, () => finger.drag({ x: 320, y: 700 }, -60, -100)), [-60, -100]);
  assert.deepEqual(await travel(page, () => finger.down(thumb, other).then(() => finger.move(thumb, { ...other, x: 160 }))), [0, 0]);
  assert.deepEqual(await travel(page, () => finger.move({ ...thumb, y: 640 }, other)), [0, 40]);
  assert.deepEqual(await travel(page, () => finger.move({ ...thumb, y: 800 }, other).then(() => finger.lift())), [0, 0]);
  assert.deepEqual([await state(page), await page.evaluate(() => scrollY)], ["playing", 0]);

  await page.tap("[data-action=pause]");
  await gameState(page, "paused");
  await page.tap("[data-action=pause]");
  await gameState(page, "playing");
});

test("a finger pushed past a wall brings the hole back as soon as it turns", async (t) => {
  const page = await playing(t);
  const finger = await fingers(page);
  await travel(page, () => finger.drag({ x: 370, y: 700 }, -340, 0));
  const [back] = await travel(page, () => finger.move({ x: 80, y: 700 }));
  assert.ok(back >= 45, `${back}`);
});

test("turning the phone pauses, and a tap then counts the player in", async (t) => {
  const page = await playing(t);
  await page.setViewportSize({ width: 844, height: 390 });
  await gameState(page, "paused");
  await page.tap("[data-field]");
  await gameState(page, "playing");
  await run(page, 0.2);
  const [still, beats] = [await scenery(page), []];
  for (let beat = 0; beat < 3; beat++) {
    assert.equal(await scenery(page), still);
    beats.push(await page.$eval("[data-field]", (field) => getComputedStyle(field, "::before").content));
    await run(page, 0.5);
  }
  assert.deepEqual([beats, await page.getAttribute("[data-field]", "data-countdown")], [['"3"', '"2"', '"1"'], ""]);
  assert.notEqual(await scenery(page), still);
});

/** Those of the things that a player needs that are off the screen, cut by their card, or covered. */
const outOfReach = (page) =>
  page.evaluate(() => {
    const needed = [...document.querySelectorAll(".masthead a, [data-game] :is(button, input, h1, h2, .prompt, dd, .primer li)")];
    const shown = needed.filter((it) => it.checkVisibility({ visibilityProperty: true, opacityProperty: true }));
    const isLost = (element) => {
      const box = element.getBoundingClientRect();
      const room = (element.closest(".card") ?? document.documentElement).getBoundingClientRect();
      const fits = box.top >= Math.max(room.top, 0) && box.bottom <= Math.min(room.bottom, innerHeight) && box.left >= room.left && box.right <= room.right;
      const hit = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
      return !fits || (element.matches("a, button, input") && !element.contains(hit));
    };
    return shown.filter(isLost).map((element) => element.outerHTML);
  });

for (const [width, height] of [[390, 844], [375, 560], [844, 390], [802, 293], [667, 300]]) {
  test(`at ${width} by ${height} the arena fills the screen, and every card and control fits`, async (t) => {
    const page = await openGame(site, t, { screen: "phone", viewport: { width, height } });
    const check = async () => {
      await page.evaluate(() => document.getAnimations().filter((it) => it.effect.getTiming().iterations === 1).forEach((it) => it.finish()));
      assert.deepEqual([await state(page), await outOfReach(page)], [await state(page), []]);
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), width);
    };
    await check();
    await page.tap("[data-field]");
    await gameState(page, "playing");
    await check();
    const field = await page.locator("[data-field]").boundingBox();
    assert.ok(Math.max(field.width / width, (field.height + (height > width ? 52 : 0)) / height) > 0.99);
    assert.ok(field.y >= 0 && field.y + field.height <= height + 0.5 && field.height > field.width === height > width);
    assert.equal(await page.isVisible("[data-volume]"), false);

    await page.keyboard.press("p");
    await until(() => page.isVisible("[data-volume]"));
    await check();
    await page.keyboard.press("p");
    await lose(page);
    await check();
    if (width === 844) await assertAccessible(page);
  });
}

test("the controls keep clear of the notch and the home bar", async (t) => {
  const page = await playing(t, { viewport: { width: 844, height: 390 } });
  const browser = await page.context().newCDPSession(page);
  await browser.send("Emulation.setSafeAreaInsetsOverride", { insets: { left: 47, right: 47, bottom: 21 } });
  for (const part of ["[data-field]", "[data-score]", "[data-action=pause]", "[data-action=sound]"]) {
    const { x, y, width, height } = await page.locator(part).boundingBox();
    assert.ok(x >= 47 && x + width <= 844 - 47 && y + height <= 390 - 21 + 0.5, part);
  }
});
