// The merge game, played by mouse, keys, touch and gamepad.

import assert from "node:assert/strict";
import { test } from "node:test";
import { gameState, useSite } from "./support/index.mjs";
import {
  aim, bodies, dropAt, finger, frames, lose, number, openGame, pointAt, position, press, setHidden, settle, state,
} from "./support/merge.mjs";

const site = useSite();
const near = (actual, expected) => assert.ok(Math.abs(actual - expected) <= 4, `${actual} is not near ${expected}`);

const WAYS = {
  mouse: {
    async drop(page, turn) {
      const { x, y } = await pointAt(page, 150 + ((turn * 370) % 900));
      await page.mouse.click(x, y);
    },
    again: (page) => page.getByRole("button", { name: "Play again" }).click(),
  },
  keys: {
    async drop(page, turn) {
      await page.keyboard.press(turn % 40 < 20 ? "ArrowLeft" : "ArrowRight");
      await page.keyboard.press("Space");
    },
    again: (page) => page.keyboard.press("Enter"),
  },
  touch: {
    screen: "phone",
    async drop(page, turn) {
      const { x, y } = await pointAt(page, 150 + ((turn * 370) % 900));
      await page.touchscreen.tap(x, y);
    },
    again: (page) => page.getByRole("button", { name: "Play again" }).tap(),
  },
};

for (const [name, { screen, drop, again }] of Object.entries(WAYS)) {
  test(`a whole game by ${name}, then another`, async (t) => {
    const page = await openGame(site, t, "?seed=1", { screen });
    const start = await position(page);
    await lose(page, (turn) => drop(page, turn));
    const score = await number(page, "score");
    await page.locator(".when-over").waitFor();
    assert.ok(score > 100);
    assert.match(await page.innerText(".when-over"), new RegExp(`Out of room\\s+\\w+ stayed above the line.\\s+${score}\\b`));

    await again(page);
    assert.deepEqual([await state(page), await position(page), await number(page, "best")], ["ready", start, score]);
    await drop(page, 0);
    assert.equal((await bodies(page)).length, 1);
  });
}

test("on the browser's own clock, a drop falls to the floor", async (t) => {
  const page = await site.open(t, "?seed=1");
  await gameState(page, "ready");
  await page.keyboard.press("Space");
  await page.waitForFunction(() => {
    const [body, field] = ["body", "field"].map((name) => document.querySelector(`[data-${name}]`).getBoundingClientRect());
    return Math.abs(body.bottom - field.bottom) < 1;
  });
});

test("the mouse aims, the sky's layers slide at four speeds, and only the main button drops", async (t) => {
  const page = await openGame(site, t);
  const { x, y } = await pointAt(page, 1000);
  await page.mouse.move(x, y);
  await frames(page, 1);
  near(await aim(page), 1000);
  await page.waitForFunction(() => {
    const slides = [...document.querySelectorAll("[data-depth]")].map((layer) => new DOMMatrix(getComputedStyle(layer).transform).e);
    return slides.length === 4 && slides.every((slide, depth) => slide < (slides[depth - 1] ?? 0) - 1);
  }, null, { polling: 50 });
  await page.mouse.click(x, y, { button: "right" });
  assert.deepEqual(await bodies(page), []);
});

test("a drop asked for too soon is made as soon as it may be", async (t) => {
  const page = await openGame(site, t);
  await page.keyboard.press("Space");
  await page.keyboard.press("Space");
  await frames(page, 16);
  assert.equal((await bodies(page)).length, 1);
  await frames(page, 5);
  assert.equal((await bodies(page)).length, 2);
});

test("an arrow aims finely on a tap and glides when held", async (t) => {
  const page = await openGame(site, t);
  await page.keyboard.press("ArrowRight");
  await frames(page, 1);
  assert.equal(await aim(page), 610);
  await page.keyboard.down("ArrowLeft");
  await frames(page, 30);
  await page.keyboard.up("ArrowLeft");
  const reached = await aim(page);
  await frames(page, 30);
  assert.ok(reached < 500 && reached > 300);
  assert.equal(await aim(page), reached);
});

