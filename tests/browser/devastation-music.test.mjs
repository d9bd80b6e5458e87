// Plays the game into an offline audio context, at full volume, and measures what comes out.

import assert from "node:assert/strict";
import { test } from "node:test";
import { openGame, settle, tape } from "./devastation/driver.mjs";
import { useSite } from "./support/index.mjs";

const site = useSite();

/** The bass note that each piece opens on, in Hz. A game's seed chooses its first piece. */
const TONICS = [55, 73.42, 87.31, 82.41];

/** Runs in the page, before its program. */
function installRecorder(seconds) {
  const context = new OfflineAudioContext(2, seconds * 24_000, 24_000);
  const [resume, createGain] = [context.resume.bind(context), context.createGain.bind(context)];
  const notes = Array(seconds).fill(0);
  context.resume = async () => {};
  // It is stopped while each frame runs, and the game books no notes on a stopped clock.
  Object.defineProperty(context, "state", { value: "running" });
  context.createGain = () => (notes[Math.floor(context.currentTime)]++, createGain());
  window.AudioContext = function () {
    return context;
  };
  window.record = async (keys, pitches) => {
    keys.forEach((choice, tenth) => context.suspend(tenth / 10).then(() => (window.driver.play([choice]), resume())));
    const audio = await context.startRendering();
    const [left, right] = [0, 1].map((side) => audio.getChannelData(side));
    const second = (index) => left.subarray(index * audio.sampleRate, (index + 1) * audio.sampleRate);
    const sum = (samples, term) => samples.reduce((total, sample, index) => total + term(sample, index), 0);
    const along = (wave, hertz) => sum(second(0), (sample, index) => sample * wave((2 * Math.PI * hertz * index) / audio.sampleRate));
    return {
      notes,
      peak: Math.max(...[left, right].map((side) => side.reduce((most, sample) => Math.max(most, Math.abs(sample))))),
      loudness: notes.map((_, index) => Math.sqrt(sum(second(index), (sample) => sample ** 2) / audio.sampleRate)),
      strengths: pitches.map((hertz) => Math.hypot(along(Math.sin, hertz), along(Math.cos, hertz))),
    };
  };
}

async function record(t, piece, seconds, { muted = false } = {}) {
  const { seed, keys } = tape(seconds, piece);
  const prepare = (page) => page.addInitScript(installRecorder, seconds);
  const page = await openGame(site, t, { seed, prepare, viewport: { width: 480, height: 320 } });
  await page.$eval("[data-volume]", (slider) => {
    slider.value = 100;
    slider.dispatchEvent(new Event("input"));
  });
  if (muted) await page.keyboard.press("m");
  await page.keyboard.press("Space");
  await settle(page);
  return page.evaluate(([keys, pitches]) => window.record(keys, pitches), [keys, TONICS]);
}

function assertSounds({ peak, loudness }) {
  assert.ok(peak < 0.95, `it peaks at ${peak}`);
  assert.ok(Math.min(...loudness) > 0.02, `its loudness by the second is ${loudness}`);
}

for (const piece of [0, 2, 3]) {
  test(`piece ${piece} opens in its own key, sounds and does not clip`, async (t) => {
    const recording = await record(t, piece, 22);
    assertSounds(recording);
    assert.equal(recording.strengths.indexOf(Math.max(...recording.strengths)), piece);
  });
}

test("piece 1 does too, and tightens through a boss fight", async (t) => {
  const recording = await record(t, 1, 54);
  assertSounds(recording);
  assert.equal(recording.strengths.indexOf(Math.max(...recording.strengths)), 1);
  const notes = (from) => recording.notes.slice(from, from + 8).reduce((total, count) => total + count);
  assert.ok(notes(46) > 1.25 * notes(30), `${notes(46)} notes against ${notes(30)}`);
});

test("muted, it is silent", async (t) => {
  assert.equal((await record(t, 1, 2, { muted: true })).peak, 0);
});

test("a pause cuts the chords and their echoes short, and the music comes back after it", async (t) => {
  const prepare = (page) => page.addInitScript(installRecorder, 6);
  const page = await openGame(site, t, { prepare, viewport: { width: 480, height: 320 } });
  await page.keyboard.press("Space");
  await settle(page);
  const { loudness } = await page.evaluate(() => {
    const play = window.driver.play.bind(window.driver);
    let tenths = 0;
    window.driver.play = (choices) => {
      if ([18, 40].includes(tenths++)) document.querySelector("[data-action=pause]").click();
      play(choices);
    };
    return window.record(Array(60).fill(4), []);
  });
  assert.ok(loudness[2] < loudness[1] / 1000 && loudness[5] > loudness[1] / 3, `${loudness}`);
});
