// The merge game by ear and by touch, through a screen reader, and without its colours.

import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccessible, useSite } from "./support/index.mjs";
import { GOLDEN, dropAt, fixture, frames, lose, number, openGame, press, scene, settle, started, state, store, twins } from "./support/merge.mjs";

const site = useSite();
const FULL_WELL = { game: fixture("save-1.txt") };

/** Runs in the page. Whatever the game plays goes to a recording, on the clock of its frames. */
function recordSound() {
  const heard = (window.heard = { contexts: [], pitches: [], buzzes: 0, resumes: 0, time: 0, state: "running" });
  const { runFrames } = window;
  window.runFrames = (count) => {
    for (let frame = 0; frame < count; frame++, heard.time += 1 / 60) runFrames(1);
  };
  window.AudioContext = class extends OfflineAudioContext {
    constructor() {
      super(1, 30 * 22_050, 22_050);
      heard.contexts.push(this);
    }
    get currentTime() {
      return heard.time;
    }
    get state() {
      return heard.state;
    }
    async resume() {
      heard.resumes++;
    }
    createOscillator() {
      const tone = super.createOscillator();
      const set = tone.frequency.setValueAtTime.bind(tone.frequency);
      tone.frequency.setValueAtTime = (pitch, time) => (heard.pitches.push(pitch), set(pitch, time));
      return tone;
    }
  };
  navigator.vibrate = () => ++heard.buzzes;
}

const heard = (page) => page.evaluate(() => ({ ...window.heard, contexts: window.heard.contexts.length }));

function loudest(page) {
  return page.evaluate(async () => {
    const samples = (await window.heard.contexts[0].startRendering()).getChannelData(0);
    return samples.reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0);
  });
}

test("sound waits for a gesture, and then a drop, its thud and a merge are heard and felt", async (t) => {
  const page = await openGame(site, t, "?seed=1", { script: recordSound });
  await page.mouse.move(700, 400);
  await frames(page, 10);
  assert.equal((await heard(page)).contexts, 0);
  await page.keyboard.press("Space");
  assert.equal((await heard(page)).pitches.length, 1);
  await frames(page, 60);
  const { pitches, buzzes } = await heard(page);
  assert.ok(pitches.length === 2 && pitches[1] < 250 && buzzes === 0);
  while ((await number(page, "score")) === 0) await dropAt(page, 580);
  assert.ok((await heard(page)).buzzes > 0);
  assert.ok((await loudest(page)) > 0.05);
});

/** Opens a scene and lets it merge. Returns the page, and each pitch heard, to the nearest hertz. */
async function merging(t, ...bodies) {
  const page = await openGame(site, t, "", { stored: { game: scene(...bodies) }, script: recordSound });
  await page.keyboard.press("ArrowLeft");
  await frames(page, 20);
  return [page, (await heard(page)).pitches.map(Math.round)];
}

/** In hertz. A Sun's thud is below it. */
const DEEPER_THAN_ANY_NOTE = 100;

test("a larger merge sounds deeper, and a chain climbs", async (t) => {
  const [[, moons], [, earths]] = [await merging(t, ...twins(0, 30)), await merging(t, ...twins(4, 96))];
  assert.ok(earths[0] < moons[0], `${earths} against ${moons}`);
  const [, chain] = await merging(t, ...twins(0, 30), [1, 600, 1545]);
  const chimes = chain.filter((pitch) => pitch > 600);
  assert.ok(chimes.length === 2 && chimes[1] > chimes[0], `${chain}`);
});

for (const [name, bodies, words, points, left] of [
  ["the first Sun", twins(8, 228), "A star is born", 45, 1],
  ["a nova", twins(9, 285), "Nova", 120, 0],
]) {
  test(`${name} is seen and heard, and play goes on`, async (t) => {
    const [page, pitches] = await merging(t, ...bodies);
    assert.equal(await page.textContent(".burst.grand strong"), words);
    assert.deepEqual([await number(page, "score"), await page.locator("[data-body]").count()], [points, left]);
    const fanfare = pitches.filter((pitch) => pitch > DEEPER_THAN_ANY_NOTE).slice(-5);
    assert.deepEqual(fanfare, [...new Set(fanfare)].sort((a, b) => a - b));
    assert.equal(fanfare.length, 5);
    await dropAt(page, 100);
    assert.equal(await state(page), "playing");
  });
}

test("the line's warning sounds before the end, which falls in pitch", async (t) => {
  const page = await openGame(site, t, "", { stored: FULL_WELL, script: recordSound });
  await lose(page);
  const { pitches } = await heard(page);
  assert.ok(pitches.includes(740));
  assert.deepEqual(pitches.slice(-5).map(Math.round), [330, 262, 220, 165, 131]);
});

