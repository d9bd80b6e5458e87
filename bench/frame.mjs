// Chromium's main-thread time for a frame of the merge game with a full well, beside a bare loop
// that writes the same transforms to the same elements and does nothing else.

import { readFileSync } from "node:fs";
import { SCREENS, launchChromium } from "../tests/browser/support/browsers.mjs";
import { serve } from "../tests/browser/support/server.mjs";

const FRAMES = 480;
const ROUNDS = 3;
const SAVE = readFileSync(new URL("../tests/fixtures/accretion/save-1.txt", import.meta.url), "utf8").trim();

/** @typedef {[sprite: number, transform: string][][]} Writes For each frame. */
/** @typedef {(mode: "record" | "game" | "bare", frames: number, writes?: Writes) => Promise<Writes>} Run */

/**
 * Runs in the page. The game's clock goes a sixtieth of a second each frame, so every round plays
 * the same game, with a drop every forty frames.
 * @param {string} save
 */
function prepare(save) {
  localStorage["accretion.game"] = save;
  const nextFrame = requestAnimationFrame.bind(window);
  /** @type {FrameRequestCallback[]} */
  const waiting = [];
  window.requestAnimationFrame = (callback) => waiting.push(callback);

  /** @type {Run} */
  const run = async (mode, frames, writes = []) => {
    const sprites = () => [...document.querySelectorAll("[data-body]")].filter((it) => it instanceof HTMLElement);
    const observer = new MutationObserver(() => {});
    if (mode === "record") observer.observe(document, { subtree: true, attributeFilter: ["style"] });
    const bare = sprites();
    for (let frame = 0; frame < frames; frame++) {
      await new Promise(nextFrame);
      if (mode === "bare") {
        for (const [sprite, transform] of writes[frame]) bare[sprite % bare.length].style.transform = transform;
        continue;
      }
      if (frame % 40 === 0) document.body.dispatchEvent(new KeyboardEvent("keydown", { key: " ", bubbles: true }));
      for (const callback of waiting.splice(0)) callback((frame * 1000) / 60);
      if (mode === "record") {
        const written = observer.takeRecords().map(({ target }) => /** @type {HTMLElement} */ (target));
        writes.push(written.map((it) => [Math.max(0, sprites().indexOf(it)), it.style.transform]));
      }
    }
    return mode === "record" ? writes : [];
  };
  Object.assign(window, { run });
}

const [host, browser] = await Promise.all([serve(), launchChromium()]);

/**
 * @param {Parameters<Run>[0]} mode
 * @param {Writes} [writes]
 */
async function measure(mode, writes) {
  const page = await browser.newPage({ ...SCREENS.laptop, serviceWorkers: "block" });
  await page.addInitScript(prepare, SAVE);
  await page.goto(host.url);
  await page.waitForSelector("[data-body]", { state: "attached" });
  const input = await page.evaluateHandle((writes) => writes, writes);
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable", { timeDomain: "threadTicks" });
  const metrics = async () => {
    const { metrics } = await session.send("Performance.getMetrics");
    return Object.fromEntries(metrics.map(({ name, value }) => [name, (1000 * value) / FRAMES]));
  };
  const before = await metrics();
  const recorded = await input.evaluate(
    (writes, { mode, frames }) => /** @type {Run} */ (Reflect.get(window, "run"))(mode, frames, writes),
    { mode, frames: FRAMES },
  );
  const after = await metrics();
  await page.close();
  const [total, script, style, layout] = ["Task", "Script", "RecalcStyle", "Layout"].map((part) =>
    Number((after[`${part}Duration`] - before[`${part}Duration`]).toFixed(3)),
  );
  return { recorded, milliseconds: { total, script, style, layout } };
}

const { recorded } = await measure("record");
/** @type {Record<string, { total: number }>} */
const best = {};
for (let round = 0; round < ROUNDS; round++) {
  for (const mode of /** @type {const} */ (["game", "bare"])) {
    const { milliseconds } = await measure(mode, recorded);
    if (!(best[mode]?.total < milliseconds.total)) best[mode] = milliseconds;
  }
}
console.log(`Milliseconds a frame, with ${(recorded.flat().length / FRAMES).toFixed(1)} transform writes a frame:`);
console.table(best);
console.log(`The game takes ${(best.game.total / best.bare.total).toFixed(2)}x the bare loop's time.`);
await browser.close();
host.close();
