// How a game of Devastation begins and ends, with nothing lost to a slip of the hand.

import assert from "node:assert/strict";
import { test } from "node:test";
import { centre, lose, openGame, play, ready, run, score, settle, state, table, tape } from "./devastation/driver.mjs";
import { gameState, until, useSite } from "./support/index.mjs";

const site = useSite();

/** Starts a game, and stops in the very frame that loses it, a minute after the last. */
async function justLost(page) {
  await page.keyboard.press("Space");
  await page.evaluate(() => {
    const now = Date.now() + 60_000;
    Date.now = () => now;
    while (!document.querySelector('[data-state="over"]')) window.driver.frame(50);
  });
}

test("presses that are under way as the game ends leave its result alone", async (t) => {
  const page = await openGame(site, t);
  await justLost(page);
  const corner = () => page.click("[data-field]", { position: { x: 30, y: 30 } });
  const space = () => page.keyboard.press("Space");
  for (const press of [corner, corner, space, space, space, space]) {
    await press();
    assert.equal(await state(page), "over");
    await run(page, 0.6);
  }
  await run(page, 1.5);
  await space();
  assert.equal(await state(page), "playing");
});

test("a click that leaves the name field is no restart, and a name signs the games that had none", async (t) => {
  const page = await openGame(site, t);
  await justLost(page);
  await run(page, 2.1);
  await justLost(page);
  await run(page, 2.1);
  await page.fill("[data-name]", "Ada");
  await page.click("[data-field]", { position: { x: 30, y: 30 } });
  assert.deepEqual([await state(page), (await table(page)).map(([name]) => name)], ["over", ["Ada", "Ada"]]);

  await justLost(page);
  await page.fill("[data-name]", "Bo");
  assert.deepEqual((await table(page)).map(([name]) => name), ["Ada", "Ada", "Bo"]);
});

test("a double click starts a game, or starts again, and does not pause it", async (t) => {
  const page = await openGame(site, t);
  await page.dblclick("[data-field]");
  assert.equal(await state(page), "playing");
  await lose(page);
  await run(page, 2);
  await page.getByRole("button", { name: "Play again" }).dblclick();
  assert.equal(await state(page), "playing");
});

test("a game that is left keeps its score, and one that goes on is on the board once", async (t) => {
  const { seed, keys } = tape(10);
  const page = await openGame(site, t, { seed });
  const scores = async () => (await table(page)).map((row) => Number(row[1]));
  const start = async () => (await page.keyboard.press("Space"), await settle(page), play(page, keys));
  await start();
  const left = await score(page);
  await page.reload();
  await ready(page);
  assert.deepEqual([left > 0, await scores()], [true, [left]]);

  await start();
  await page.keyboard.press("p");
  await page.keyboard.press("p");
  await lose(page);
  assert.deepEqual(await scores(), [await score(page), left]);
});

test("a game that is started while scrolled away comes into view", async (t) => {
  const page = await openGame(site, t, { viewport: { width: 1000, height: 620 } });
  await page.evaluate(() => scrollTo(0, 450));
  await page.mouse.click(500, 20);
  await gameState(page, "playing");
  assert.equal(await page.evaluate(() => scrollY), 0);
});

test("a jolt moves nothing for a player who asks for less motion", async (t) => {
  const page = await openGame(site, t);
  const before = await page.locator("[data-world]").boundingBox();
  await justLost(page);
  assert.ok(await page.getAttribute("[data-game]", "data-jolt"));
  assert.deepEqual(await page.locator("[data-world]").boundingBox(), before);
});

test("keys steer by their place on any layout, and still work after the volume is set", async (t) => {
  const page = await openGame(site, t);
  await page.locator("[data-volume]").press("ArrowLeft");
  assert.equal(await page.inputValue("[data-volume]"), "75");
  await page.keyboard.press("Space");
  assert.equal(await state(page), "playing");
  await page.click("[data-volume]");
  const before = await centre(page, "[data-hole]");
  // Where a US keyboard has A, a French one has Q.
  await page.evaluate(() => document.activeElement.dispatchEvent(new KeyboardEvent("keydown", { key: "q", code: "KeyA", bubbles: true })));
  await run(page, 0.3);
  assert.ok((await centre(page, "[data-hole]")).x < before.x - 50);
});

test("mute follows across tabs, and no volume looks muted", async (t) => {
  const page = await openGame(site, t);
  const other = await page.context().newPage();
  await other.goto(page.url());
  await ready(other);
  const isOn = async (page) => (await page.getAttribute("[data-action=sound]", "aria-pressed")) === "true";
  assert.ok(await isOn(other));
  await page.fill("[data-volume]", "0");
  assert.equal(await isOn(page), false);
  await until(async () => !(await isOn(other)));
  await page.click("[data-action=sound]");
  await until(() => isOn(other));
});

test("stencils are found by name in any order, and by their place where they have no names", async (t) => {
  const hole = async (edit) => {
    const edited = async (route) => {
      const response = await route.fetch();
      await route.fulfill({ response, body: edit(await response.text()) });
    };
    const page = await openGame(site, t, { prepare: (page) => page.route("**/devastation/?*", edited) });
    return page.getAttribute("[data-hole]", "data-called");
  };
  assert.equal(await hole((html) => html.replace("<template data-stencils>", "$&<div></div>")), "a black hole");
  assert.equal(await hole((html) => html.replaceAll("data-stencil=", "data-was=")), "a black hole");
});
