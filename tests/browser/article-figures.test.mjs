// Each of the article's figures: its control changes what is measured, in the way the text says.
// They are opened under reduced motion, where a figure goes straight to its outcome.

import assert from "node:assert/strict";
import { test } from "node:test";
import { openFigure, settle } from "./article/figure.mjs";
import { useSite } from "./support/index.mjs";

const site = useSite();

test("pile: a poke moves it, and at rest the well carries all of its weight", async (t) => {
  const figure = await openFigure(site, t, "pile");
  const before = await figure.transforms();
  assert.ok((await figure.read("contacts")) > 30);
  await figure.press("Poke");
  await figure.until(async () => (await figure.read("carried")) !== 100);
  await figure.until(async () => !(await figure.isRunning()));
  assert.notDeepEqual(await figure.transforms(), before);
  assert.ok(Math.abs((await figure.read("carried")) - 100) <= 1);
  assert.equal((await figure.path("touch")).match(/M/g).length, await figure.read("contacts"));

  await figure.root.getByLabel("Forces").uncheck();
  assert.equal(await figure.style(".marks", "opacity"), "0");
  await figure.press("Reset");
  assert.deepEqual(await figure.transforms(), before);
  assert.equal(await figure.style(".marks", "opacity"), "1");
});

test("substeps: each one leaves less overlap, and the prose quotes the same numbers", async (t) => {
  const figure = await openFigure(site, t, "substeps");
  const [overlaps, widths] = [[], []];
  for (const substeps of [1, 2, 4, 8]) {
    await figure.turn(substeps);
    overlaps.push(await figure.read("overlap"));
    widths.push(await figure.part('[data-pen="both"]').evaluate((path) => path.getBBox().width));
  }
  const [one, two, four, eight] = overlaps;
  assert.ok(one > 3 * two && two > four && four > eight && eight < 0.1, `${overlaps}`);
  assert.ok(widths[0] > 4 * widths[3], "the lens shows it too");
  const prose = await figure.root.locator("+ p").innerText();
  for (const overlap of [one, two, eight]) assert.ok(prose.includes(overlap.toFixed(2)), prose);
});

test("rigid pass: a deeper overlap takes longer to undo, and leaves speed only without it", async (t) => {
  const figure = await openFigure(site, t, "rigid-pass");
  const stepsInMotion = async () => (await figure.points("first")).filter(([, y]) => y < 50).length;
  await figure.turn(20);
  const shallow = await stepsInMotion();
  await figure.turn(100);
  assert.ok((await stepsInMotion()) > 2 * shallow);
  assert.ok((await figure.read("speed", "off")) > 200);
  assert.equal(await figure.read("speed"), 0);
  assert.ok((await figure.points("second")).every(([, y]) => y === 100), "it never keeps any velocity");
});

test("early contacts: found late, a body is buried in the step that it lands, deeper if faster", async (t) => {
  const figure = await openFigure(site, t, "early-contacts");
  await figure.turn(4, "step");
  assert.equal(await figure.read("deepest", "off"), 0);
  assert.equal(await figure.path("touch", "off"), "");
  assert.notEqual(await figure.path("touch"), "", "the floor is found before it is reached");
  await figure.turn(5, "step");
  const fast = await figure.read("overlap", "off");
  assert.ok(fast > 40);
  assert.equal(await figure.read("deepest"), 0);
  await figure.turn(1000);
  assert.ok((await figure.read("overlap", "off")) < fast / 2);
});

test("impact: carried, a harder blow is a higher bounce; spent, it is none", async (t) => {
  const figure = await openFigure(site, t, "impact");
  const hard = await figure.read("rebound", "off");
  assert.ok((await figure.read("rebound")) < 5);
  await figure.turn(1800);
  const soft = await figure.read("rebound", "off");
  assert.ok(soft > 400 && hard > 1.5 * soft, `${soft}, ${hard}`);
  assert.ok((await figure.read("rebound")) < 5);
});

