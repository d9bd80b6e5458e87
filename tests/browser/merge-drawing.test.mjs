// What the merge game does to the page, and how it fits a screen.

import assert from "node:assert/strict";
import { test } from "node:test";
import { gameState, useSite } from "./support/index.mjs";
import { bodies, dropAt, fixture, frames, lose, openGame, settle } from "./support/merge.mjs";

const site = useSite();
const FULL_WELL = { stored: { game: fixture("save-1.txt") } };

/** From now on, `changes()` in the page gives the DOM's changes since it was last called. */
function observe(page) {
  return page.evaluate(() => {
    const seen = [];
    const observer = new MutationObserver((records) => seen.push(...records));
    observer.observe(document, { subtree: true, attributes: true, childList: true, characterData: true });
    window.changes = () => [...seen.splice(0), ...observer.takeRecords()];
  });
}

test("every refresh rate plays at one speed, and each refresh gets a new position", async (t) => {
  const heights = [];
  for (const hertz of [30, 60, 120, 144]) {
    const page = await openGame(site, t);
    await settle(page);
    await page.keyboard.press("Space");
    const fall = await page.evaluate((hertz) => {
      const height = () => new DOMMatrix(document.querySelector("[data-body]").style.transform).f;
      return Array.from({ length: hertz / 2 + 1 }, () => (window.runFrames(1, hertz), height()));
    }, hertz);
    const underWay = fall.slice(hertz / 6);
    assert.equal(new Set(underWay).size, underWay.length);
    heights.push(fall.at(-1));
  }
  assert.ok(heights[0] > 600 && Math.max(...heights) - Math.min(...heights) < 0.5, `${heights}`);
});

test("a long frame is not caught up on", async (t) => {
  const page = await openGame(site, t);
  await page.keyboard.press("Space");
  await frames(page, 2);
  await frames(page, 1, 0.2);
  assert.ok((await bodies(page))[0].y < 200);
});

test("a body costs one write a frame at most, and a settled pile none", async (t) => {
  const page = await openGame(site, t, "", FULL_WELL);
  await settle(page);
  await page.keyboard.press("Space");
  await observe(page);
  const writes = await page.evaluate(() =>
    Array.from({ length: 300 }, () => {
      window.runFrames(1);
      const written = window.changes().filter((change) => change.attributeName === "style");
      const targets = written.map(({ target }) => target).filter((target) => target.matches("[data-body]"));
      return { all: targets.length, bodies: new Set(targets).size };
    }),
  );
  assert.ok(writes.every(({ all, bodies }) => all === bodies));
  // While the drop falls, it alone moves.
  assert.equal(writes[5].all, 1);
  await page.evaluate(() => window.changes());
  assert.equal(await frames(page, 60), false);
  assert.equal(await page.evaluate(() => window.changes().length), 0);
});

test("in a full well, a frame without a drop or a merge causes no layout", async (t) => {
  const page = await openGame(site, t, "", FULL_WELL);
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable");
  const layouts = async () => {
    await page.evaluate(() => document.body.offsetHeight);
    return (await session.send("Performance.getMetrics")).metrics.find(({ name }) => name === "LayoutCount").value;
  };
  await settle(page);
  const counted = { quiet: 0, eventful: 0 };
  let [before, pile] = [await layouts(), await bodies(page)];
  for (let frame = 0; frame < 300; frame++) {
    if (frame % 100 === 50) await page.keyboard.press("Space");
    await frames(page, 1);
    const [after, now] = [await layouts(), await bodies(page)];
    counted[now.length === pile.length ? "quiet" : "eventful"] += after - before;
    [before, pile] = [after, now];
  }
  assert.ok(counted.eventful >= 3);
  assert.equal(counted.quiet, 0);
});

