// The merge game's music: when it plays, and what comes out.

import assert from "node:assert/strict";
import { test } from "node:test";
import { until, useSite } from "./support/index.mjs";
import { companionIfCalled, fixture, loseAtOnce, openGame, press, setHidden, started, stored } from "./support/merge.mjs";

const site = useSite();
const RATE = 11_025;

/** Runs in the page. Only the music goes to a recording, whose clock moves by `listen(seconds)`. */
function recordMusic() {
  const [ticks, tape] = [[], (window.tape = { time: 0, notes: 0, context: null })];
  let ticking = false;
  window.setInterval = (tick) => ticks.push(tick);
  window.listen = (seconds) => {
    const [from, before] = [tape.time, tape.notes];
    for (ticking = true; tape.time < from + seconds; tape.time += 0.2) ticks.forEach((tick) => tick());
    ticking = false;
    return { from, to: tape.time, notes: tape.notes - before };
  };
  window.AudioContext = class extends OfflineAudioContext {
    constructor() {
      super(1, 40 * 11_025, 11_025);
      tape.context = this;
    }
    get currentTime() {
      return tape.time;
    }
    get state() {
      return "running";
    }
    async resume() {}
  };
  for (const source of [AudioScheduledSourceNode, AudioBufferSourceNode]) {
    const { start } = source.prototype;
    source.prototype.start = function (when) {
      tape.notes += ticking;
      start.call(this, ticking ? when : 1000);
    };
  }
}

async function playing(t, options) {
  const page = await openGame(site, t, "?seed=1", { script: recordMusic, ...options });
  await page.keyboard.press("Space");
  await companionIfCalled(page);
  return page;
}

const listen = (page, seconds) => page.evaluate((seconds) => window.listen(seconds), seconds);

async function render(page) {
  const text = await page.evaluate(async () => (await window.tape.context.startRendering()).getChannelData(0).join());
  return text.split(",").map(Number);
}

const peak = (samples) => samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
const mean = (samples) => Math.sqrt(samples.reduce((sum, sample) => sum + sample ** 2, 0) / samples.length);

/** The energy at one pitch, a second at a time. */
function energy(samples, hertz) {
  let [total, real, imaginary] = [0, 0, 0];
  for (const [index, sample] of samples.entries()) {
    const angle = (2 * Math.PI * hertz * index) / RATE;
    real += sample * Math.cos(angle);
    imaginary += sample * Math.sin(angle);
    if (index % RATE === RATE - 1) [total, real, imaginary] = [total + real ** 2 + imaginary ** 2, 0, 0];
  }
  return total;
}

async function toggleMusic(page) {
  await page.click("summary");
  await press(page, "music");
}

test("it is quiet and in the chimes' key, and busier near the line", async (t) => {
  const page = await playing(t);
  const calm = await listen(page, 20);
  await page.$eval("[data-line]", (line) => (line.dataset.line = "counting"));
  const tense = await listen(page, 20);
  assert.ok(tense.notes > 2 * calm.notes, `${tense.notes} against ${calm.notes}`);

  const samples = await render(page);
  const semitones = Array.from({ length: 36 }, (_, step) => energy(samples, 130.81 * 2 ** (step / 12)));
  const sum = (all) => all.reduce((a, b) => a + b);
  const inKey = sum(semitones.filter((_, step) => [0, 2, 4, 7, 9].includes(step % 12))) / sum(semitones);
  const level = mean(samples.slice(0, 20 * RATE));
  t.diagnostic(`calm level ${level.toFixed(4)}, peak ${peak(samples).toFixed(3)}, in key ${inKey.toFixed(4)}`);
  assert.ok(inKey > 0.97 && level > 0.005 && level < 0.04 && peak(samples) < 0.25);
});

test("it falls silent when paused, hidden, muted, switched off or over, and comes back", async (t) => {
  const page = await playing(t);
  const key = (name) => () => page.keyboard.press(name);
  const [sounding, silent] = [[await listen(page, 3)], []];
  for (const [stop, start] of [
    [key("p"), key("p")],
    [() => setHidden(page, true), () => setHidden(page, false)],
    [key("m"), key("m")],
    [() => toggleMusic(page), () => toggleMusic(page)],
  ]) {
    await stop();
    silent.push(await listen(page, 2));
    await start();
    sounding.push(await listen(page, 5));
  }
  await loseAtOnce(page);
  silent.push(await listen(page, 2));
  const samples = await render(page);
  const loudest = ({ from, to }) => peak(samples.slice((from + 0.6) * RATE, (to - 0.2) * RATE));
  assert.deepEqual(silent.map((span) => [span.notes, loudest(span) < 1e-4]), Array(5).fill([0, true]));
  assert.deepEqual(sounding.map((span) => loudest(span) > 0.005), Array(5).fill(true));
});

test("its switch is stored, and follows across tabs", async (t) => {
  const page = await playing(t);
  const other = await page.context().newPage();
  await other.goto(`${site.url}?seed=2`);
  await toggleMusic(await started(other));
  assert.equal(await stored(other, "music"), fixture("music-1.txt"));
  await until(async () => (await page.getAttribute("[data-action=music]", "aria-pressed")) === "false");
  assert.equal((await listen(page, 5)).notes, 0);
  await page.reload();
  await started(page);
  await page.keyboard.press("Space");
  assert.equal((await listen(page, 5)).notes, 0);
  assert.equal(await page.getAttribute("[data-action=sound]", "aria-pressed"), "true");
});
