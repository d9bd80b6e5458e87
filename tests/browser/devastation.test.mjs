import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { centre, clickField, lose, openGame, play, ready, run, scenery, score, settle, state, table, tape } from "./devastation/driver.mjs";
import { REPOSITORY, assertAccessible, useSite } from "./support/index.mjs";

const site = useSite();
const KEY = "accretion:/some/where/:devastation";
const FIRST_FORMAT = readFileSync(join(REPOSITORY, "tests/fixtures/devastation/scoreboard-1.txt"), "utf8").trim();

test("a click starts it, and the hole follows the pointer to prey, which falls in", async (t) => {
  const page = await openGame(site, t);
  await run(page, 1);
  assert.equal(await page.textContent("[data-time]"), "0:00");
  await clickField(page);
  assert.equal(await state(page), "playing");
  const before = await centre(page, "[data-hole]");
  await page.$eval("[data-body]", (prey) => (prey.id = "prey"));
  for (let tries = 0; tries < 40 && !(await page.$("#prey[data-falling]")); tries++) {
    const prey = await centre(page, "#prey");
    await page.mouse.move(prey.x, prey.y);
    await run(page, 0.1);
  }
  assert.equal(await page.$("#prey[data-body]"), null);
  assert.ok((await score(page)) > 0);
  await run(page, 0.8);
  assert.equal(await page.$("#prey"), null);
  assert.ok((await centre(page, "[data-hole]")).radius > before.radius);
});

test("a click or a key pauses and resumes, and looking away pauses", async (t) => {
  const page = await openGame(site, t);
  await page.keyboard.press("Space");
  const hide = () =>
    page.evaluate(() => {
      Object.defineProperty(document, "hidden", { value: true });
      document.dispatchEvent(new Event("visibilitychange"));
    });
  const press = (key) => () => page.keyboard.press(key);
  const click = () => clickField(page);
  for (const [pause, resume] of [[click, click], [press("p"), press("p")], [press("Space"), press("Space")], [hide, click]]) {
    await pause();
    await run(page, 0.1);
    const still = await scenery(page);
    await run(page, 1);
    assert.deepEqual([await state(page), await scenery(page)], ["paused", still]);
    await resume();
    await run(page, 0.2);
    assert.equal(await state(page), "playing");
    assert.notEqual(await scenery(page), still);
  }
});

test("after a loss a click restarts, with nothing left over", async (t) => {
  const { seed, keys } = tape(10);
  const page = await openGame(site, t, { seed });
  const fresh = await scenery(page);
  await page.keyboard.press("Space");
  await settle(page);
  await play(page, keys);
  await lose(page);
  assert.ok((await score(page)) > 0);
  assert.match(await page.textContent("#fate"), /^Eaten by \w/);
  assert.equal(await page.textContent("[data-result] [data-eaten]"), `${await score(page)}`);
  const { x, y } = await page.locator("[data-field]").boundingBox();
  await page.mouse.click(x + 30, y + 30);
  await page.evaluate(() => window.driver.frame(0));
  assert.deepEqual([await state(page), await score(page), await scenery(page)], ["playing", 0, fresh]);
});

test("a gamepad starts, steers and pauses", async (t) => {
  const prepare = (page) =>
    page.addInitScript(() => {
      window.pad = { axes: [0, 0], buttons: Array.from({ length: 16 }, () => ({ pressed: false })) };
      navigator.getGamepads = () => [null, window.pad];
    });
  const page = await openGame(site, t, { prepare });
  const press = (button) =>
    page.evaluate((button) => {
      for (const pressed of [true, false]) {
        window.pad.buttons[button].pressed = pressed;
        window.driver.frame(16);
      }
    }, button);
  await press(0);
  const before = await centre(page, "[data-hole]");
  await page.evaluate(() => (window.pad.axes = [-0.7, 0.7]));
  await run(page, 0.5);
  const after = await centre(page, "[data-hole]");
  assert.ok(after.x < before.x - 50 && after.y > before.y + 50);
  await press(9);
  assert.equal(await state(page), "paused");
});