// One careless `:has()` is enough to make each new body restyle the page.
test("a drop restyles the well, and not the page round it", async (t) => {
  const page = await openGame(site, t, "", FULL_WELL);
  await settle(page);
  const browser = page.context().browser();
  await page.evaluate(() => document.body.offsetHeight);
  await browser.startTracing(page, { categories: ["devtools.timeline"] });
  await page.keyboard.press("Space");
  await frames(page, 1);
  await page.evaluate(() => document.body.offsetHeight);
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  const most = Math.max(...traceEvents.filter(({ name }) => name === "UpdateLayoutTree").map(({ args }) => args.elementCount ?? 0));
  t.diagnostic(`${most} elements`);
  assert.ok(most > 0 && most < 200, `${most} elements`);
});

test("a resize changes one scale on one element", async (t) => {
  const page = await openGame(site, t, "", FULL_WELL);
  await settle(page);
  await observe(page);
  await page.setViewportSize({ width: 500, height: 700 });
  await page.waitForFunction(() => {
    const [world, field] = ["world", "field"].map((name) => document.querySelector(`[data-${name}]`).getBoundingClientRect());
    return Math.abs(world.width - field.width) < 0.5 && field.width < 500;
  }, null, { polling: 50 });
  await frames(page, 5);
  const changed = await page.evaluate(() => [...new Set(window.changes().map(({ target }) => target))].map((it) => it.outerHTML));
  assert.equal(changed.length, 1);
  assert.match(changed[0], /^<div [^>]*data-world[^>]*style="transform: scale\([\d.]+\);"/);
});

test("the line warns before it ends the game", async (t) => {
  const page = await openGame(site, t, "", FULL_WELL);
  const seen = new Set();
  await lose(page, async () => {
    seen.add(await page.getAttribute("[data-line]", "data-line"));
    await page.keyboard.press("Space");
  });
  assert.deepEqual([...seen].sort(), ["clear", "counting", "near"]);
});

test("reduced motion stills the sky and hides the flourishes, and the game plays", async (t) => {
  const page = await openGame(site, t, "?seed=1", { reducedMotion: "reduce" });
  while ((await page.locator(".burst").count()) === 0) await dropAt(page, 200);
  assert.equal(await page.$eval(".burst", (burst) => getComputedStyle(burst).display), "none");
  assert.equal(await page.$eval('[data-depth="3"]', (layer) => getComputedStyle(layer).transform), "none");
});

// 720x400 is a laptop at 200% zoom.
const SCREENS = [[320, 568], [390, 664], [390, 844], [568, 320], [844, 390], [720, 450], [820, 1180], [1440, 900], [3840, 2160]];

for (const [width, height] of SCREENS) {
  test(`it fits ${width}x${height}, and nothing shifts as the wasm arrives`, async (t) => {
    for (const path of ["?daily", "?practice"]) {
      let release;
      const held = new Promise((resolve) => (release = resolve));
      const prepare = (page) => page.route("**/*.wasm", (route) => held.then(() => route.continue()));
      const page = await site.open(t, path, { viewport: { width, height }, prepare, waitUntil: "commit" });
      await gameState(page, "loading");
      const boxes = (selector) => page.$$eval(selector, (all) => all.map((it) => it.getBoundingClientRect().toJSON()));
      const fixtures = "[data-field], [data-score], [data-next], .tools, .ladder, .modes nav, .afterword";
      await page.waitForFunction(() => document.readyState !== "loading" && document.styleSheets.length > 0);
      const before = await boxes(fixtures);
      release();
      await gameState(page, "ready");
      assert.deepEqual(await boxes(fixtures), before);

      const parts = await boxes("[data-field], [data-next], .scores dd, .ladder, .tools button, .modes :is(a, button)");
      const shown = parts.filter((box) => box.width > 0);
      for (const [index, box] of shown.entries()) {
        assert.ok(box.left >= 0 && box.right <= width && box.bottom <= height + 0.5, JSON.stringify(box));
        const covers = (other) => Math.min(box.right - other.left, other.right - box.left, box.bottom - other.top, other.bottom - box.top) > 1;
        assert.deepEqual(shown.slice(0, index).filter(covers), [], JSON.stringify(box));
      }
      assert.ok((await boxes(".ladder span, .masthead nav a")).every((box) => box.right <= width));
      assert.ok((await boxes(".tools button, .modes :is(a, button)")).every((box) => box.height >= 44 && box.width >= 44));
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), width);
    }
  });
}
