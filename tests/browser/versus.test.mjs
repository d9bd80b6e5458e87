// Versus. A round on a server takes its real time, mostly in waiting, so the rest run beside it.

import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { assertAccessible } from "./support/index.mjs";
import { frames, holdFrames, pointAt } from "./support/merge.mjs";
import { begin, stage, trouble, useRooms } from "./support/rooms.mjs";
import { fingers } from "./support/touch.mjs";
import { learnToPlay, playOn, playUntil, spareFrames, well } from "./support/versus.mjs";

const rooms = useRooms();
const STONE = 10;
const NEAR = "[data-side=near]";
const scripts = (...all) => (page) => Promise.all(all.map((script) => page.addInitScript(script)));
const shows = (page, selector) => page.waitForSelector(selector, { state: "attached", timeout: 200_000 });
const why = (page) => page.textContent("[data-lobby] [data-verdict-why]");

/** Where a body rests is drawn to within a fiftieth of a unit. */
function assertAlike(seen, original) {
  assert.deepEqual({ ...seen, bodies: seen.bodies.length }, { ...original, bodies: original.bodies.length });
  for (const { tier, x, y } of original.bodies) {
    assert.ok(seen.bodies.some((it) => it.tier === tier && Math.hypot(it.x - x, it.y - y) < 0.1), `tier ${tier} at ${x}, ${y}`);
  }
}

/** On a site with no server, with frames held and the countdown over. */
async function againstBot(t, strength, options) {
  const page = await rooms.site.open(t, "?room&seed=3", { prepare: scripts(holdFrames, learnToPlay), ...options });
  await page.getByRole("radio", { name: strength }).check();
  await page.keyboard.press("Enter");
  await frames(page, 70, 20);
  await stage(page, "playing");
  return page;
}

