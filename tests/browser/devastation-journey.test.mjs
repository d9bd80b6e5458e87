// A run of Devastation as a journey: its lessons, its sectors, its victory, its story and the daily run.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { centre, installDriver, lose, openGame, play, ready, run, scenery, score, settle, state, tape } from "./devastation/driver.mjs";
import { REPOSITORY, assertAccessible, failOnce, until, useSite } from "./support/index.mjs";
import { assertApartOnScreen, fakeSheet } from "./support/sharing.mjs";

const site = useSite();
const KEY = "accretion:/some/where/:devastation";
const fixture = (name) => readFileSync(join(REPOSITORY, "tests/fixtures/devastation", name), "utf8").trim();
const epilogue = (page) => page.waitForSelector("[data-epilogue]", { state: "attached" });
const start = async (page) => (await page.keyboard.press("Space"), settle(page));
const settleAnimations = (page) => page.evaluate(() => document.getAnimations().forEach((it) => it.effect.getTiming().iterations === 1 && it.finish()));

/** The bass note that each sector's song opens on, as a MIDI key. */
const TONICS = [36, 43, 35, 39, 38];

/** Runs in the page. Sound is let through only while a sector is being announced, and is never rendered. */
function installListener() {
  const context = new OfflineAudioContext(1, 1, 8000);
  const createOscillator = context.createOscillator.bind(context);
  Object.assign(window, { tenth: 0, saws: [], written: [] });
  Object.defineProperties(context, {
    resume: { value: async () => {} },
    state: { get: () => (document.querySelector("[data-herald=sector], [data-herald=victory]") ? "running" : "suspended") },
    currentTime: { get: () => window.tenth / 10 },
  });
  context.createOscillator = () => {
    const tone = createOscillator();
    tone.frequency.setValueAtTime = (hertz) => tone.type === "sawtooth" && window.saws.push(Math.round(69 + 12 * Math.log2(hertz / 440)));
    return tone;
  };
  window.AudioContext = function () {
    return context;
  };
  const { fillText } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.fillText = function (text, ...rest) {
    window.written.push(text);
    fillText.call(this, text, ...rest);
  };
}

/** Runs in the page. Plays a tape, and notes what is seen and heard in each sector. */
function travel(keys) {
  const [sectors, heralds, flashes, known] = [[], [], [], new WeakSet()];
  const all = (selector) => [...document.querySelectorAll(selector)];
  for (const [tenth, choice] of keys.entries()) {
    window.tenth = tenth;
    window.driver.play([choice]);
    const { herald } = document.querySelector("[data-game]").dataset;
    if (herald !== heralds.at(-1)?.herald) heralds.push({ herald, words: document.querySelector(".heralds").innerText });
    const sector = (sectors[document.documentElement.dataset.sector] ??= {
      since: tenth,
      name: document.querySelector(".route .caption").innerText,
      sky: getComputedStyle(document.querySelector("[data-depth]"), "::after").backgroundImage,
      beaten: all("[data-stop=beaten]").length,
      bodies: [],
    });
    if (tenth === sector.since + 2) sector.tonic = Math.min(...window.saws);
    if (!herald) window.saws.length = 0;
    for (const element of all("[data-world] > *").filter((it) => !known.has(it))) {
      known.add(element);
      if (element.matches(".gulp:not([data-grand]), .slimming")) flashes.push(tenth);
      if (tenth > sector.since && element.matches("[data-body]:not(.boss, .comet, [data-kept])")) sector.bodies.push(element.dataset.called);
    }
  }
  return { sectors, heralds, flashes };
}

