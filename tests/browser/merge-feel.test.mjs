// What makes a chain, a new body, a Sun and a loss into events.

import assert from "node:assert/strict";
import { test } from "node:test";
import { useSite } from "./support/index.mjs";
import { FIVE_LINKS, aim, bodies, fixture, frames, number, openGame, scene, settle, state, twins } from "./support/merge.mjs";

const site = useSite();
const open = (t, pile, options) => openGame(site, t, "", { stored: { game: scene(...pile) }, ...options });

/** Runs frames, and gives each in which the score changed, with what was then called out. */
function links(page, count) {
  return page.evaluate((count) => {
    const text = (hook) => document.querySelector(`[data-${hook}]`).textContent;
    const seen = [];
    for (let frame = 0, score = text("score"); frame < count; frame++) {
      window.runFrames(1);
      if (score === (score = text("score"))) continue;
      const { beat, force } = document.querySelector("[data-field]").dataset;
      seen.push({ frame, chain: text("chain").trim(), beat, force });
    }
    return seen;
  }, count);
}

const animations = (page, selector) => page.$eval(selector, (it) => it.getAnimations({ subtree: true }).map(({ animationName }) => animationName));

test("each link of a chain has a beat of its own, which grows", async (t) => {
  const page = await open(t, FIVE_LINKS);
  const seen = await links(page, 60);
  assert.deepEqual(seen.slice(1).map(({ chain, force }) => [chain, force]), [2, 3, 4, 5].map((link) => [`Chain ${link}`, `${link}`]));
  assert.deepEqual(seen.slice(1).map(({ beat }) => beat), ["a", "b", "a", "b"]);
  const gaps = seen.slice(1).map(({ frame }, index) => frame - seen[index].frame);
  assert.ok(gaps[0] >= 5 && gaps.every((gap, index) => gap > (gaps[index - 1] ?? 0)), `${gaps}`);
  assert.equal(await page.textContent("[data-debut-name]"), "Neptune");
  const running = await animations(page, "[data-field]");
  assert.ok(["sparks", "nudge-b", "callout-b"].every((name) => running.includes(name)), `${running}`);
});

test("a hold costs neither an aim nor a drop", async (t) => {
  const page = await open(t, FIVE_LINKS);
  while ((await number(page, "score")) < 4) await frames(page, 1);
  const before = (await bodies(page)).length;
  await page.keyboard.press("ArrowRight");
  await frames(page, 1);
  assert.equal(await aim(page), 610);
  await page.keyboard.press("Space");
  assert.equal((await bodies(page)).length, before + 1);
  await page.keyboard.press("Space");
  await frames(page, 19);
  assert.equal((await bodies(page)).filter(({ y }) => y < 500).length, 2);
});

test("with less motion, a chain is still counted and a body still named, and nothing moves", async (t) => {
  const page = await open(t, FIVE_LINKS, { reducedMotion: "reduce" });
  assert.equal((await links(page, 60)).at(-1).chain, "Chain 5");
  const looks = await page.$$eval(".callout p", (all) =>
    all.map((callout) => {
      callout.getAnimations().forEach((animation) => (animation.currentTime = 0));
      const { opacity, scale } = getComputedStyle(callout);
      return [opacity, scale];
    }),
  );
  assert.deepEqual(looks, [["1", "1"], ["1", "1"]]);
  assert.deepEqual((await animations(page, "[data-field]")).filter((name) => /sparks|nudge|ring/.test(name)), []);
});

test("a Sun lights the well and the sky while it lasts, and only a nova flashes the sky", async (t) => {
  const light = (page) =>
    page.evaluate(() => {
      document.getAnimations().forEach((animation) => animation.finish());
      return [".field", ".sky"].map((name) => getComputedStyle(document.querySelector(name), "::after").opacity);
    });
  const [sun, nova] = [await open(t, twins(8, 228)), await open(t, twins(9, 285))];
  for (const [page, flashes, lit] of [[sun, false, "1"], [nova, true, "0"]]) {
    await frames(page, 5);
    assert.equal((await animations(page, ".sky")).includes("blaze-a"), flashes);
    assert.deepEqual(await light(page), [lit, lit]);
  }
});

test("the line glows more as the pile climbs, and the body at fault is marked through a slow last second", async (t) => {
  const page = await openGame(site, t, "", { stored: { game: fixture("save-1.txt") } });
  const tensions = new Set();
  let markedFor = 0;
  while ((await state(page)) !== "over") {
    await page.keyboard.press("Space");
    tensions.add(await page.$eval("[data-line]", (line) => Number(line.style.getPropertyValue("--tension"))));
    markedFor = await page.evaluate((marked) => {
      for (let frame = 0; frame < 60 && !document.querySelector('[data-state="over"]'); frame++) {
        window.runFrames(1);
        marked = document.querySelector("[data-blamed]") ? marked + 1 : 0;
      }
      return marked;
    }, markedFor);
  }
  await settle(page);
  assert.ok(tensions.size >= 3 && tensions.has(0), `${[...tensions]}`);
  assert.ok(markedFor >= 70, `${markedFor}`);
  assert.equal(await page.getAttribute("[data-blamed]", "data-name"), await page.textContent("[data-culprit]"));
});