test("rolling: friction at the rim brings the rim up to the centre's speed", async (t) => {
  const figure = await openFigure(site, t, "rolling");
  const fast = await figure.read("turns");
  const [centre, rim] = [await figure.points("first"), await figure.points("second")];
  assert.ok(rim[0][1] - centre[0][1] > 80, "it starts in a skid");
  assert.ok(Math.abs(rim[45][1] - centre[45][1]) < 0.5 && centre[45][1] < 90, "half way, it rolls");
  assert.equal(await figure.read("turns", "off"), 0);
  await figure.turn(800);
  const slow = await figure.read("turns");
  assert.ok(slow > 0 && slow < fast / 2);
});

test("shoulder: wherever it clips, a body whose spin is soaked up stops nearer", async (t) => {
  const figure = await openFigure(site, t, "shoulder");
  const kept = [];
  for (const offset of [70, 120]) {
    await figure.turn(offset);
    kept.push(await figure.read("apart", "off"));
    assert.ok(kept.at(-1) > 2 * (await figure.read("apart")));
  }
  assert.ok(kept[1] > kept[0]);
});

test("snowman: left alone it stands even a little off centre; tipped, it never does", async (t) => {
  const figure = await openFigure(site, t, "snowman");
  for (const [offset, stands] of [[0, true], [4, true], [20, false]]) {
    await figure.turn(offset);
    assert.equal((await figure.read("perched", "off")) === 3, stands);
    assert.ok((await figure.read("perched")) < 1);
  }
});

test("between steps: at a slow rate, only a body drawn between steps moves in every frame", async (t) => {
  const figure = await openFigure(site, t, "between-steps");
  await figure.turn(30);
  assert.ok((await figure.read("fresh", "off")) > 40);
  await figure.turn(4);
  await figure.press("Pause");
  await figure.play(0.5);
  const seen = { off: new Set(), on: new Set() };
  for (let frame = 0; frame < 20; frame++) {
    await settle(figure.page);
    for (const trial of ["off", "on"]) seen[trial].add((await figure.transforms(trial))[0]);
  }
  assert.ok(seen.off.size <= 4 && seen.on.size === 20, `${seen.off.size}, ${seen.on.size}`);
  assert.ok((await figure.read("fresh", "off")) < 10 && (await figure.read("fresh")) > 95);
});

test("scale: at its widest, the well and its handle fit a screen of 320 px", async (t) => {
  const figure = await openFigure(site, t, "scale", { viewport: { width: 320, height: 568 } });
  await figure.page.locator("[data-figure=scale] input[type=range]").press("End");
  await figure.until(async () => (await figure.part("[data-frame]").boundingBox()).width > 250);
  assert.equal(await figure.page.evaluate(() => document.documentElement.scrollWidth), 320);
});

test("scale: dragging the well's edge changes one transform and no other", async (t) => {
  const figure = await openFigure(site, t, "scale");
  const before = await figure.transforms();
  const { x, y, width, height } = await figure.part("[data-frame]").boundingBox();
  await figure.page.mouse.move(x + width, y + height / 2);
  await figure.page.mouse.down();
  await figure.page.mouse.move(x + width / 2 + 60, y + height / 2);
  await figure.page.mouse.up();
  await figure.until(async () => (await figure.part("[data-world-transform]").innerText()) === "scale(0.1)");
  assert.equal((await figure.part("[data-frame]").boundingBox()).width, 120);
  assert.equal(await figure.style("[data-world]", "transform"), "matrix(0.1, 0, 0, 0.1, 0, 0)");
  assert.equal(await figure.part("[data-planet-transform]").innerText(), before[0]);
  assert.deepEqual(await figure.transforms(), before);
});

