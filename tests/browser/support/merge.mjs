// Playing the merge game in a test. Frames run only when the test asks for them, so nothing
// depends on how busy the machine is.

import { gameState, until } from "./index.mjs";
import { fixture } from "./scenes.mjs";

export { FIVE_LINKS, fixture, scene, twins } from "./scenes.mjs";

export const GOLDEN = { fragment: new URL(fixture("link-1.txt")).hash, ...JSON.parse(fixture("link-1.json")) };

/**
 * Runs in the page, before its own script. Gives it `runFrames(count, hertz)`. Each press comes two
 * seconds after the last, so that a quick machine's clicks are not taken for stray taps.
 */
export function holdFrames() {
  const now = performance.now.bind(performance);
  let skipped = 0;
  performance.now = () => now() + skipped;
  addEventListener("pointerdown", () => (skipped += 2000), true);
  const waiting = [];
  let time = 0;
  window.requestAnimationFrame = (callback) => waiting.push(callback);
  window.runFrames = (count, hertz = 60) => {
    for (let frame = 0; frame < count; frame++) {
      time += 1000 / hertz;
      for (const callback of waiting.splice(0)) callback(time);
    }
    return waiting.length > 0;
  };
}

function seedStorage(stored) {
  if (location.host) Object.entries(stored).forEach(([name, text]) => localStorage.setItem(`accretion.${name}`, text));
}

/** Opens the game as `site.open` does. `stored` is in local storage at the first load. */
export async function openGame(site, t, path = "?seed=1", { stored = {}, script, prepare, ...options } = {}) {
  let seeding;
  const page = await site.open(t, path, {
    async prepare(page) {
      // Playwright's `storageState` writes from another tab, and this one can start before that arrives.
      seeding = await page.context().addInitScript(seedStorage, stored);
      await page.context().addInitScript(holdFrames);
      if (script) await page.context().addInitScript(script);
      await prepare?.(page);
    },
    ...options,
  });
  await seeding?.dispose();
  return started(page);
}

export async function started(page) {
  await gameState(page, "ready", "playing", "paused", "over");
  await companionIfCalled(page);
  await frames(page, 1);
  return page;
}

/** Waits for the companion program, if the game has sent for it. */
export function companionIfCalled(page) {
  return until(() => page.evaluate(() => !document.querySelector('script[src*="companion"]') || document.querySelector("[data-companion]")));
}

/** Resolves to whether the page wants more frames. */
export const frames = (page, count, hertz) => page.evaluate(([n, hz]) => window.runFrames(n, hz), [count, hertz]);

export const settle = (page) => frames(page, 900);
export const state = (page) => page.getAttribute("[data-game]", "data-state");
export const number = async (page, name) => Number(await page.textContent(`[data-${name}]`));
export const stored = (page, name) => page.evaluate((name) => localStorage.getItem(document.documentElement.dataset.storage + name), name);
export const store = (page, name, text) =>
  page.evaluate(([name, text]) => localStorage.setItem(document.documentElement.dataset.storage + name, text), [name, text]);
export const notices = (page) => page.$$eval("[data-notice]:not([hidden])", (all) => all.map((it) => it.dataset.notice));
export const press = (page, action) => page.locator(`[data-action="${action}"]:visible`).last().click();

/** The tier and the place in the world of every body in play. */
export function bodies(page) {
  return page.$$eval("[data-body]", (all) =>
    all.map((body) => {
      const { e: x, f: y } = new DOMMatrix(body.style.transform);
      return { tier: Number(body.dataset.tier), x: Math.round(x), y: Math.round(y) };
    }),
  );
}

export const aim = (page) => page.$eval("[data-aim]", (it) => new DOMMatrix(it.style.transform).e);

/** All that a player can see of a game. */
export async function position(page) {
  const queue = await page.$$eval("[data-held], [data-next] .planet", (all) => all.map((it) => it.dataset.name));
  return { bodies: await bodies(page), score: await number(page, "score"), queue };
}

/** Where a world x is on the screen, halfway down the field. */
export async function pointAt(page, x) {
  const field = await page.locator("[data-field]").boundingBox();
  return { x: field.x + (field.width * x) / 1200, y: field.y + field.height / 2 };
}

export async function dropAt(page, ...places) {
  for (const place of places) {
    const { x, y } = await pointAt(page, place);
    await page.mouse.click(x, y);
    await frames(page, 40);
  }
}

/**
 * Drops every third of a second of play until the game is lost: by calling `drop`, or else with
 * Space, in one call to the page, which spares the browser drawing it all.
 */
export async function lose(page, drop) {
  for (let turn = 0; drop && (await state(page)) !== "over"; turn++) {
    await drop(turn);
    await frames(page, 20);
  }
  await page.evaluate(() => {
    for (let turn = 0; !document.querySelector("[data-game][data-state=over]"); turn++) {
      if (turn > 5000) throw new Error("the game does not end");
      document.body.dispatchEvent(new KeyboardEvent("keydown", { key: " ", code: "Space", bubbles: true }));
      window.runFrames(20);
    }
  });
  await companionIfCalled(page);
}

/** Gives `touch("Start" | "Move" | "End" | "Cancel", ...points)`. */
export async function finger(page) {
  const session = await page.context().newCDPSession(page);
  return (type, ...touchPoints) => session.send("Input.dispatchTouchEvent", { type: `touch${type}`, touchPoints });
}

/** Loses from wherever the page is scrolled to, and lets the companion catch up. */
export async function loseAtOnce(page) {
  await page.evaluate(() => scrollTo(0, 0));
  await lose(page);
  await settle(page);
}

export function setHidden(page, hidden) {
  return page.evaluate((value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, hidden);
}
