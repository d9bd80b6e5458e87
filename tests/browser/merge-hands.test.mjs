// The merge game in real hands: stray taps, thumbs that change their minds, other keyboards and pads.

import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccessible, gameState, useSite } from "./support/index.mjs";
import { aim, bodies, dropAt, finger, fixture, frames, lose, openGame, pointAt, press, scene, settle, state } from "./support/merge.mjs";

const site = useSite();
const near = (actual, expected) => assert.ok(Math.abs(actual - expected) <= 4, `${actual} is not near ${expected}`);

/** Runs in the page. Its clock moves only by `wait(milliseconds)`, and a little at each look. */
function holdClock() {
  let time = 10_000;
  performance.now = () => (time += 0.001);
  window.wait = (milliseconds) => (time += milliseconds);
}

const wait = (page, milliseconds) => page.evaluate((time) => window.wait(time), milliseconds);
const onPhone = (t, path, options) => openGame(site, t, path, { screen: "phone", ...options });

async function middleOf(locator) {
  await locator.click({ trial: true });
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}

for (const [name, opener] of [["Resume", "pause"], ["Keep playing", "restart"]]) {
  test(`a double tap on ${name} drops nothing, and a later tap there does`, async (t) => {
    const page = await onPhone(t, "?seed=1", { script: holdClock });
    await page.keyboard.press("Space");
    await settle(page);
    await press(page, opener);
    const place = await middleOf(page.getByRole("button", { name }));
    for (const [gap, count] of [[2000, 1], [200, 1], [900, 2]]) {
      await wait(page, gap);
      await page.touchscreen.tap(...place);
      await gameState(page, "playing");
      assert.equal((await bodies(page)).length, count);
    }
  });
}

test("steady tapping does not dismiss the result, and a double tap on Play again drops nothing", async (t) => {
  const page = await onPhone(t, "", { script: holdClock, stored: { game: fixture("save-1.txt") } });
  await lose(page, async () => page.touchscreen.tap(...Object.values(await pointAt(page, 600))));
  const again = await middleOf(page.getByRole("button", { name: "Play again" }));
  for (const [gap, expected] of [[400, "over"], [900, "over"], [900, "over"], [1500, "ready"], [200, "ready"]]) {
    await wait(page, gap);
    await page.touchscreen.tap(...again);
    assert.equal(await state(page), expected);
  }
});

test("once a key has dismissed the result, the next tap counts however soon it comes", async (t) => {
  const page = await onPhone(t, "", { script: holdClock, stored: { game: fixture("save-1.txt") } });
  const tap = async () => page.touchscreen.tap(...Object.values(await pointAt(page, 600)));
  await lose(page, tap);
  await page.getByRole("button", { name: "Play again" }).press("Enter");
  await tap();
  assert.equal((await bodies(page)).length, 1);
});

test("a mouse that overshoots holds the body at the wall, and drops only in or beside the well", async (t) => {
  const page = await openGame(site, t);
  const [inside, beside, far] = await Promise.all([600, -40, -450].map((x) => pointAt(page, x)));
  await page.mouse.click(far.x, far.y);
  await frames(page, 1);
  assert.ok((await aim(page)) < 100);
  await page.mouse.move(inside.x, inside.y);
  await page.mouse.down();
  await page.mouse.move(far.x, far.y);
  await page.mouse.up();
  await frames(page, 1);
  assert.deepEqual(await bodies(page), []);
  near(await aim(page), 600);
  await page.mouse.click(beside.x, beside.y);
  assert.equal((await bodies(page)).length, 1);
});

test("a finger aims from below the well, and calls a drop off above it", async (t) => {
  const page = await onPhone(t, "?seed=1");
  const [touch, field] = [await finger(page), await page.locator("[data-field]").boundingBox()];
  const below = async (x) => ({ x: (await pointAt(page, x)).x, y: field.y + field.height + 25 });
  await touch("Start", await below(900));
  await touch("End");
  await touch("Start", await pointAt(page, 600));
  await touch("Move", { x: 200, y: field.y - 20 });
  await page.waitForSelector("[data-cancelling]");
  await touch("End");
  assert.deepEqual(await bodies(page), []);

  await touch("Start", await below(900));
  for (const x of [800, 500, 300]) await touch("Move", await below(x));
  await touch("End");
  await frames(page, 1);
  near((await bodies(page))[0].x, 300);
});

test("a tap on a notice that lies over the well drops nothing", async (t) => {
  const page = await openGame(site, t, "?seed=abc", { screen: "phone", viewport: { width: 390, height: 480 } });
  const [notice, field] = await Promise.all([".notices", "[data-field]"].map((part) => page.locator(part).boundingBox()));
  await page.$eval(".notices", (it, lift) => (it.style.translate = `0 ${lift}px`), field.y + 100 - notice.y);
  await page.tap("[data-notice=bad-seed]");
  assert.deepEqual(await bodies(page), []);
});

test("movement keys go by their place, and letters by what they say", async (t) => {
  const page = await openGame(site, t);
  const type = async (key, code) => {
    await page.evaluate((init) => ["keydown", "keyup"].forEach((type) => document.body.dispatchEvent(new KeyboardEvent(type, init))), { key, code, bubbles: true });
    await frames(page, 1);
  };
  await type("q", "KeyA");
  await type("ф", "KeyA");
  await type("a", "KeyQ");
  assert.equal(await aim(page), 580);
  await type("з", "KeyP");
  assert.equal(await state(page), "paused");
  await type("p", "KeyR");
  assert.equal(await state(page), "ready");
});

