// Chromium's main-thread time for a frame of Devastation in each sector of one bot's game. Given the
// folder of another build of the site, it plays the same frames there too, turn about.

import { execFileSync } from "node:child_process";
import { SCREENS, launchChromium } from "../tests/browser/support/browsers.mjs";
import { DIST, serve } from "../tests/browser/support/server.mjs";

const SEED = 5;

/** When each stretch begins, in seconds: one in each sector, with no boss about. */
const STRETCHES = [30, 75, 120, 165, 210, 258];
const SECONDS = 6;

/**
 * Runs in the page. `play` holds the bot's keys up to a second of the game: at once, or else over
 * real frames.
 * @param {number[]} keys
 */
function prepare(keys) {
  const nextFrame = requestAnimationFrame.bind(window);
  /** @type {FrameRequestCallback[]} */
  const waiting = [];
  window.requestAnimationFrame = (callback) => waiting.push(callback);
  let [now, tenth] = [0, 0];
  /** @param {number} milliseconds */
  const frame = (milliseconds) => ((now += milliseconds), waiting.splice(0).forEach((callback) => callback(now)));
  /** @type {(type: string, key: string) => boolean} */
  const send = (type, key) => document.body.dispatchEvent(new KeyboardEvent(type, { key, bubbles: true }));
  /** @type {(until: number, isShown: boolean) => Promise<void>} */
  const play = async (until, isShown) => {
    if (tenth === 0) [0, 0, 4].forEach((milliseconds, turn) => (turn === 1 && send("keydown", " "), frame(milliseconds)));
    for (const frames = isShown ? 6 : 2; tenth < 10 * until; tenth++) {
      const held = [["ArrowLeft", "", "ArrowRight"][keys[tenth] % 3], ["ArrowUp", "", "ArrowDown"][Math.floor(keys[tenth] / 3)]];
      held.forEach((key) => send("keydown", key));
      for (let count = 0; count < frames; count++) {
        if (isShown) await new Promise(nextFrame);
        frame(100 / frames);
      }
      held.forEach((key) => send("keyup", key));
    }
  };
  Object.assign(window, { play });
}

const command = `run --quiet --locked -p accretion-game --example devastation_tape ${SEED} 270`;
const { keys } = JSON.parse(execFileSync("cargo", command.split(" "), { encoding: "utf8" }));
const browser = await launchChromium();

/** @param {string} folder */
async function open(folder) {
  const [host, page] = await Promise.all([serve({ folder }), browser.newPage({ ...SCREENS.laptop, serviceWorkers: "block" })]);
  await page.addInitScript(prepare, keys);
  await page.goto(`${host.url}devastation/?seed=${SEED}`);
  await page.waitForSelector("[data-state=ready]");
  await page.keyboard.press("m");
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable", { timeDomain: "threadTicks" });
  const spent = async () => (await session.send("Performance.getMetrics")).metrics.find((it) => it.name === "TaskDuration")?.value ?? NaN;
  /** @type {(until: number, isShown: boolean) => Promise<void>} */
  const play = (until, isShown) => page.evaluate((how) => Reflect.get(window, "play")(...how), [until, isShown]);
  /** @param {boolean} isShown A page that is waiting its turn draws nothing. */
  const show = (isShown) => page.evaluate((hidden) => void (document.body.hidden = hidden), !isShown);

  /** @param {number} from */
  const measure = async (from) => {
    await show(true);
    await play(from - 1, false);
    await page.evaluate(() => document.getAnimations().forEach((it) => it.effect?.getTiming().iterations === 1 && it.finish()));
    await play(from, true);
    const before = await spent();
    await play(from + SECONDS, true);
    const milliseconds = (1000 * ((await spent()) - before)) / (60 * SECONDS);
    await page.waitForSelector("[data-state=playing]");
    await show(false);
    return Number(milliseconds.toFixed(2));
  };
  await show(false);
  return { host, measure };
}

const builds = await Promise.all([DIST, ...process.argv.slice(2, 3)].map(open));
const rows = [];
for (const from of STRETCHES) {
  const [ours, other] = [await builds[0].measure(from), await builds[1]?.measure(from)];
  rows.push(other ? { ours, other, ratio: Number((ours / other).toFixed(2)) } : { ours });
}
console.log("Milliseconds a frame, by sector:");
console.table(rows);
await browser.close();
builds.forEach(({ host }) => host.close());
