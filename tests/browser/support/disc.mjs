// What the disc's browser tests share.

import { readFile } from "node:fs/promises";
import { gameState } from "./index.mjs";

/**
 * Runs in the page. Frames come only when a test asks for them, and the clock moves only by
 * `window.stepCost` at each reading, so a loaded machine changes nothing.
 */
function takeOverFrames() {
  let [waiting, time, clock] = [[], 0, 0];
  window.stepCost = 0;
  window.requestAnimationFrame = (callback) => waiting.push(callback);
  performance.now = () => (clock += window.stepCost);
  window.wantsFrame = () => waiting.length > 0;
  window.playFrames = (count, milliseconds) => {
    for (let frame = 0; frame < count; frame++) {
      const due = waiting;
      [waiting, time] = [[], time + milliseconds];
      for (const callback of due) callback(time);
    }
  };
}

/** Opens the page at its first step. A frame is then 1/20 s: three times Speed, in steps. */
export async function openDisc(site, t, query, options) {
  const prepare = (page) => page.addInitScript(takeOverFrames);
  const page = await site.open(t, `disc/?${query}`, { prepare, ...options });
  await page.waitForFunction(() => window.wantsFrame(), null, { polling: 20 });
  const disc = {
    page,
    frames: (count = 1, milliseconds = 50) => page.evaluate((args) => window.playFrames(...args), [count, milliseconds]),
    state: () => page.getAttribute("[data-game]", "data-state"),
    number: async (part) => Number(await page.textContent(`[data-${part}]`)),
    stats: () => page.$$eval("[data-stat]", (all) => Object.fromEntries(all.map((it) => [it.dataset.stat, Number(it.textContent)]))),
    address: () => Object.fromEntries(new URL(page.url()).searchParams),

    async press(name) {
      await page.getByRole("button", { name, exact: true }).click();
      await disc.frames(1, 0);
    },

    async download(name) {
      const [file] = await Promise.all([page.waitForEvent("download"), disc.press(name)]);
      const text = await readFile(await file.path(), "utf8");
      const [columns, ...lines] = text.trimEnd().split("\r\n").map((line) => line.split(","));
      const rows = lines.map((cells) => Object.fromEntries(cells.map((cell, at) => [columns[at], Number(cell)])));
      return { name: file.suggestedFilename(), text, rows };
    },

    /** Where a place in the disc is on the screen. */
    async locate({ x, y }) {
      const box = await page.locator("canvas").boundingBox();
      return [box.x + box.width * (0.5 + x / 680), box.y + box.height * (0.5 - y / 680)];
    },
  };
  await disc.frames(1, 0);
  await gameState(page, "playing", "ready");
  return disc;
}