test("the same keys make the same game natively, on any screen and at any refresh rate", async (t) => {
  const native = tape(12);
  for (const [screen, hertz] of [["laptop", 120], ["phone", 30]]) {
    const page = await openGame(site, t, { seed: native.seed, screen });
    await page.keyboard.press("Space");
    await settle(page);
    await play(page, native.keys, hertz);
    const radius = Number(await page.getAttribute("[data-gauge]", "aria-valuenow"));
    assert.deepEqual([await score(page), radius], [native.score, Math.floor(native.radius)]);
  }
});

test("a boss is announced, arrives with teeth, and is worn down and eaten", async (t) => {
  const { seed, keys } = tape(80);
  const page = await openGame(site, t, { seed });
  const banner = () => page.getAttribute(".banner.of-hunter", "data-banner");
  await page.keyboard.press("Space");
  await settle(page);
  await play(page, keys.slice(0, 425));
  assert.deepEqual([await page.textContent(".omen"), await banner()], ["3", "coming"]);
  await play(page, keys.slice(425, 460));
  assert.equal(await page.$(".omen"), null);
  const teeth = await page.$eval(".hunter[data-body=deadly] .rim", (rim) => getComputedStyle(rim).backgroundImage);
  assert.match(teeth, /svg/);
  await play(page, keys.slice(460));
  assert.deepEqual([await page.$(".hunter"), await banner(), await state(page)], [null, "absent", "playing"]);
});

test("the scoreboard takes a name as text, and keeps it with the games of earlier visits", async (t) => {
  const page = await openGame(site, t, { locale: "en-GB", timezoneId: "UTC" });
  await page.evaluate(([key, text]) => localStorage.setItem(key, text), [KEY, FIRST_FORMAT]);
  await page.evaluate(() => void (Date.now = () => Date.UTC(2027, 0, 2)));
  await clickField(page);
  await lose(page);
  const name = `<img src=x> & "p"`;
  // As a browser does when it fills a field in.
  await page.$eval("[data-name]", (field) => field.dispatchEvent(new Event("keydown", { bubbles: true })));
  await page.fill("[data-name]", "");
  await page.locator("[data-name]").pressSequentially(name);
  await page.keyboard.press("Enter");
  assert.equal(await state(page), "over");
  const latest = [name, `${await score(page)}`, await page.textContent("[data-time]"), "0", "02/01/2027"];
  await assertAccessible(page);

  await page.reload();
  await ready(page);
  assert.deepEqual(await table(page), [
    ["<b>Ada</b>", "901", "7:30", "9", "23/09/2026"],
    ["Zoë 🪐", "212", "1:46", "2", "21/09/2026"],
    ["", "35", "0:17", "0", "22/09/2026"],
    latest,
  ]);
  assert.equal(await page.textContent("[data-best]"), "901");
});

test("a damaged scoreboard is set aside and a bad seed ignored, each with a notice", async (t) => {
  const prepare = (page) => page.addInitScript((key) => localStorage.setItem(key, "1.oops"), KEY);
  const page = await openGame(site, t, { seed: "many", prepare });
  assert.ok(await page.isVisible("[data-notice=damaged-save]"));
  assert.ok(await page.isVisible("[data-notice=bad-seed]"));
  assert.equal(await page.evaluate((key) => localStorage.getItem(`${key}.aside`), KEY), "1.oops");
  await page.click("[data-action=dismiss]");
  assert.deepEqual([await page.isVisible("[data-notice=bad-seed]"), await state(page)], [false, "ready"]);
});

test("volume and mute are remembered", async (t) => {
  const page = await openGame(site, t);
  await page.fill("[data-volume]", "35");
  await page.click("[data-action=sound]");
  await page.reload();
  await ready(page);
  assert.equal(await page.inputValue("[data-volume]"), "35");
  assert.equal(await page.getAttribute("[data-action=sound]", "aria-pressed"), "false");
});
