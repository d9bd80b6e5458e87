// The article as a page: when its figures run, the ways to work them, and its stills.

import assert from "node:assert/strict";
import { test } from "node:test";
import { ARTICLE, figureOf, openFigure, settle } from "./article/figure.mjs";
import { assertAccessible, gameState, useSite } from "./support/index.mjs";

const site = useSite();
const MOVING = { reducedMotion: "no-preference" };

/** Where each planet is in its frame, as a share of the frame's width. */
function places(locator) {
  return locator.evaluateAll((planets) =>
    planets.flatMap((planet) => {
      const [frame, box] = [planet.closest("[data-frame]"), planet].map((it) => it.getBoundingClientRect());
      return [box.left - frame.left, box.top - frame.top, box.width].map((length) => length / frame.width);
    }),
  );
}

test("a figure runs only while it is on screen, and with none there nothing asks for frames", async (t) => {
  const rolling = await openFigure(site, t, "rolling", MOVING);
  const snowman = figureOf(rolling.page, "snowman");
  await rolling.play(0.5);
  const distance = await rolling.read("distance");
  assert.ok(distance > 0);
  assert.equal(await snowman.read("perched"), 0);

  await snowman.show();
  await snowman.play(0.5);
  assert.equal(await rolling.read("distance"), distance);
  assert.ok((await snowman.read("perched")) > 0.4);

  await rolling.page.evaluate(() => window.scrollTo(0, document.body.scrollHeight));
  assert.equal(await settle(rolling.page, 2), false);
});

test("a figure pauses, loops and resets, all by keyboard", async (t) => {
  const figure = await openFigure(site, t, "snowman", MOVING);
  const press = async (...keys) => {
    for (const key of keys) await figure.page.keyboard.press(key);
    await settle(figure.page);
  };
  await figure.play(3.5);
  assert.equal(await figure.read("perched", "off"), 3);
  await figure.play(2);
  const looped = await figure.read("perched", "off");
  assert.ok(looped > 0 && looped < 1);

  await figure.root.getByRole("button", { name: "Pause" }).focus();
  await press("Space");
  await figure.play(1);
  assert.equal(await figure.read("perched", "off"), looped);
  await press("Tab", "End", "Enter");
  assert.equal(await figure.root.locator("[data-dial-value]").innerText(), "20");
  await press("Tab", "Enter");
  assert.equal(await figure.root.locator("[data-dial-value]").innerText(), "0");
  assert.ok((await figure.isRunning()) && (await figure.read("perched", "off")) < 0.1);
});

test("under reduced motion a figure waits for a press, and then plays once", async (t) => {
  const figure = await openFigure(site, t, "snowman");
  assert.equal(await settle(figure.page, 2), false);
  await figure.press("Pause");
  await figure.play(0.5);
  assert.ok((await figure.read("perched", "off")) < 1);
  assert.equal(await settle(figure.page, 5 * 60), false);
  assert.equal(await figure.read("perched", "off"), 3);
});

test("on a phone, a finger lifts a planet without scrolling, and a tap pokes one", async (t) => {
  const figure = await openFigure(site, t, "pile", { screen: "phone" });
  const { page } = figure;
  const saturn = figure.part(".saturn");
  await figure.until(async () => (await saturn.boundingBox())?.width > 0);
  const centre = async () => {
    const { x, y, width, height } = await saturn.boundingBox();
    return { x: x + width / 2, y: y + height / 2 };
  };
  const start = await centre();
  await page.touchscreen.tap(start.x, start.y);
  await figure.until(async () => (await centre()).y < start.y - 5);
  await figure.press("Reset");

  const scrolled = await page.evaluate(() => window.scrollY);
  const protocol = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) => protocol.send("Input.dispatchTouchEvent", { type, touchPoints });
  await touch("touchStart", start);
  for (const rise of [20, 40, 60]) await touch("touchMove", { x: start.x, y: start.y - rise });
  await figure.until(async () => (await centre()).y < start.y - 55);
  await touch("touchEnd");
  assert.equal(await page.evaluate(() => window.scrollY), scrolled);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 390);
});

test("without JavaScript, and in print, each figure is a still of what the live one works out", async (t) => {
  const { page } = await openFigure(site, t, "pile");
  const plain = await site.open(t, ARTICLE, { javaScriptEnabled: false });
  const figures = await plain.locator("figure[data-figure]").count();
  assert.equal(figures, 15);
  assert.equal(await plain.locator("figure[data-figure] > figcaption:visible").count(), figures);
  assert.equal(await plain.locator(".still:visible").count(), figures);
  assert.equal(await plain.locator("button:visible, input:visible").count(), 0);

  const readings = (page) => page.locator("[data-gauge]:visible").allTextContents();
  assert.deepEqual(await readings(plain), await readings(page));
  await page.waitForFunction(() => document.querySelector(".live [data-world]").style.transform, null, { polling: 50 });
  const live = await places(page.locator(".live .bodies .planet"));
  const assertAsLive = (still) => {
    assert.equal(still.length, live.length);
    const astray = (share, index) => (Math.abs(share - live[index]) < 0.004 ? [] : `${index}: ${share}, ${live[index]}`);
    assert.deepEqual(still.flatMap(astray), []);
  };
  assertAsLive(await places(plain.locator(".bodies .planet")));

  await figureOf(page, "snowman").turn(20);
  await page.emulateMedia({ media: "print" });
  assert.deepEqual(await readings(page), await readings(plain));
  assertAsLive(await places(page.locator(".bodies .planet:visible")));
});

test("if the program cannot be fetched, the page says so and keeps its stills", async (t) => {
  const prepare = (page) => page.route("**/*.wasm", (route) => route.abort());
  const page = await site.open(t, ARTICLE, { prepare, allow: [/ERR_FAILED|Failed to fetch/] });
  await page.getByRole("alert").waitFor();
  assert.equal(await page.locator(".still:visible").count(), 15);
  assert.equal(await page.locator("button:visible").count(), 0);
});

test("the contents and the headings' own links lead to each section", async (t) => {
  const page = await site.open(t, ARTICLE, { reducedMotion: "reduce" });
  const targets = (selector) => page.locator(selector).evaluateAll((all) => all.map((it) => it.hash ?? `#${it.id}`));
  assert.deepEqual(await targets("[data-contents] a"), await targets("h2"));
  assert.deepEqual(await targets("h2 a"), await targets("h2"));
  await page.getByRole("navigation").getByRole("link", { name: "No snowmen" }).click();
  await page.waitForSelector('[href="#no-snowmen"][aria-current="true"]');
  await assertAccessible(page);
});

test("the sample link replays to the score that the text gives", async (t) => {
  const page = await site.open(t, ARTICLE);
  const score = (await page.locator("p:has(> .link) + p").innerText()).match(/([\d,]+) points/)[1];
  await page.locator(".link").click();
  await page.locator("[data-verified]", { hasText: /\d/ }).waitFor();
  assert.equal((await page.locator("[data-verified]").innerText()).replace(",", ""), score.replace(",", ""));
});

test("the game's page loads nothing of the article's", async (t) => {
  site.host.requests.length = 0;
  await gameState(await site.open(t), "ready");
  assert.deepEqual(site.host.requests.filter((path) => /article|figures|stills/.test(path)), []);
});
