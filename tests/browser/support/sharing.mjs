// Finishing a merge game quickly, and seeing what is made of it.

import assert from "node:assert/strict";
import { until } from "./index.mjs";
import { companionIfCalled, frames } from "./merge.mjs";

export const SIZES = [[390, 844], [390, 664], [320, 568], [844, 390], [568, 320], [1440, 900]];

/** Drops from where the aim is, twice a second, until `count` are made or the game is lost. */
export function dropMany(page, count = Infinity) {
  return page.evaluate((count) => {
    for (let turn = 0; turn < count && !document.querySelector("[data-state=over]"); turn++) {
      document.body.dispatchEvent(new KeyboardEvent("keydown", { key: " ", code: "Space", bubbles: true }));
      window.runFrames(30);
    }
  }, count);
}

export const finishAnimations = (page) => page.evaluate(() => document.getAnimations().forEach((it) => it.finish()));

/** Runs frames until the element has some text, and resolves to that. */
export async function textOnceKnown(page, selector) {
  await until(async () => (await frames(page, 5), page.textContent(selector)));
  return page.textContent(selector);
}

/** Loses the game, and waits for all of its result. */
export async function reachResult(page) {
  await dropMany(page);
  await companionIfCalled(page);
  await textOnceKnown(page, "[data-longest-chain]");
  await finishAnimations(page);
}

/** Calls `check` at each size of screen, once the page has come to rest there. */
export async function atEachSize(page, check) {
  for (const [width, height] of SIZES) {
    await page.setViewportSize({ width, height });
    await finishAnimations(page);
    // The world is scaled at the browser's next real frame.
    await until(async () => {
      const [field, world] = await Promise.all(["[data-field]", "[data-world]"].map((it) => box(page, it)));
      return Math.abs(field.width - world.width) < 1;
    });
    await check(`${width}x${height}`);
  }
}

const box = (page, selector) => page.$eval(selector, (it) => it.getBoundingClientRect().toJSON());

/** Fails unless each element is wholly on the first screen, and no two of them meet. */
export async function assertApartOnScreen(page, selectors, where) {
  const [boxes, screen] = [await Promise.all(selectors.map((it) => box(page, it))), page.viewportSize()];
  for (const [index, a] of boxes.entries()) {
    const fits = a.width > 4 && a.left >= 0 && a.top >= 0 && a.right <= screen.width && a.bottom <= screen.height;
    assert.ok(fits, `${where}: ${selectors[index]} is at ${JSON.stringify(a)}`);
    const met = boxes.findIndex((b) => b !== a && a.left < b.right - 1 && b.left < a.right - 1 && a.top < b.bottom - 1 && b.top < a.bottom - 1);
    assert.equal(selectors[met], undefined, `${where}: ${selectors[index]} meets another`);
  }
}

/** Fails unless the result and the whole field can be seen at once, at every size. */
export function assertResultFits(page) {
  return atEachSize(page, async (size) => {
    await assertApartOnScreen(page, [".when-over", "[data-field]"], size);
    await assertApartOnScreen(page, [".when-over", "[data-blamed]"], size);
    const hidden = await page.$eval(".when-over", (it) => [it.scrollWidth - it.clientWidth, it.scrollHeight - it.clientHeight]);
    assert.deepEqual(hidden, [0, 0], `${size}: the card scrolls`);
  });
}

/** Runs in the page. Gives it a share sheet, which notes what it is given and fails as `sheetError` says. */
export function fakeSheet() {
  window.sheets = [];
  navigator.canShare = () => !window.sheetRefusesFiles;
  navigator.share = async (data) => {
    window.sheets.push({ ...data, during: window.event?.type });
    if (window.sheetError) throw new DOMException("", window.sheetError);
  };
}

/** Waits for the page's share sheet to have been opened this many times, and resolves to the last. */
export async function sheetOpened(page, times = 1) {
  await until(async () => (await frames(page, 5), page.evaluate((times) => window.sheets.length >= times, times)));
  return page.evaluate(() => {
    const { text, files = [], during } = window.sheets.at(-1);
    return { text, during, files: files.map(({ name, type }) => `${name} ${type}`) };
  });
}
