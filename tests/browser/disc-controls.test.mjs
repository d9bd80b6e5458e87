import assert from "node:assert/strict";
import { test } from "node:test";
import { openDisc } from "./support/disc.mjs";
import { useSite } from "./support/index.mjs";

const site = useSite();
const open = (...args) => openDisc(site, ...args);
const SMALL = "seed=1&n=200&speed=50";

test("Pause stops the disc and the frame loop, and Run goes on", async (t) => {
  const disc = await open(t, "seed=1");
  assert.deepEqual(await disc.stats(), { count: 800, largest: 1, time: 0, steps: 0, merges: 0 });
  await disc.frames(10);
  await disc.press("Pause");
  const paused = await disc.stats();
  assert.ok(paused.merges > 0 && paused.count + paused.merges === 800);
  await disc.frames(10);
  assert.deepEqual([await disc.state(), await disc.stats()], ["paused", paused]);
  assert.equal(await disc.page.evaluate(() => window.wantsFrame()), false);
  await disc.press("Run");
  await disc.frames(10);
  assert.ok((await disc.stats()).time > paused.time);
});

test("Reset seeds a fresh disc, and Same disc again does not", async (t) => {
  const disc = await open(t, "seed=12345678&n=200");
  const bodies = async () => (await disc.download("Bodies CSV")).text;
  const first = await bodies();
  await disc.frames(5);
  await disc.press("Pause");
  await disc.press("Same disc again");
  assert.deepEqual([await disc.state(), await bodies()], ["ready", first]);
  await disc.press("Reset");
  assert.notEqual(await bodies(), first);
  assert.notEqual(disc.address().seed, "12345678");
  assert.equal(await disc.page.textContent("[data-seed]"), disc.address().seed);
});

test("each preset is a classic disc with its own sliders and story", async (t) => {
  const disc = await open(t, "seed=1&n=30&gravity=1");
  assert.equal(await disc.page.getByRole("button", { pressed: true }).count(), 0);
  const presets = [
    ["Sparse", "40 0.3 0.1 0", /rare/],
    ["Beyond Snowline", "2500 3 0.4 0.000015", /giant/],
    ["Inner System", "250 0.5 0.08 0.00008", /to the star/],
    ["Dense", "800 1 0.1 0.00001", /Crowded/],
  ];
  for (const [name, values, story] of presets) {
    await disc.press(name);
    const { n, sigma, stick, drag, gravity } = disc.address();
    assert.deepEqual([[n, sigma, stick, drag].join(" "), gravity], [values, "0"]);
    assert.equal((await disc.page.locator(".sliders [data-value]").allTextContents()).join(" "), values);
    assert.equal((await disc.stats()).count, Number(n));
    assert.equal(await disc.page.getByRole("button", { pressed: true }).textContent(), name);
    assert.match(await disc.page.locator("[data-story]:visible").textContent(), story);
  }
});

/** Moves a slider to one end, and lets the disc run. */
async function slide(disc, name, key, frames = 0) {
  await disc.page.getByRole("slider", { name }).press(key);
  await disc.frames(1, 0);
  await disc.frames(frames);
  return disc.stats();
}

test("N sets the number of grains, from 10 to 100,000", async (t) => {
  const disc = await open(t, SMALL);
  assert.equal((await slide(disc, "Grains", "ArrowRight")).count, 250);
  assert.equal((await slide(disc, "Grains", "End")).count, 100_000);
  assert.equal(disc.address().n, "100000");
  assert.equal((await slide(disc, "Grains", "Home")).count, 10);
  assert.equal(await disc.page.getByRole("slider", { name: "Grains" }).getAttribute("aria-valuetext"), "10");
});

test("Σ sets the orbital speed, when dragged with a mouse", async (t) => {
  const disc = await open(t, SMALL);
  const box = await disc.page.getByRole("slider", { name: "Density" }).boundingBox();
  await disc.page.mouse.move(box.x + box.width / 3, box.y + box.height / 2);
  await disc.page.mouse.down();
  await disc.page.mouse.move(box.x + box.width + 9, box.y, { steps: 3 });
  await disc.page.mouse.up();
  for (const { x, y, vx, vy } of (await disc.download("Bodies CSV")).rows) {
    assert.ok(Math.abs(Math.hypot(vx, vy) - Math.sqrt(60 / Math.hypot(x, y))) < 1e-6);
  }
  assert.equal(disc.address().sigma, "3");
});

test("v_stick decides whether anything merges", async (t) => {
  const disc = await open(t, SMALL);
  assert.equal((await slide(disc, "Sticking", "Home", 5)).merges, 0);
  assert.ok((await slide(disc, "Sticking", "End", 5)).merges > 5);
});