test("a whole run", async (t) => {
  const { seed, keys, ...native } = tape(268, 5);
  assert.equal(native.bosses, 5);
  const prepare = (page) => Promise.all([installListener, fakeSheet].map((script) => page.addInitScript(script)));
  const page = await openGame(site, t, { seed, prepare });
  await start(page);
  await epilogue(page);
  const { sectors, heralds, flashes } = await page.evaluate(travel, keys);

  await t.test("crosses six sectors, each with its own name, sky, song and bodies", () => {
    assert.deepEqual(sectors.map((it) => it.beaten), [0, 1, 2, 3, 4, 5]);
    for (const part of ["name", "sky"]) assert.equal(new Set(sectors.map((it) => it[part])).size, 6);
    assert.deepEqual(sectors.slice(1).map((it) => it.tonic), TONICS);
    const kinds = sectors.map((it) => [...new Set(it.bodies)]);
    assert.ok(kinds.every((it) => it.length >= 3), `${kinds}`);
    assert.equal(new Set(kinds.flat()).size, kinds.flat().length);
  });

  await t.test("announces each, hails a victory, and goes on as the rules do natively", async () => {
    const shown = heralds.filter((it) => it.herald);
    assert.deepEqual(shown.map((it) => it.herald), ["sector", "sector", "sector", "sector", "victory", "sector"]);
    assert.match(shown[0].words, /The Embers/);
    assert.match(shown[4].words, /victory/i);
    assert.deepEqual([await state(page), await score(page), heralds.at(-1).words], ["playing", native.score, ""]);
  });

  await t.test("has the hole flare at most three times a second", () => {
    assert.ok(flashes.length > 100);
    assert.deepEqual(flashes.filter((tenth, nth) => flashes[nth + 3] - tenth < 10), []);
  });

  await t.test("is told in its result, which fits any screen", async () => {
    await play(page, [4]);
    await lose(page);
    await settleAnimations(page);
    assert.match(await page.innerText("[data-story]"), /^You beat all five bosses in 4:\d\d, and lasted another \d:\d\d\.\nYou grew \d+ times/);
    assert.equal(await page.locator("[data-chart] li").count(), 6);
    assert.equal(await page.getAttribute("[data-play-seed]", "href"), `?seed=${seed}`);
    await assertAccessible(page);
    for (const [width, height] of [[390, 844], [375, 560], [844, 390], [667, 300], [1440, 900]]) {
      await page.setViewportSize({ width, height });
      const parts = [".masthead", "[data-action=sound]", ...(height > 350 ? ["[data-volume]"] : []), ".whereabouts", "#fate", "[data-chart]", "[data-story]", ".record", ".outcome", "[data-action=share]", "[data-signature]"];
      await assertApartOnScreen(page, parts, `${width}x${height}`);
      assert.deepEqual(await page.$eval("[data-result]", (it) => [it.scrollWidth - it.clientWidth, it.scrollHeight - it.clientHeight]), [0, 0]);
    }
  });

  await t.test("is shared as a picture with its seed", async () => {
    await page.click("[data-action=share]");
    await until(() => page.evaluate(() => window.sheets.length));
    const { text, size, written } = await page.evaluate(async () => {
      const [{ text, files }] = window.sheets;
      const { width, height } = await createImageBitmap(files[0]);
      return { text, size: [files[0].type, width, height], written: window.written };
    });
    const [eaten, time] = [await score(page), await page.textContent("[data-survived]")];
    assert.equal(text, `Planetary Devastation: I beat all five bosses, and ate ${eaten} bodies in ${time}. Try the same run: ${site.url}devastation/?seed=${seed}`);
    assert.deepEqual(size, ["image/png", 1080, 1350]);
    for (const words of [`${seed}`, `${eaten}`, "Victory over all five bosses"]) assert.ok(written.includes(words), words);
    assert.equal(await state(page), "over");
  });

  await t.test("leaves nothing behind for the next", async () => {
    await page.click("[data-action=go]");
    await run(page, 4);
    assert.equal(await page.innerText(".route .caption"), sectors[0].name);
    assert.equal(await page.$("[data-victorious], [data-stop=beaten], [data-world] .native"), null);
  });
});

