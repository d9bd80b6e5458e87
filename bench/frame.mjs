// Chromium's main-thread time for a frame of the merge game with a full well, beside a bare loop
// that writes the same transforms to the same elements and does nothing else, and beside a frame in
// a chain of five.

import { SCREENS, launchChromium } from "../tests/browser/support/browsers.mjs";
import { FIVE_LINKS, fixture, scene } from "../tests/browser/support/scenes.mjs";
import { serve } from "../tests/browser/support/server.mjs";

const ROUNDS = 3;

/** What each run plays, and for how many frames. The chain's last link is in its last tenth. */
const FULL_WELL = { save: fixture("save-1.txt"), frames: 480 };
const RUNS = { record: FULL_WELL, game: FULL_WELL, bare: FULL_WELL, chain: { save: scene(...FIVE_LINKS), frames: 40 } };

/** @typedef {[kind: number, sprite: number, transform: string][][]} Writes For each frame. */
/** @typedef {(mode: keyof RUNS, frames: number, writes?: Writes) => Promise<Writes>} Run */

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
  const KINDS = ["[data-body]", "[data-body] > [data-surface]", "[data-aim], [data-mark], [data-guide]"];
  const sprites = () => KINDS.map((kind) => [...document.querySelectorAll(kind)].filter((it) => it instanceof HTMLElement));

  /** @type {Run} */
  const run = async (mode, frames, writes = []) => {
    const observer = new MutationObserver(() => {});
    if (mode === "record") observer.observe(document, { subtree: true, attributeFilter: ["style"] });
    const bare = sprites();
    for (let frame = 0; frame < frames; frame++) {
      await new Promise(nextFrame);
      if (mode === "bare") {
        for (const [kind, sprite, transform] of writes[frame]) bare[kind][sprite % bare[kind].length].style.transform = transform;
        continue;
      }
      const drops = mode !== "chain" && frame % 40 === 0;
      if (drops) document.body.dispatchEvent(new KeyboardEvent("keydown", { key: " ", bubbles: true }));
      for (const callback of waiting.splice(0)) callback((frame * 1000) / 60);
      if (mode === "record") {
        const [written, now] = [observer.takeRecords().map(({ target }) => /** @type {HTMLElement} */ (target)), sprites()];
        const kinds = written.map((it) => now.findIndex((kind) => kind.includes(it)));
        writes.push(written.flatMap((it, index) => (kinds[index] < 0 ? [] : [[kinds[index], now[kinds[index]].indexOf(it), it.style.transform]])));
      }
    }
    return mode === "record" ? writes : [];
  };
  // The companion first plays the saved game through, which is not a part of any frame of play.
  const warmUp = () => {
    for (let turn = 0; turn < 5000 && waiting.length > 0; turn++) waiting.splice(0).forEach((callback) => callback(0));
  };
  Object.assign(window, { run, warmUp });
}

const [host, browser] = await Promise.all([serve(), launchChromium()]);

/**
 * @param {Parameters<Run>[0]} mode
 * @param {Writes} [writes]
 */
async function measure(mode, writes) {
  const { save, frames } = RUNS[mode];
  const page = await browser.newPage({ ...SCREENS.laptop, serviceWorkers: "block" });
  await page.addInitScript(prepare, save);
  await page.goto(host.url);
  await page.waitForSelector("[data-body]", { state: "attached" });
  await page.evaluate(() => dispatchEvent(new Event("scroll")));
  await page.waitForSelector("[data-companion]");
  await page.evaluate(() => Reflect.get(window, "warmUp")());
  const input = await page.evaluateHandle((writes) => writes, writes);
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable", { timeDomain: "threadTicks" });
  const metrics = async () => {
    const { metrics } = await session.send("Performance.getMetrics");
    return Object.fromEntries(metrics.map(({ name, value }) => [name, (1000 * value) / frames]));
  };
  const before = await metrics();
  const recorded = await input.evaluate(
    (writes, { mode, frames }) => /** @type {Run} */ (Reflect.get(window, "run"))(mode, frames, writes),
    { mode, frames },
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
  for (const mode of /** @type {const} */ (["game", "bare", "chain"])) {
    const { milliseconds } = await measure(mode, recorded);
    if (!(best[mode]?.total < milliseconds.total)) best[mode] = milliseconds;
  }
}
console.log(`Milliseconds a frame, with ${(recorded.flat().length / FULL_WELL.frames).toFixed(1)} transform writes a frame:`);
console.table(best);
console.log(`The game takes ${(best.game.total / best.bare.total).toFixed(2)}x the bare loop's time.`);
console.log(`A frame in a chain of five takes ${(best.chain.total / best.game.total).toFixed(2)}x a plain one's.`);
await browser.close();
host.close();