test("β can send everything into the star, which ends the run", async (t) => {
  const disc = await open(t, "seed=1&n=20&speed=200");
  await slide(disc, "Gas drag", "Home", 5);
  assert.equal(await disc.number("mass=fallen"), 0);
  await slide(disc, "Gas drag", "End", 15);
  assert.deepEqual([await disc.state(), await disc.number("mass=fallen"), await disc.number("mass=orbiting")], ["over", 20, 0]);
  assert.ok(await disc.page.getByText("No bodies are left").isVisible());
  await disc.press("Run");
  assert.deepEqual([await disc.state(), (await disc.stats()).count], ["playing", 20]);
});

test("Speed changes the pace without starting again, and time is in true kyr", async (t) => {
  const disc = await open(t, "seed=1&n=10");
  await disc.frames(10);
  const { time } = await slide(disc, "Speed", "End", 6);
  assert.equal((await disc.download("History CSV")).rows.at(-1).step, 10 * 3 * 8 + 6 * 3 * 200);
  assert.equal(time.toFixed(4), (((3840 / 3974) * Math.sqrt(27)) / 1000).toFixed(4));
});

test("Show Snowline hides the ring and leaves the run alone", async (t) => {
  const disc = await open(t, SMALL);
  await disc.frames(3);
  const [before, label] = [await disc.stats(), disc.page.getByText("Snowline ~3 AU")];
  assert.ok(await label.isVisible());
  await disc.page.getByLabel("Show Snowline").uncheck();
  await disc.frames(1, 0);
  assert.deepEqual([await label.isVisible(), disc.address().snowline, await disc.stats()], [false, "0", before]);
});

for (const [label, name] of [["Mutual gravity", "gravity"], ["Orbiting gas", "headwind"], ["Ice", "ice"]]) {
  test(`${label} is off at first, changes the run, and can be switched off again`, async (t) => {
    const disc = await open(t, "seed=1&speed=100");
    const control = disc.page.getByRole("checkbox", { name: new RegExp(`^${label}`) });
    const outcome = async (on) => {
      await control.setChecked(on);
      await disc.frames(8);
      assert.equal(disc.address()[name], on ? "1" : "0");
      return (await disc.download("Bodies CSV")).text;
    };
    assert.equal(await control.isChecked(), false);
    const classic = await outcome(false);
    assert.notEqual(await outcome(true), classic);
    assert.equal(await outcome(false), classic);
  });
}

test("with Ice, the solids past the ring go from twice to 4.2 times", async (t) => {
  const disc = await open(t, "seed=1&n=700");
  assert.ok(await disc.page.getByRole("slider", { name: "Solids" }).isDisabled());
  await disc.page.getByRole("checkbox", { name: /^Ice/ }).check();
  assert.equal((await slide(disc, "Solids", "Home")).count, 400 + 300 * 2);
  assert.equal((await slide(disc, "Solids", "End")).count, 400 + 300 * 4.2);
});

test("after a click on a preset or a switch, Space pauses", async (t) => {
  for (const control of ['[data-action="sparse"]', '[data-setting="ice"] input', '[data-setting="gravity"] span']) {
    const disc = await open(t, "seed=1");
    await disc.page.click(control);
    await disc.page.keyboard.press("Space");
    await disc.frames(1, 0);
    assert.equal(await disc.state(), "ready", control);
  }
});

test("keys run, pause, follow and reset, and are the reader's again further down", async (t) => {
  const disc = await open(t, "seed=12345678");
  const key = async (name) => {
    await disc.page.keyboard.press(name);
    await disc.frames(1, 0);
    return [await disc.state(), await disc.page.getAttribute("[data-following]", "data-following")];
  };
  await disc.frames(2);
  assert.deepEqual(await key("Space"), ["paused", "nobody"]);
  assert.deepEqual(await key("f"), ["paused", "bound"]);
  assert.deepEqual(await key("Escape"), ["paused", "nobody"]);
  assert.deepEqual(await key("r"), ["ready", "nobody"]);
  assert.notEqual(disc.address().seed, "12345678");
  await disc.page.getByRole("link", { name: "How it works" }).click();
  assert.deepEqual(await key("Space"), ["ready", "nobody"]);
});

test("the keys still work while a slider has the focus, and its arrows stay its own", async (t) => {
  const disc = await openDisc(site, t, "seed=1");
  const slider = disc.page.locator("#speed");
  const before = Number(await slider.inputValue());
  for (const key of ["ArrowRight", "Space"]) await slider.press(key);
  await disc.frames(1, 0);
  assert.deepEqual([Number(await slider.inputValue()), await disc.state()], [before + 1, "ready"]);
});