describe("versus", { concurrency: 2 }, () => {
  test("two play a whole round through lag, a cut and a reload, and a latecomer sees what they see", async (t) => {
    const [fair, rough] = await Promise.all([rooms.proxy(t, { delay: 60, jitter: 30 }), rooms.proxy(t, { delay: 150, jitter: 60 })]);
    const light = { prepare: scripts(spareFrames, learnToPlay), viewport: { width: 480, height: 320 }, reducedMotion: "reduce" };
    const [ann, bob] = await Promise.all([
      rooms.join(t, "?room=duel", { name: "Ann", network: fair, ...light }),
      rooms.join(t, "?room=duel", { name: "Bob", network: rough, ...light }),
    ]);
    await begin(ann, bob);

    await Promise.all([playOn(ann, "tidy"), playOn(bob, "careless")]);
    await shows(ann, "[data-side=far][data-begun]");
    rough.down = true;
    rough.cut();
    await Promise.all([trouble(bob, "cut"), shows(ann, "[data-side=far][data-away]")]);
    // With no server at all, a drop is still in the well before the click has been handled.
    await bob.waitForFunction(() => {
      const count = () => document.querySelectorAll("[data-side=near] [data-body]").length;
      const before = count();
      window.takeTurn("careless");
      return count() === before + 1;
    }, null, { polling: 10 });
    rough.down = false;
    await Promise.all([trouble(bob, ""), shows(ann, "[data-side=far]:not([data-away])")]);

    await ann.reload();
    await shows(ann, `.room:not([data-watching]) ${NEAR} [data-body]`);
    await playOn(ann, "tidy");
    const cy = await rooms.join(t, "?room=duel", light);

    const pages = [ann, bob, cy];
    await Promise.all(pages.map((page) => shows(page, "[data-stage=result] [data-verdict]:not([hidden])")));
    const [anns, bobs, cys] = await Promise.all(pages.map((page) => Promise.all([well(page, "near"), well(page, "far")])));
    const views = [...anns, ...bobs, ...cys];
    // The bodies are the server's choice, so the careless player may be lucky.
    const [winner, loser] = ["won", "lost"].map((outcome) => views.filter((it) => it.outcome === outcome));
    assert.deepEqual([winner.length, loser.length], [3, 3]);
    assert.ok(loser[0].bodies.some(({ tier }) => tier === STONE), "no rubble fell");
    for (const view of loser) assertAlike(view, loser[0]);
    for (const page of pages) {
      const card = await page.$$eval("[data-player]", (rows) => rows.slice(0, 2).map((row) => [...row.querySelectorAll("bdi, b")].map((it) => it.textContent)));
      assert.deepEqual(card, [[winner[0].name, `${winner[1].score}`, "1"], [loser[0].name, `${loser[0].score}`, "0"]]);
    }
    assert.match(await why(cy), new RegExp(`^(${loser[0].name}’s well overflowed|Time is up)`));

    for (const page of anns[0].outcome === "won" ? [cy, ann, bob] : [cy, bob, ann]) await page.$eval("[data-action=ready]", (button) => button.click());
    await shows(cy, `.room:not([data-watching]) ${NEAR}[data-outcome=open]:not([data-begun])`);
    const [near, far] = [await well(cy, "near"), await well(cy, "far")];
    assert.deepEqual([near.bodies, near.score, far.name], [[], 0, winner[0].name]);
  });

  test("mouse, keys and a finger aim and drop, and both wells get the same bodies", async (t) => {
    const page = await againstBot(t, "Easy", { screen: "phone", deviceScaleFactor: 1 });
    assert.deepEqual((await well(page, "near")).queue, (await well(page, "far")).queue);
    async function dropped() {
      await frames(page, 1);
      return (await well(page, "near")).bodies.filter(({ y }) => y < 200).map(({ x }) => Math.round(x / 10) * 10);
    }

    const { x, y } = await pointAt(page, 200);
    await page.mouse.click(x, y);
    assert.deepEqual(await dropped(), [200]);
    await frames(page, 60);
    for (const key of ["ArrowRight", "ArrowRight", "Space"]) await page.keyboard.press(key);
    assert.deepEqual(await dropped(), [220]);
    await frames(page, 60);
    const finger = await fingers(page);
    await finger.drag({ x, y }, (await pointAt(page, 1000)).x - x, 0);
    await finger.lift();
    assert.deepEqual(await dropped(), [1000]);
  });

  test("rubble shows before it falls, and is blocked, broken and sent, until a well overflows", async (t) => {
    const page = await againstBot(t, "Hard", { viewport: { width: 640, height: 480 } });
    const stones = async () => (await well(page, "near")).bodies.filter(({ tier }) => tier === STONE);
    assert.ok(await playUntil(page, "careless", `${NEAR} .hanging`));
    const lane = await page.$eval(`${NEAR} .hanging`, (it) => new DOMMatrix(it.style.transform).e);
    assert.deepEqual([await stones(), await page.textContent(`${NEAR} [data-threat]`)], [[], `${await page.locator(`${NEAR} .hanging`).count()}`]);
    assert.match(await page.textContent("[data-commentary]"), /\d stones? coming/);
    await assertAccessible(page);
    assert.ok(await playUntil(page, null, `${NEAR} [data-tier="${STONE}"]`));
    assert.ok(Math.abs((await stones())[0].x - lane) < 1);

    for (const sight of [`${NEAR} [data-blocked][data-beat]`, `${NEAR} .crumble`, "[data-side=far] .hanging"]) {
      assert.ok(await playUntil(page, "tidy", sight), sight);
    }
    await playUntil(page, "careless", "[data-stage=result]");
    await frames(page, 60);
    assert.deepEqual([await page.textContent("[data-lobby-verdict]"), await why(page)], ["Hard bot wins", "Your well overflowed."]);
  });

  test("both wells and the figures fit every screen, clear of one another", async (t) => {
    const page = await againstBot(t, "Fair");
    const parts = ".field, .points, [data-side-name], .up-next, .threat, [data-time-left], .room-corner, .order";
    for (const [width, height] of [[320, 568], [390, 664], [390, 844], [844, 390], [568, 320], [768, 1024], [1024, 768], [1440, 900]]) {
      await page.setViewportSize({ width, height });
      const boxes = await page.$$eval(parts, (all) => all.map((it) => ({ ...it.getBoundingClientRect().toJSON(), html: it.outerHTML.slice(0, 50) })));
      for (const [index, a] of boxes.filter((it) => it.width).entries()) {
        assert.ok(a.left >= 0 && a.top >= 0 && a.right <= width && a.bottom <= height, `${a.html} at ${width}x${height}`);
        for (const b of boxes.filter((it) => it.width).slice(0, index)) {
          const overlap = Math.min(a.right - b.left, b.right - a.left, a.bottom - b.top, b.bottom - a.top);
          assert.ok(overlap < 1, `${a.html} and ${b.html} at ${width}x${height}`);
        }
      }
    }
  });
});
