// Every kind of slider under a finger, which may only be passing on its way down the page.

import assert from "node:assert/strict";
import { test } from "node:test";
import { until, useSite } from "./support/index.mjs";
import { GOLDEN } from "./support/merge.mjs";
import { fingers } from "./support/touch.mjs";

const site = useSite();

const SLIDERS = {
  "the disc's": ["disc/?seed=1", "#sigma"],
  "a figure's": ["how-it-is-built/", '[name="dial"]'],
  "Devastation's": ["devastation/", "[data-volume]"],
  "the replay's": [GOLDEN.fragment, "[data-seek]"],
};

for (const [whose, [path, selector]] of Object.entries(SLIDERS)) {
  test(`${whose} slider stays put under a scroll, and follows a drag or a tap`, async (t) => {
    const page = await site.open(t, path, { screen: "phone", reducedMotion: "reduce" });
    await page.waitForSelector('[data-game]:not([data-state="loading"]), [data-live]');
    if (selector === "[data-seek]") {
      await until(async () => Number(await page.textContent("[data-verified]")) > 0);
      await page.keyboard.press("p");
      await page.waitForSelector('[data-state="paused"]');
    }
    const [slider, finger] = [page.locator(selector).first(), await fingers(page)];
    await slider.evaluate((slider) => {
      window.heard = [];
      for (const type of ["input", "touchend"]) slider.addEventListener(type, () => window.heard.push(type));
    });
    const share = () => slider.evaluate(({ value, min, max }) => (value - min) / (max - min));
    const scrolled = () => page.evaluate(() => scrollY);
    async function swipe(across, dx, dy) {
      await slider.scrollIntoViewIfNeeded();
      const { x, y, width, height } = await slider.boundingBox();
      const from = await scrolled();
      await finger.drag({ x: x + across * width, y: y + height / 2 }, dx * width, dy);
      if (dy) await until(async () => (await scrolled()) !== from);
      await finger.lift();
      await page.waitForFunction(() => window.heard.includes("touchend"));
      return page.evaluate(() => window.heard.splice(0));
    }

    await swipe(0.9, 0, 0);
    assert.ok((await share()) > 0.8);
    await swipe(0.9, -0.6, 0);
    const dragged = await share();
    assert.ok(Math.abs(dragged - 0.3) < 0.12, `${dragged}`);
    assert.deepEqual([await swipe(0.8, 0.01, -80), await share()], [["touchend"], dragged]);
  });
}
