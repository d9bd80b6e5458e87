import assert from "node:assert/strict";
import { readFile, readdir } from "node:fs/promises";
import { join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { openDisc } from "./support/disc.mjs";
import { DIST, assertAccessible, gameState, launchFirefox, useSite } from "./support/index.mjs";

const site = useSite();
const open = (...args) => openDisc(site, ...args);
const followed = (disc) => Promise.all(["mass", "axis", "eccentricity"].map((it) => disc.number(`followed=${it}`)));

/** A paused disc with bodies of every stage, and those bodies, heaviest first. */
async function grown(t, options) {
  const disc = await open(t, "seed=1&speed=200", options);
  await disc.frames(25);
  await disc.press("Pause");
  const { rows } = await disc.download("Bodies CSV");
  await disc.page.evaluate(() => scrollTo(0, 0));
  return [disc, rows.sort((a, b) => b.mass - a.mass)];
}

for (const screen of ["laptop", "phone"]) {
  test(`on a ${screen}, a picked body shows its mass and orbit`, async (t) => {
    const [disc, bodies] = await grown(t, { screen });
    const pick = async (place) => {
      const point = await disc.locate(place);
      await (screen === "phone" ? disc.page.touchscreen.tap(...point) : disc.page.mouse.click(...point));
      await disc.frames(1, 0);
    };
    const { mass, semi_major_axis_au, eccentricity } = bodies[3];
    await pick(bodies[3]);
    assert.deepEqual(await followed(disc), [mass, +semi_major_axis_au.toFixed(2), +eccentricity.toFixed(3)]);
    await assertAccessible(disc.page);
    await pick({ x: -280, y: 280 });
    assert.ok(await disc.page.getByText("Pick a body in the disc").isVisible());
  });
}

test("buttons follow the largest, then the next, then none", async (t) => {
  const [disc, bodies] = await grown(t);
  const picture = () => disc.page.$eval("canvas", (canvas) => canvas.toDataURL());
  const plain = await picture();
  await disc.press("Largest");
  assert.equal((await followed(disc))[0], bodies[0].mass);
  await disc.press("Next");
  assert.equal((await followed(disc))[0], bodies[1].mass);
  assert.ok((await picture()) !== plain, "its orbit is drawn");
  await disc.press("Stop following");
  assert.ok((await picture()) === plain, "its orbit is gone");
});

test("the page says what became of a followed body", async (t) => {
  const disc = await open(t, "seed=1&n=10&drag=0.002&speed=200");
  await disc.press("Largest");
  await disc.frames(10);
  assert.ok(await disc.page.getByText("It fell into the star.").isVisible());
});

test("the legend, the plots and the picture agree with the bodies", async (t) => {
  const [disc, bodies] = await grown(t);
  const limits = [1, 3, 8, 20, 61, Infinity];
  const hues = [[0, 10], [20, 40], [45, 60], [120, 155], [200, 225]];
  for (const [stage, [least, most]] of hues.entries()) {
    const members = bodies.filter(({ mass }) => mass >= limits[stage] && mass < limits[stage + 1]);
    assert.equal(await disc.number(`census="${stage}"`), members.length);
    assert.ok((await disc.page.locator(`[data-bars="${stage}"]`).boundingBox()).height > 5);
    const [red, green, blue] = await disc.page.$eval("canvas", (canvas, { x, y }) => {
      const [across, down] = [340 + x, 340 - y].map((units) => (units * canvas.width) / 680);
      return [...canvas.getContext("2d").getImageData(across, down, 1, 1).data];
    }, members[0]);
    const hue = ((Math.atan2(Math.sqrt(3) * (green - blue), 2 * red - green - blue) * 180) / Math.PI + 360) % 360;
    assert.ok(hue >= least && hue <= most, `stage ${stage} has hue ${hue}`);
  }
  for (const [line, value] of [["count", bodies.length], ["largest", bodies[0].mass]]) {
    const path = await disc.page.getAttribute(`[data-line=${line}]`, "d");
    assert.ok(path.endsWith(`L1000 ${Math.round(900 - 300 * Math.log10(value))} `), line);
  }
});

test("the canvas has a pixel for each of the screen's, at any ratio and after a resize", async (t) => {
  for (const deviceScaleFactor of [1, 1.25, 3]) {
    const disc = await open(t, "n=10", { deviceScaleFactor, reducedMotion: "reduce" });
    for (const [width, height] of [[1001, 701], [320, 568], [844, 390], [1280, 720]]) {
      await disc.page.setViewportSize({ width, height });
      await disc.page.waitForFunction(() => window.wantsFrame(), null, { polling: 20 });
      await disc.frames(1);
      const { pixels, box, overflow } = await disc.page.$eval("canvas", (canvas) => ({
        pixels: canvas.width,
        box: canvas.getBoundingClientRect().toJSON(),
        overflow: document.documentElement.scrollWidth - innerWidth,
      }));
      assert.ok(box.width > 250 && overflow <= 0, `at ${width} by ${height}`);
      for (const side of [box.width, box.height]) assert.ok(Math.abs(side * deviceScaleFactor - pixels) < 0.1);
    }
    assert.equal(await disc.state(), "ready", "those who ask for less motion start it themselves");
  }
});

test("a machine that cannot keep up slows, says so, and ends its frames on time", async (t) => {
  const disc = await open(t, "seed=1&n=50&speed=20");
  const notice = disc.page.getByText("can’t keep up");
  await disc.frames(25);
  assert.equal(await notice.isVisible(), false);
  await disc.page.evaluate(() => (window.stepCost = 2));
  await disc.frames(35);
  // Five steps use up a frame's ten milliseconds, out of the sixty that are due.
  assert.deepEqual([await notice.isVisible(), await disc.number("pace")], [true, 8]);
  await disc.page.evaluate(() => (window.stepCost = 0));
  await disc.frames(25);
  assert.equal(await notice.isVisible(), false);
});

test("on real frames, 100,000 grains at full Speed can still be paused", async (t) => {
  const page = await site.open(t, "disc/?seed=1&n=100000&speed=200");
  await page.getByText("can’t keep up").waitFor();
  await page.getByRole("button", { name: "Pause" }).click();
  await gameState(page, "paused");
});

test("it runs in Firefox", async (t) => {
  const firefox = await launchFirefox();
  t.after(() => firefox.close());
  const page = await firefox.newPage();
  await page.goto(`${site.url}disc/?seed=1`);
  await page.waitForFunction(() => Number(document.querySelector("[data-stat=merges]").textContent) > 20);
  const isPainted = (canvas) => canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data.some(Boolean);
  assert.ok(await page.$eval("canvas", isPainted));
});

test("the wasm and its JavaScript are at most 45,000 bytes gzipped", async () => {
  const names = (await readdir(join(DIST, "assets"))).filter((name) => /^disc\..*\.(js|wasm)$/.test(name));
  const files = await Promise.all(names.map((name) => readFile(join(DIST, "assets", name))));
  assert.equal(files.length, 2);
  assert.ok(gzipSync(files[0]).length + gzipSync(files[1]).length <= 45_000);
});