test("planet: each layer adds its own gradients, until all of the game's are there", async (t) => {
  const figure = await openFigure(site, t, "planet");
  // Over every layer on show: how many gradients it paints, and how many the whole planet has.
  const count = () =>
    figure.part(".together .planet:visible").evaluateAll((layers) => {
      const halves = (layer) => ["::before", "::after"].map((half) => getComputedStyle(layer, half));
      const sizes = layers.flatMap(halves).filter((half) => half.display !== "none").map((half) => half.backgroundSize);
      const images = halves(layers[0]).map((half) => half.backgroundImage);
      return [sizes.join(", ").split(", ").filter((size) => size !== "0px 0px").length, images.join().match(/gradient/g).length];
    });
  await figure.turn(3);
  const [below] = await count();
  await figure.turn(4);
  const added = (await count())[0] - below;
  assert.equal(await figure.part(".alone .verdict:visible").innerText(), `Land\n${added} gradients`);
  assert.equal(await figure.part(".alone ellipse:visible").count(), added);

  for (const planet of ["Earth", "Saturn", "Sun"]) {
    await figure.root.getByRole("radio", { name: planet }).check();
    await settle(figure.page);
    await figure.part(".swatches:visible > div").last().click();
    await settle(figure.page);
    const [painted, all] = await count();
    assert.equal(painted, all, planet);
    assert.equal(await figure.part(".together .verdict:visible").innerText(), `So far\n${all} of ${all} gradients`);
  }
});

test("sky: its four layers part, and the star paths can be put away", async (t) => {
  const figure = await openFigure(site, t, "sky");
  const lefts = () => figure.part(".sheet rect").evaluateAll((all) => all.map((it) => it.getBoundingClientRect().left));
  const apart = await lefts();
  assert.equal(apart.length, 4);
  assert.ok(apart.slice(1).every((left, index) => left > apart[index] + 100), `${apart}`);
  await figure.turn(0);
  assert.equal(new Set(await lefts()).size, 1);
  assert.equal(await figure.part(".routes:visible").count(), 4);
  await figure.root.getByLabel("Star paths").uncheck();
  assert.equal(await figure.part(".routes:visible").count(), 0);
});

test("octaves: each one makes the noise rougher", async (t) => {
  const figure = await openFigure(site, t, "octaves");
  const [lengths, pictures] = [[], new Set()];
  for (const octaves of [1, 3, 5]) {
    await figure.turn(octaves);
    lengths.push(await figure.part(".sum:visible path").evaluate((path) => path.getTotalLength()));
    pictures.add(await figure.part(".cloud image:visible").getAttribute("href"));
  }
  assert.ok(lengths[0] < lengths[1] && lengths[1] < lengths[2], `${lengths}`);
  assert.equal(pictures.size, 3);
});

test("orbit: whatever the pattern, it loses first, and the prose quotes the first one", async (t) => {
  const figure = await openFigure(site, t, "orbit");
  const sides = (gauge) => Promise.all(["off", "on"].map((side) => figure.read(gauge, side)));
  const [[drops], [cluttered, tidy]] = [await sides("drops"), await sides("planets")];
  const prose = await figure.root.locator("+ p").innerText();
  assert.match(prose, new RegExp(`After ${drops} drops the pattern has ${cluttered} planets.* into ${tidy}\\.`));

  await figure.turn(0);
  assert.notEqual((await sides("drops"))[0], drops);
  const [blind, bot] = await sides("score");
  assert.ok(blind < bot);
  assert.equal(await figure.part("[data-lost] .verdict").innerText(), "Eyes shut has lost");
  assert.deepEqual([(await figure.transforms("off")).length, (await figure.transforms()).length], await sides("planets"));
});

test("orbit: it plays at four times the game's speed, and pauses and resets", async (t) => {
  const figure = await openFigure(site, t, "orbit", { reducedMotion: "no-preference" });
  await figure.play(4);
  // A drop every hundred steps.
  assert.deepEqual([await figure.read("drops", "off"), await figure.read("drops")], [10, 10]);
  assert.equal(await figure.part("[data-lost]").count(), 0);
  await figure.press("Pause");
  const paused = await figure.transforms();
  await figure.play(1);
  assert.deepEqual(await figure.transforms(), paused);
  await figure.press("Reset");
  assert.ok((await figure.isRunning()) && (await figure.read("drops")) <= 1);
});