test("a hundred drops' worth of sound all at once does not clip", async (t) => {
  const page = await openGame(site, t, GOLDEN.fragment, { script: recordSound });
  for (let click = 0; click < 3; click++) await press(page, "speed");
  // At eight times the speed, on a recording whose clock runs ten times slow.
  for (let burst = 0; burst < 130; burst++) {
    await page.evaluate(() => (window.runFrames(10), (window.heard.time -= 9 / 60)));
  }
  assert.ok((await heard(page)).pitches.length > 400);
  const peak = await loudest(page);
  assert.ok(peak > 0.2 && peak < 1, `${peak}`);
});

test("mute is remembered", async (t) => {
  const page = await openGame(site, t, "?seed=1", { script: recordSound });
  await press(page, "sound");
  await page.reload();
  await dropAt(await started(page), 300);
  assert.equal((await heard(page)).contexts, 0);
  await page.keyboard.press("m");
  await dropAt(page, 300);
  assert.ok((await heard(page)).pitches.length > 0);
});

test("mute works in a tab that was open when another was muted", async (t) => {
  const page = await openGame(site, t, "?seed=1", { script: recordSound });
  await store(page, "preferences", fixture("preferences-1.txt"));
  await press(page, "sound");
  await dropAt(page, 300);
  assert.deepEqual((await heard(page)).pitches, []);
});

test("mute follows across tabs", async (t) => {
  const first = await openGame(site, t, "?seed=1");
  const second = await first.context().newPage();
  await second.goto(`${site.url}?seed=2`);
  await press(await started(second), "sound");
  await first.waitForSelector('[data-action="sound"][aria-pressed="false"]');
});

test("while the browser holds the sound back it is shown as off, books nothing, and is asked again", async (t) => {
  const page = await openGame(site, t, "?seed=1", { script: recordSound });
  const shownOn = async () => (await page.getAttribute('[data-action="sound"]', "aria-pressed")) === "true";
  const becomes = (state) =>
    page.evaluate((state) => ((window.heard.state = state), window.heard.contexts[0].onstatechange()), state);
  await dropAt(page, 300);
  await settle(page);
  await becomes("interrupted");
  const before = await heard(page);
  await dropAt(page, 900);
  await press(page, "sound");
  const after = await heard(page);
  assert.deepEqual([await shownOn(), after.pitches], [false, before.pitches]);
  assert.ok(after.resumes >= before.resumes + 2);
  await becomes("running");
  assert.equal(await shownOn(), true);
});

test("the live region tells what is held, what is below, merges, danger and the end, without chatter", async (t) => {
  const page = await openGame(site, t, "", { stored: FULL_WELL });
  await page.evaluate(() => {
    window.said = [];
    const listen = (changes) => window.said.push(...changes.map(({ addedNodes }) => addedNodes[0].textContent.trim()));
    new MutationObserver(listen).observe(document.querySelector("[aria-live]"), { childList: true });
  });
  const said = () => page.evaluate(() => window.said.splice(0));
  await settle(page);
  assert.match(await page.textContent("[aria-live]"), /Holding Venus, above Saturn\./);
  await said();

  await page.keyboard.down("ArrowLeft");
  await frames(page, 60);
  await page.keyboard.up("ArrowLeft");
  assert.deepEqual(await said(), []);
  await frames(page, 60);
  assert.deepEqual(await said(), ["Holding Venus, above Earth."]);

  let drops = 0;
  await lose(page, async () => {
    await page.keyboard.press("Space");
    await settle(page);
    drops++;
  });
  const all = await said();
  assert.ok(all.length <= 3 * drops);
  assert.ok(all.some((sentence) => /^Made \w+\. Score \d+\./.test(sentence)));
  assert.ok(all.some((sentence) => sentence.includes("near the line")));
  assert.match(all.at(-1), new RegExp(`^Out of room. Final score ${await number(page, "score")}\\.`));
});

test("labels name the bodies, and forced colours keep the planets and the line", async (t) => {
  const page = await openGame(site, t, "", { stored: FULL_WELL, forcedColors: "active" });
  const style = (selector, name, part) => page.$eval(selector, (it, [name, part]) => getComputedStyle(it, part)[name], [name, part]);
  assert.doesNotMatch(await style('[data-tier="8"]', "content", "::after"), /Jupiter/);
  await page.keyboard.press("l");
  assert.match(await style('[data-tier="8"]', "content", "::after"), /Jupiter/);
  assert.match(await style('[data-tier="8"]', "backgroundImage", "::before"), /gradient/);
  assert.match(await style("[data-line]", "backgroundImage"), /gradient/);
});

test("axe finds nothing in any state of the game", async (t) => {
  const page = await openGame(site, t, "?practice", { stored: { practice: FULL_WELL.game, records: fixture("records-1.txt") } });
  const check = async () => {
    await page.evaluate(() => document.getAnimations().forEach((animation) => animation.finish()));
    await assertAccessible(page);
  };
  await press(page, "pause");
  await check();
  await press(page, "restart");
  await check();
  await page.getByRole("button", { name: "Keep playing" }).click();
  await lose(page);
  await page.getByRole("button", { name: "Share" }).click();
  await check();
  await assertAccessible(await openGame(site, t, GOLDEN.fragment));
  await assertAccessible(await openGame(site, t, "#replay=1.bad"));
});