test("Space belongs to a control that the keyboard has focused, and not to one that was clicked", async (t) => {
  const page = await openGame(site, t);
  await page.focus('[data-action="labels"]');
  await page.keyboard.press("Space");
  assert.deepEqual([await bodies(page), await page.getAttribute("[data-game]", "data-labels")], [[], ""]);
  await press(page, "labels");
  await page.keyboard.press("Space");
  assert.deepEqual([(await bodies(page)).length, await page.getAttribute("[data-game]", "data-labels")], [1, null]);
});

test("a finger drags to aim and lifts to drop, and a cancelled touch drops nothing", async (t) => {
  const page = await openGame(site, t, "?seed=1", { screen: "phone" });
  const touch = await finger(page);
  const [from, to] = [await pointAt(page, 900), await pointAt(page, 300)];
  for (const [ending, dropped] of [["Cancel", 0], ["End", 1]]) {
    await touch("Start", from);
    await touch("Move", { x: to.x, y: to.y - 200 });
    assert.deepEqual(await bodies(page), []);
    await touch(ending);
    await frames(page, 1);
    assert.equal((await bodies(page)).length, dropped);
  }
  near((await bodies(page))[0].x, 300);
  assert.equal(await page.evaluate(() => scrollY), 0);
});

test("off the field, a finger scrolls the page and a menu may open", async (t) => {
  const page = await openGame(site, t, "?seed=1", { screen: "phone" });
  const allowsMenu = (selector) =>
    page.$eval(selector, (it) => it.dispatchEvent(new Event("contextmenu", { bubbles: true, cancelable: true })));
  assert.deepEqual([await allowsMenu("[data-field]"), await allowsMenu(".ladder")], [false, true]);
  const touch = await finger(page);
  const { y } = await page.locator(".ladder").boundingBox();
  await touch("Start", { x: 200, y: y + 20 });
  for (let move = 1; move <= 5; move++) await touch("Move", { x: 200, y: y - 40 * move });
  await touch("End");
  await page.waitForFunction(() => scrollY > 50, null, { polling: 50 });
  assert.deepEqual(await bodies(page), []);
});

test("a gamepad aims, drops and pauses", async (t) => {
  const page = await openGame(site, t);
  const hold = async (tilt, button, count) => {
    await page.evaluate(([tilt, button]) => {
      const buttons = Array.from({ length: 17 }, (_, index) => ({ pressed: index === button }));
      navigator.getGamepads = () => [null, { axes: [tilt, 0], buttons }];
      dispatchEvent(new Event("gamepadconnected"));
    }, [tilt, button]);
    await frames(page, count);
  };
  await hold(0.1, null, 20);
  assert.equal(await aim(page), 600);
  await hold(-1, null, 15);
  near(await aim(page), 325);
  await hold(0, 0, 40);
  assert.deepEqual((await bodies(page)).map(({ x }) => x), [await aim(page)]);
  await hold(0, 9, 2);
  assert.equal(await state(page), "paused");
});

test("the button, the key and a hidden tab each pause the game", async (t) => {
  const page = await openGame(site, t);
  await page.keyboard.press("Space");
  for (const toggle of [() => press(page, "pause"), () => page.keyboard.press("p"), (on) => setHidden(page, on)]) {
    await toggle(true);
    await frames(page, 1);
    const before = await bodies(page);
    await frames(page, 30);
    assert.deepEqual([await state(page), await bodies(page)], ["paused", before]);
    await toggle(false);
    await frames(page, 8);
    assert.ok((await bodies(page))[0].y > before[0].y);
  }
});

test("restart asks first once a game is under way", async (t) => {
  const page = await openGame(site, t);
  await press(page, "restart");
  assert.equal(await page.isVisible("dialog"), false);
  await dropAt(page, 200, 900);
  await settle(page);
  const before = await position(page);

  await press(page, "restart");
  await page.getByRole("button", { name: "Keep playing" }).click();
  await gameState(page, "playing");
  assert.deepEqual(await position(page), before);

  for (const answer of ["Escape", "Enter"]) {
    await page.keyboard.press("r");
    await gameState(page, "paused");
    await page.keyboard.press(answer);
    await gameState(page, "playing");
    assert.equal(await page.getAttribute("dialog", "open"), null, answer);
    assert.deepEqual(await position(page), before);
  }

  await page.keyboard.press("r");
  await page.locator("dialog").getByRole("button", { name: "Restart" }).click();
  await gameState(page, "ready");
  await page.keyboard.press("Space");
  assert.equal((await bodies(page)).length, 1);
});
