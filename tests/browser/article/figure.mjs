// Drives one of the article's figures, on a clock that moves only when a test says so.

import assert from "node:assert/strict";

export const ARTICLE = "how-it-is-built/";

/** Runs frames of a sixtieth of a second. */
export function settle(page, frames = 1) {
  return page.evaluate((frames) => window.runFrames(frames), frames);
}

function takeOverFrames() {
  const waiting = [];
  let now = 0;
  window.requestAnimationFrame = (callback) => waiting.push(callback);
  window.runFrames = (frames) => {
    for (let frame = 0; frame < frames; frame++) {
      now += 1000 / 60;
      for (const callback of waiting.splice(0)) callback(now);
    }
    return waiting.length > 0;
  };
}

export async function openFigure(site, t, name, options = {}) {
  const prepare = (page) => page.addInitScript(takeOverFrames);
  const page = await site.open(t, ARTICLE, { reducedMotion: "reduce", prepare, ...options });
  await page.waitForSelector("[data-figure][data-live]");
  const figure = figureOf(page, name);
  await figure.show();
  return figure;
}

export function figureOf(page, name) {
  const root = page.locator(`figure[data-figure="${name}"]`);
  const part = (selector) => root.locator(`.live ${selector}`);
  const inTrial = (trial, selector) => part(`[data-trial="${trial}"] ${selector}`);
  const path = (pen, trial = "on") => inTrial(trial, `[data-pen="${pen}"]`).getAttribute("d");
  return {
    page,
    root,
    part,
    path,
    async show() {
      await root.evaluate((root) => {
        root.scrollIntoView({ block: "center" });
        // The browser sends its own with its next frame, which no test should have to wait for.
        window.dispatchEvent(new Event("scroll"));
      });
      await settle(page);
    },
    async turn(value, slider = "dial") {
      await root.locator(`[name="${slider}"]`).fill(`${value}`);
      await settle(page);
    },
    async press(label) {
      await root.getByRole("button", { name: label }).click();
      await settle(page);
    },
    play: (seconds) => settle(page, seconds * 60),
    async until(holds) {
      const deadline = Date.now() + 60_000;
      while (!(await holds())) {
        assert.ok(Date.now() < deadline, `never came true: ${holds}`);
        await settle(page, 5);
      }
    },
    async read(gauge, trial = "on") {
      return Number((await inTrial(trial, `[data-gauge="${gauge}"]`).textContent()).replace(",", ""));
    },
    points: async (pen) => (await path(pen)).split(/[ML]/).slice(1).map((point) => point.split(" ").map(Number)),
    transforms: (trial = "on") => inTrial(trial, ".planet").evaluateAll((all) => all.map((it) => it.style.transform)),
    style: (selector, property) => part(selector).evaluate((it, property) => getComputedStyle(it)[property], property),
    isRunning: () => root.evaluate((root) => root.hasAttribute("data-running")),
  };
}