test("of a pad in an unknown layout, only the first button and a stick that has been at rest are read", async (t) => {
  const page = await openGame(site, t);
  const hold = async (tilt, ...pressed) => {
    await page.evaluate(([tilt, pressed]) => {
      const buttons = Array.from({ length: 17 }, (_, index) => ({ pressed: pressed.includes(index) }));
      navigator.getGamepads = () => [{ mapping: "", axes: [tilt, 0], buttons }];
      dispatchEvent(new Event("gamepadconnected"));
    }, [tilt, pressed]);
    await frames(page, 10);
  };
  await hold(-1, 9, 14);
  assert.deepEqual([await aim(page), await state(page)], [600, "ready"]);
  await hold(0);
  await hold(1, 0);
  assert.ok((await aim(page)) > 700 && (await state(page)) === "playing");
});

test("a hint asked for in a pause resumes, and is given", async (t) => {
  const page = await openGame(site, t, "?practice&seed=1");
  await dropAt(page, 300);
  await press(page, "pause");
  await press(page, "hint");
  await settle(page);
  assert.deepEqual([await state(page), await page.isVisible("[data-hint]")], ["playing", true]);
});

test("Saturn's ring passes behind a Moon, and stops at the wall", async (t) => {
  const page = await openGame(site, t, "", { stored: { game: scene([0, 395, 1620], [7, 182, 1468]) } });
  const layer = (tier) => page.$eval(`[data-tier="${tier}"]`, (it) => Number(getComputedStyle(it).zIndex) || 0);
  assert.ok((await layer(7)) < (await layer(0)));
  const field = await page.locator("[data-field]").boundingBox();
  const outside = () => page.screenshot({ clip: { x: field.x - 40, y: field.y + field.height - 200, width: 36, height: 200 }, animations: "disabled" });
  const withSaturn = await outside();
  await page.$eval('[data-tier="7"]', (saturn) => saturn.remove());
  assert.ok(withSaturn.equals(await outside()));
});

test("on a phone the menu leads to the rules and the top ten, and a tap that closes it drops nothing", async (t) => {
  const page = await onPhone(t, "?seed=1");
  await page.getByText("More", { exact: true }).tap();
  await assertAccessible(page);
  await page.touchscreen.tap(60, 300);
  assert.deepEqual([await page.isVisible(".menu a"), await bodies(page)], [false, []]);
  for (const heading of ["how-to-play", "records"]) {
    await page.getByText("More", { exact: true }).tap();
    await page.tap(`.menu a[href="#${heading}"]`);
    const { y } = await page.locator(`#${heading}`).boundingBox();
    assert.ok(y >= 0 && y < 844 && !(await page.isVisible(".menu a")));
  }
});

test("the whole menu shows on a phone on its side, and Escape closes it without pausing", async (t) => {
  const page = await openGame(site, t, "?seed=1", { viewport: { width: 844, height: 390 } });
  await page.keyboard.press("Space");
  await page.waitForSelector("[data-companion]");
  await page.click(".menu summary");
  assert.ok(await page.$eval(".menu > div", (it) => it.scrollHeight <= it.clientHeight && it.getBoundingClientRect().top >= 0));
  await page.keyboard.press("Escape");
  assert.deepEqual([await page.isVisible(".menu > div"), await page.getAttribute("[data-game]", "data-state")], [false, "playing"]);
});

test("the navigation fits a phone with its text doubled", async (t) => {
  const page = await onPhone(t, "?seed=1");
  await page.evaluate(() => (document.documentElement.style.fontSize = "200%"));
  const boxes = await page.$$eval(".masthead a, .chooser :is(nav a, summary)", (all) => all.map((it) => it.getBoundingClientRect().toJSON()));
  assert.deepEqual(boxes.filter(({ left, right }) => left < 0 || right > 390), []);
});

test("undo and hint have room of their own on the narrowest phone", async (t) => {
  const page = await openGame(site, t, "?practice", { viewport: { width: 320, height: 568 } });
  const boxes = await page.$$eval(".helps button, .modes a, .menu summary", (all) => all.map((it) => it.getBoundingClientRect().toJSON()));
  assert.equal(boxes.length, 7);
  boxes.forEach((box, index) => assert.ok(box.width >= 44 && box.left >= (boxes[index - 1]?.right ?? 0) - 0.5 && box.right <= 320));
});

test("controls keep clear of a notch and a home bar", async (t) => {
  for (const [width, height, insets] of [[390, 844, { top: 47, bottom: 34 }], [844, 390, { left: 47, right: 47, bottom: 21 }]]) {
    const prepare = async (page) => (await page.context().newCDPSession(page)).send("Emulation.setSafeAreaInsetsOverride", { insets });
    const page = await onPhone(t, "?practice", { viewport: { width, height }, prepare });
    const { top = 0, bottom, left = 0, right = 0 } = insets;
    const boxes = await page.$$eval(".masthead nav a, [data-field], .tools button, .modes a", (all) => all.map((it) => it.getBoundingClientRect().toJSON()));
    assert.deepEqual(boxes.filter((box) => box.top < top || box.bottom > height - bottom + 0.5 || box.left < left || box.right > width - right), []);
  }
});

test("the primary button can be read under the mouse", async (t) => {
  const page = await openGame(site, t);
  await press(page, "pause");
  await page.getByRole("button", { name: "Resume" }).hover();
  await page.evaluate(() => document.getAnimations().forEach((animation) => animation.finish()));
  await assertAccessible(page);
});
