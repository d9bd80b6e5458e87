// Drives Planetary Devastation on a clock of the test's own, so that a busy machine changes nothing.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { REPOSITORY, gameState } from "../support/index.mjs";

/** Runs in the page, before its program. */
export function installDriver() {
  const waiting = [];
  let [now, held] = [0, []];
  window.requestAnimationFrame = (callback) => waiting.push(callback);
  const frame = (milliseconds) => {
    now += milliseconds;
    for (const callback of waiting.splice(0)) callback(now);
  };
  const send = (type, key) => document.body.dispatchEvent(new KeyboardEvent(type, { key, bubbles: true }));
  window.driver = {
    frame,
    run(seconds, hertz = 20) {
      for (let count = 0; count < Math.round(seconds * hertz); count++) frame(1000 / hertz);
    },
    /** Holds the arrow keys of each choice on a bot's tape for a tenth of a second. */
    play(choices, hertz = 20) {
      const portrait = innerHeight > innerWidth;
      for (const choice of choices) {
        const [x, y] = [choice % 3, Math.floor(choice / 3)];
        held.forEach((key) => send("keyup", key));
        held = [["ArrowLeft", "", "ArrowRight"][portrait ? y : x], ["ArrowUp", "", "ArrowDown"][portrait ? x : y]].filter(Boolean);
        held.forEach((key) => send("keydown", key));
        this.run(0.1, hertz);
      }
    },
  };
}

export async function openGame(site, t, { seed = 1, prepare, ...options } = {}) {
  const page = await site.open(t, `devastation/?seed=${seed}`, {
    // Compositing endless animations without a GPU would take most of a test's time.
    reducedMotion: "reduce",
    ...options,
    async prepare(page) {
      await page.context().addInitScript(installDriver);
      await prepare?.(page);
    },
  });
  await ready(page);
  return page;
}

export async function ready(page) {
  await gameState(page, "ready");
  await page.evaluate(() => window.driver.frame(0));
}

/** After a start: puts the clock between two steps, where rounding cannot move one to another frame. */
export function settle(page) {
  return page.evaluate(() => [0, 4].forEach(window.driver.frame));
}

export function run(page, seconds) {
  return page.evaluate((seconds) => window.driver.run(seconds), seconds);
}

export function play(page, choices, hertz) {
  return page.evaluate(([choices, hertz]) => window.driver.play(choices, hertz), [choices, hertz]);
}

/**
 * A game that the careful bot lives through, played natively: its `seed` and `keys`, and the `score`,
 * `bosses` and `radius` that it reached. The seeds tried all open on the same one of the four pieces.
 */
export function tape(seconds, seed = 2) {
  const command = `run --quiet --locked -p accretion-game --example devastation_tape ${seed} ${seconds}`;
  const game = JSON.parse(execFileSync("cargo", command.split(" "), { cwd: REPOSITORY, encoding: "utf8" }));
  return game.over ? tape(seconds, seed + 4) : { seed, ...game };
}

export const state = (page) => page.getAttribute("[data-game]", "data-state");
export const score = async (page) => Number(await page.textContent("[data-score]"));
export const scenery = (page) => page.innerHTML("[data-world]");
export const table = (page) => page.$$eval("[data-records] tr", (rows) => rows.map((row) => [...row.cells].map((cell) => cell.textContent)));

export function centre(page, selector) {
  return page.$eval(selector, (element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return { x: x + width / 2, y: y + height / 2, radius: width / 2 };
  });
}

export async function clickField(page) {
  const { x, y } = await centre(page, "[data-field]");
  await page.mouse.click(x, y);
}

/** Stands still until something eats the hole. */
export async function lose(page) {
  for (let tries = 0; tries < 60 && (await state(page)) === "playing"; tries++) await run(page, 2);
  assert.equal(await state(page), "over");
}
