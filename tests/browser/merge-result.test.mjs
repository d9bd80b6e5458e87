// The end of a game: where its result stands, and what that says.

import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccessible, gameState, until, useSite } from "./support/index.mjs";
import { assertResultFits, dropMany, finishAnimations, reachResult, textOnceKnown } from "./support/sharing.mjs";
import { GOLDEN, companionIfCalled, fixture, frames, holdFrames, number, openGame, press, state } from "./support/merge.mjs";

const site = useSite();
const RECORDS = { records: fixture("records-1.txt") };
const moment = (page) => page.$$eval("[data-moment] .planet", (all) => all.map((it) => it.style.transform).join());

for (const path of ["?seed=1", "?mode=orbit&daily", "?practice&seed=1"]) {
  test(`the result of ${path} fits every screen, beside the whole pile`, async (t) => {
    const page = await openGame(site, t, path, { stored: RECORDS });
    await reachResult(page);
    await assertResultFits(page);
    await assertAccessible(page);
  });
}

test("a result keeps up with a phone that is turned, and the next one glides in again", async (t) => {
  const page = await openGame(site, t, "?seed=1", { screen: "phone" });
  const glide = () => page.$eval("[data-game]", (it) => [getComputedStyle(it).transitionProperty, it.getAnimations().length]);
  await reachResult(page);
  await page.setViewportSize({ width: 844, height: 390 });
  await page.waitForSelector("[data-resized]");
  assert.deepEqual(await glide(), ["none", 0]);
  await frames(page, 120);
  await page.click(".when-over [data-action=again]");
  await reachResult(page);
  assert.match((await glide())[0], /grid-template/);
});

test("the end of a replay fits every screen too, and its best moment plays", async (t) => {
  const page = await openGame(site, t, GOLDEN.fragment);
  await press(page, "pause");
  await textOnceKnown(page, "[data-longest-chain]");
  // The card's entrance starts the moment, a real frame after the card can be seen.
  await page.$eval(".when-over", (it) => it.addEventListener("animationstart", () => (window.hasEntered = true)));
  await page.locator("[data-seek]").press("End");
  while ((await state(page)) !== "over") await frames(page, 5);
  await page.locator(".when-over").waitFor();
  await until(() => page.evaluate(() => window.hasEntered));
  const still = await moment(page);
  await frames(page, 100);
  assert.notEqual(await moment(page), still);
  await assertResultFits(page);
});

test("the result waits, then gives the chain that was called out, and a moment that loops and rests", async (t) => {
  const page = await openGame(site, t, "?seed=1");
  await dropMany(page, 1);
  await companionIfCalled(page);
  const { longest, shownAtOnce } = await page.evaluate(() => {
    let longest = 0;
    for (let frame = 0; !document.querySelector("[data-state=over]"); frame++) {
      if (frame % 30 === 0) document.body.dispatchEvent(new KeyboardEvent("keydown", { key: " ", bubbles: true }));
      window.runFrames(1);
      longest = Math.max(longest, document.querySelector("[data-chain-length]").textContent);
    }
    return { longest, shownAtOnce: getComputedStyle(document.querySelector(".when-over")).visibility === "visible" };
  });
  assert.ok(longest > 2 && !shownAtOnce);
  assert.equal(Number(await textOnceKnown(page, "[data-longest-chain]")), longest);

  const still = await moment(page);
  await frames(page, 100);
  assert.notEqual(await moment(page), still);
  while (await frames(page, 100, 20));
  assert.equal(await moment(page), still);
  await page.click("[data-moment]");
  await frames(page, 100);
  assert.notEqual(await moment(page), still);

  await press(page, "again");
  assert.deepEqual([await frames(page, 60), await moment(page), await page.isVisible(".when-over")], [false, "", false]);
});

test("under reduced motion the best moment is a still", async (t) => {
  const page = await openGame(site, t, "?seed=1", { reducedMotion: "reduce" });
  await reachResult(page);
  const still = await moment(page);
  assert.ok(still && (await page.isVisible("[data-moment]")));
  assert.deepEqual([await frames(page, 100), await moment(page)], [false, still]);
});

test("each game is compared with those before it", async (t) => {
  const page = await openGame(site, t, "?seed=1");
  await reachResult(page);
  const first = await number(page, "score");
  assert.equal(await page.innerText("[data-standing]"), "Your first game");

  await page.keyboard.press("Enter");
  await page.keyboard.down("ArrowLeft");
  await reachResult(page);
  const lead = (await number(page, "score")) - first;
  assert.equal(await page.innerText("[data-standing]"), lead > 0 ? `${lead} above your next best` : `No. 2 of your games, ${-lead} off the top`);
  assert.deepEqual(await page.$$eval("[data-chart] i", (all) => all.map((it) => "own" in it.dataset)), [lead > 0, lead < 0]);
});

test("without the companion, the result stands on the well and offers only what works", async (t) => {
  const prepare = (page) => Promise.all([page.addInitScript(holdFrames), page.route("**/companion.*.js", (route) => route.abort())]);
  const page = await site.open(t, "?seed=1", { prepare, allow: [/ERR_FAILED/] });
  await gameState(page, "ready");
  await dropMany(page);
  await finishAnimations(page);
  assert.deepEqual(await page.locator(".well .when-over .button:visible").allInnerTexts(), ["Play again", "Watch replay"]);
  await press(page, "again");
  assert.equal(await state(page), "ready");
});
