// Every word and number that a player sees or hears is the site's to translate, and every body its
// to name and to picture, in each way to play.

import assert from "node:assert/strict";
import { test } from "node:test";
import { build, gameState, serve, until, useSite } from "./support/index.mjs";
import { GOLDEN, frames, holdFrames, started } from "./support/merge.mjs";
import { stage } from "./support/rooms.mjs";
import { dropMany, fakeSheet, reachResult, sheetOpened } from "./support/sharing.mjs";
import { foreignSite, portraits, watchWords } from "./support/translation.mjs";

const site = useSite();

test("a translated site", async (t) => {
  const host = await serve({ folder: build(t, foreignSite()) });
  t.after(host.close);
  const prepare = (page) => Promise.all([holdFrames, fakeSheet, watchWords].map((script) => page.addInitScript(script)));
  const page = await site.open(t, `${host.url}404.html`, { prepare, reducedMotion: "reduce", allow: [/404/] });
  const untranslated = () => page.evaluate(() => window.untranslated());
  const click = (action) => page.$eval(`[data-action="${action}"]`, (it) => it.click());

  const visit = (path, play, { hasBodies = true } = {}) =>
    t.test(`/${path.slice(0, 24)}`, async () => {
      await page.goto("about:blank");
      await page.goto(host.url + path);
      await play?.();
      assert.deepEqual(await untranslated(), []);
      const { pictured, painted } = await portraits(page);
      assert.deepEqual(painted, []);
      assert.ok(pictured > 0 || !hasBodies);
    });

  const playAndShare = async () => {
    await started(page);
    await click("labels");
    await reachResult(page);
    await page.$eval("[data-sharing] [data-action=share]", (it) => it.click());
    assert.equal((await sheetOpened(page)).files.length, 1);
  };

  const playBots = async () => {
    await page.waitForSelector("[data-local] [data-action=ready]");
    await page.keyboard.press("Enter");
    await stage(page, "countdown");
    await frames(page, 4 * 20, 20);
    await page.keyboard.press("i");
    await page.evaluate(() => {
      for (let turn = 0; turn < 500 && !document.querySelector("[data-stage=result]"); turn++) {
        document.body.dispatchEvent(new KeyboardEvent("keydown", { key: " ", code: "Space", bubbles: true }));
        window.runFrames(10, 10);
      }
    });
    await stage(page, "result");
  };

  await visit("?daily", async () => {
    await playAndShare();
    await until(async () => (await frames(page, 30), page.isVisible("[data-result-card] [data-day-result]")));
    await click("copy-day");
  });
  await visit("?mode=orbit&seed=1", playAndShare);
  await visit(GOLDEN.fragment, async () => (await started(page), frames(page, 300)));
  await visit(GOLDEN.fragment.replace("replay", "challenge"), playAndShare);
  await visit("?puzzle=1", async () => {
    await started(page);
    await dropMany(page, 6);
    await frames(page, 600);
    await click("map");
  });
  await visit("?room", playBots);
  await visit("devastation/?room", playBots);
  await visit("devastation/?daily", async () => {
    await gameState(page, "ready");
    await page.keyboard.press("Space");
    await until(async () => (await frames(page, 200, 20), page.$("[data-state=over][data-epilogue]")));
    await click("share");
    assert.equal((await sheetOpened(page)).files.length, 1);
  });
  const runDisc = async () => {
    await until(async () => (await frames(page, 1), page.$("[data-game]:not([data-state=loading])")));
    await click("largest");
    await frames(page, 20, 20);
  };
  await visit("disc/?seed=1&n=500", runDisc, { hasBodies: false });
  for (const path of ["log/", "log/post/", "tags/"]) await visit(path, null, { hasBodies: false });

  await t.test("would be caught out by one English word, or one number", async () => {
    await page.evaluate(() => {
      const heading = document.querySelector("h1");
      for (const text of ["Oops", "7", ""]) heading.textContent = text;
    });
    assert.deepEqual(await untranslated(), ["Oops in <h1></h1>", "0 in <h1></h1>"]);
  });
});
