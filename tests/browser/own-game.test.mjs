// The example site, played: its names, its pictures, its German, and the game inside its posts.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { runInNewContext } from "node:vm";
import { BUILDER, REPOSITORY, assertAccessible, gameState, serve, siteFolder, until, useSite } from "./support/index.mjs";
import { GOLDEN, frames, holdFrames, openGame, settle } from "./support/merge.mjs";
import { SIZES, assertApartOnScreen, fakeSheet, sheetOpened } from "./support/sharing.mjs";

const site = useSite();

/** Runs in the page. Whether the card that was shared has a patch of the kiwi's skin, #86603a. */
async function cardHasKiwi() {
  const picture = await createImageBitmap(window.sheets[0].files[0]);
  const brush = new OffscreenCanvas(picture.width, picture.height).getContext("2d");
  brush.drawImage(picture, 0, 0);
  const pixels = new Uint32Array(brush.getImageData(0, 0, picture.width, picture.height).data.buffer);
  return pixels.filter((pixel) => pixel === 0xff3a6086).length > 300;
}

test("the example site", async (t) => {
  const folder = siteFolder(t);
  cpSync(join(REPOSITORY, "example"), folder, { recursive: true });
  execFileSync(BUILDER, ["build"], { cwd: folder });
  const host = await serve({ folder: join(folder, "dist") });
  t.after(host.close);

  await t.test("has its own bodies and numbers, in the game and on the card", async (t) => {
    const page = await openGame(site, t, `${host.url}spiel/${GOLDEN.fragment}`, { script: fakeSheet });
    await until(async () => (await frames(page, 5), page.getAttribute("[data-verified]", "data-number")));
    assert.equal(await page.textContent("[data-next-name]"), await page.getAttribute("[data-next] .planet", "data-name"));
    assert.match(await page.$eval("[data-held] .surface", (it) => getComputedStyle(it, "::before").backgroundImage), /^url\(.*\.svg"\)$/);
    assert.match(await page.textContent("[data-month]"), /^(Januar|Februar|März|April|Mai|Ju.i|August|.+ber) 20/);

    await page.click('.transport [data-action="share"]');
    const { text } = await sheetOpened(page);
    assert.ok(text.startsWith(`${GOLDEN.score.toLocaleString("de")} Punkte in Fallobst. Schaffst du mehr? ${host.url}spiel/#`), text);
    assert.ok(await page.evaluate(cardHasKiwi));
  });

  await t.test("has a game in a post that is all within its frame, at any size", async (t) => {
    const prepare = (page) => page.addInitScript(holdFrames);
    const page = await site.open(t, `${host.url}notizen/obst-statt-planeten/`, { prepare });
    const frame = await (await page.$("iframe")).contentFrame();
    await gameState(frame, "ready");
    await frame.waitForSelector(".masthead", { state: "hidden" });
    for (const [width, height] of [...SIZES, [620, 700]]) {
      await page.setViewportSize({ width, height });
      const inner = await page.$eval("iframe", (it) => ({ width: it.clientWidth, height: it.clientHeight }));
      await until(() => frame.evaluate(({ width, height }) => innerWidth === width && innerHeight === height, inner));
      const within = { $eval: (...all) => frame.$eval(...all), viewportSize: () => inner };
      await assertApartOnScreen(within, ["[data-field]", "[data-score]", "[data-next]", ".tools"], `${width}x${height}`);
    }
  });

  await t.test("has a puzzle in a post, which lets a finger scroll until it is tapped", async (t) => {
    const prepare = (page) => page.addInitScript(holdFrames);
    const page = await site.open(t, `${host.url}notizen/ein-raetsel/`, { screen: "phone", prepare });
    const frame = await (await page.$("iframe")).contentFrame();
    await gameState(frame, "ready");
    await frame.waitForSelector(".masthead", { state: "hidden" });
    await until(() => page.$eval("iframe", (it) => !it.hasAttribute("data-fitting")));
    await frames(frame, 1);
    assert.ok(await frame.evaluate(() => document.documentElement.scrollHeight <= innerHeight));
    await assertAccessible(page);

    const tap = async (selector, within) => {
      await page.$eval("iframe", (it) => it.scrollIntoView());
      const { x, y, width, height } = await within.locator(selector).boundingBox();
      await page.touchscreen.tap(x + width / 2, y + height / 2);
      await settle(frame);
    };
    await tap("[data-field]", frame);
    await until(() => page.isHidden(".game-frame button"));
    assert.equal(await frame.getAttribute("[data-game]", "data-state"), "ready");
    await tap("[data-field]", frame);
    await gameState(frame, "playing", "over");
  });
});

test("a phrase takes its values in any order, with the language's numbers and plurals", () => {
  const script = readFileSync(join(REPOSITORY, "templates/scripts/language.js"), "utf8");
  const fill = (SITE_LANGUAGE, SITE_LOCALE, ...parts) => runInNewContext(`${script};fillPhrase`, { SITE_LANGUAGE, SITE_LOCALE })(parts.join("\0"));
  const points = "% {one:punkt|few:punkty|other:punktów}";
  assert.deepEqual([1, 22, 25].map((count) => fill("pl", "pl", points, count)), ["1 punkt", "22 punkty", "25 punktów"]);
  assert.equal(fill("de", "de", "%2 {one:Punkt|other:Punkte} für %1", "Ann", "1234.50"), "1.234,50 Punkte für Ann");
  assert.equal(fill("en", undefined, "% to %", 1234, "100% {one:x}"), "1234 to 100% {one:x}");
});