test("a first game points at the hole, then at teeth and prey, and a player with a record is left alone", async (t) => {
  const { seed, keys } = tape(12);
  const page = await openGame(site, t, { seed, screen: "phone" });
  const lesson = () => page.innerText("[data-lesson]").then((words) => words.trim());
  await start(page);
  await run(page, 0.1);
  assert.equal(await lesson(), "This is you. Drag anywhere");
  const [hole, label] = [await centre(page, "[data-hole]"), await centre(page, ".to-steer")];
  assert.ok(Math.abs(hole.x - label.x) < 2 && label.y - hole.y > 20 && label.y - hole.y < 70);

  const teach = (keys) =>
    keys.flatMap((choice) => {
      window.driver.play([choice]);
      const shown = [...document.querySelectorAll("[data-lesson] > *")].filter((it) => it.checkVisibility());
      return shown.map((it) => it.getBoundingClientRect()).map(({ left, right }, nth) => (left >= 0 && right <= innerWidth ? shown[nth].className : "cut off"));
    });
  const taught = await page.evaluate(teach, keys);
  assert.deepEqual([...new Set(taught)].sort(), ["to-eat", "to-flee", "to-steer"]);
  assert.ok(taught.length < 0.75 * keys.length);

  await page.evaluate(([key, text]) => localStorage.setItem(key, text), [KEY, fixture("scoreboard-1.txt")]);
  await page.reload();
  await ready(page);
  await start(page);
  assert.deepEqual(await page.evaluate(teach, keys), []);
});

test("prey is drawn out as it falls, and tugs the hole out of round unless motion is unwanted", async (t) => {
  const { seed, keys } = tape(12);
  const mostDrawnOut = (keys) => {
    const most = { "[data-falling]": 1, "[data-hole]": 1 };
    for (const choice of keys) {
      window.driver.play([choice]);
      for (const selector of Object.keys(most)) {
        for (const { style } of document.querySelectorAll(selector)) {
          // The ratio of an ellipse's axes, from the matrix that makes it of a circle.
          const { a, b, c, d } = new DOMMatrix(style.transform);
          const [turn, skew] = [Math.hypot(a + d, b - c), Math.hypot(a - d, b + c)];
          if (turn > 0.3) most[selector] = Math.max(most[selector], (turn + skew) / (turn - skew));
        }
      }
    }
    return Object.values(most);
  };
  for (const reducedMotion of ["no-preference", "reduce"]) {
    const page = await openGame(site, t, { seed, reducedMotion, viewport: { width: 480, height: 320 } });
    await start(page);
    const [prey, hole] = await page.evaluate(mostDrawnOut, keys);
    assert.ok(prey > 4 && (reducedMotion === "reduce" ? hole < 1.01 : hole > 1.1), `${reducedMotion}: ${prey}, ${hole}`);
    await page.goto("about:blank");
  }
});

test("a Sun's outline says just what any planet's does, and no body covers a boss's words", async (t) => {
  const page = await openGame(site, t);
  await start(page);
  await settleAnimations(page);
  const put = (look, meaning, place) =>
    page.evaluate(([look, meaning, place]) => {
      const body = document.querySelector("[data-stencils]").content.querySelector(`[data-stencil=${look}]`).cloneNode(true);
      body.dataset.body = meaning;
      body.style.cssText = `--radius: 200; transform: translate(${place}); pointer-events: auto`;
      document.querySelector("[data-world]").replaceChildren(body);
    }, [look, meaning, place]);
  const beside = async (look, meaning) => {
    await put(look, meaning, "400px, 500px");
    const { x, y, radius } = await centre(page, "[data-body]");
    return page.screenshot({ clip: { x: x + radius + 2, y: y - 60, width: 60, height: 120 } });
  };
  const [teeth, bare] = [await beside("moon", "deadly"), await beside("moon", "edible")];
  assert.ok(!teeth.equals(bare));
  assert.ok(teeth.equals(await beside("sun", "deadly")) && bare.equals(await beside("sun", "edible")));

  await put("jupiter", "deadly", "880px, 60px");
  const onTop = await page.$eval(".banner", (banner) => {
    banner.dataset.banner = "warning";
    banner.style.pointerEvents = "auto";
    const { x, y, width } = banner.querySelector(".weakness").getBoundingClientRect();
    return document.elementsFromPoint(x + width / 2, y + 5).filter((it) => it.matches(".banner, [data-body]")).map((it) => it.classList[0]);
  });
  assert.deepEqual(onTop, ["banner", "planet"]);
});

test("the daily run is the date's seed, keeps a streak, and is told and shared offline", async (t) => {
  // It is the 26th there, and still the 25th by UTC.
  const prepare = (page) => page.addInitScript(() => void (Date.now = () => Date.UTC(2026, 11, 25, 20)));
  const page = await openGame(site, t, { seed: 20261226, prepare, timezoneId: "Asia/Tokyo", locale: "en-GB", serviceWorkers: "allow", allow: [/net::ERR/] });
  const ofTheSeed = await scenery(page);
  await page.evaluate(([key, text]) => localStorage.setItem(key, text), [`${KEY}.daily`, fixture("daily-1.txt")]);
  await page.click(".poster a[href='?daily']");
  await epilogue(page);
  await ready(page);
  assert.equal(await scenery(page), ofTheSeed);
  assert.equal(await page.innerText(".poster .occasion"), "Daily run, 26 December. Keep up your streak of 3.");

  await until(() => page.evaluate(async () => (await caches.keys()).some((name) => name.endsWith("epilogue.js"))));
  await until(() => page.evaluate(() => caches.match(document.querySelector("[name='later:epilogue.js']").content).then(Boolean)));
  site.host.down = true;
  t.after(() => (site.host.down = false));
  await page.reload();
  await ready(page);
  await epilogue(page);
  await start(page);
  await play(page, [0, 8, 2, 6].flatMap((choice) => Array(7).fill(choice)));
  await lose(page);
  await settleAnimations(page);
  assert.equal(await page.innerText("[data-result] [data-day]"), `Daily run, 26 December. Your best is ${await score(page)}, on day 4 of a streak.`);

  const download = page.waitForEvent("download");
  await page.click("[data-action=share]");
  assert.equal((await download).suggestedFilename(), `devastation-${await score(page)}.png`);
  await run(page, 3);
  await page.click("[data-shared] p");
  assert.deepEqual([await page.inputValue("[data-link]"), await state(page)], [`${site.url}devastation/?seed=20261226`, "over"]);
});

test("a daily run that is left waiting overnight is the new day's", async (t) => {
  const setDay = (day) => void (Date.now = () => Date.UTC(2026, 11, day, 12));
  const prepare = (page) => Promise.all([page.addInitScript(installDriver), page.addInitScript(setDay, 25)]);
  const page = await site.open(t, "devastation/?daily", { prepare, timezoneId: "UTC", reducedMotion: "reduce" });
  await ready(page);
  await page.evaluate(setDay, 26);
  await start(page);
  await epilogue(page);
  await lose(page);
  assert.equal(await page.getAttribute("[data-play-seed]", "href"), "?seed=20261226");
});

test("without the epilogue a run still ends, and the next sends for it again", async (t) => {
  const prepare = (page) => failOnce(page, "**/epilogue.*.js");
  const page = await openGame(site, t, { prepare, allow: [/net::ERR_FAILED/] });
  await Promise.all([page.waitForEvent("requestfailed"), start(page)]);
  await lose(page);
  await settleAnimations(page);
  assert.deepEqual([await page.isVisible("#fate"), await page.isVisible("[data-action=share]")], [true, false]);
  await page.click("[data-action=go]");
  await epilogue(page);
  await lose(page);
  assert.match(await page.textContent("[data-story]"), /^You fell \d+ seconds short of meeting the Hunter/);
});
