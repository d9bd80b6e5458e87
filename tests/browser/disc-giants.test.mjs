import assert from "node:assert/strict";
import { test } from "node:test";
import { openDisc } from "./support/disc.mjs";
import { assertAccessible, useSite } from "./support/index.mjs";

const site = useSite();
const open = (...args) => openDisc(site, ...args);

test("gas is off at first, and its switch brings a lifetime, a ledger and a version 2 link", async (t) => {
  const disc = await open(t, "seed=1&n=100&speed=200");
  const [control, lifetime] = [disc.page.getByRole("checkbox", { name: /^Gas giants/ }), disc.page.locator("#lifetime")];
  assert.deepEqual([await control.isChecked(), await lifetime.isVisible(), disc.address().v], [false, false, "1"]);
  await control.check();
  await lifetime.press("Home");
  await disc.frames(1, 0);
  const { gas, lifetime: years, v } = disc.address();
  assert.deepEqual([gas, years, v, await disc.number("gas=in-disc")], ["1", "1", "2", 700]);
  await disc.frames(2);
  assert.deepEqual([await disc.number("gas=in-disc"), await disc.number("gas=dispersed")], [0, 700]);
  await disc.press("Dense");
  assert.deepEqual([await control.isChecked(), disc.address().v], [false, "1"]);
});

test("the Solar System's giants are drawn in their gaps, lined up, and tell their stories", async (t) => {
  const disc = await open(t, "seed=1&n=10&speed=200", { screen: "phone" });
  const { page } = disc;
  await disc.press("Solar System");
  assert.match(await page.locator("[data-story]:visible").textContent(), /gas giants/);
  assert.ok(await page.getByText("No planets yet").isVisible());
  await disc.frames(42);
  await disc.press("Pause");
  const { rows } = await disc.download("Bodies CSV");
  const giants = rows.filter((body) => body.envelope_mass > 0).sort((a, b) => a.semi_major_axis_au - b.semi_major_axis_au);
  assert.ok(giants.length > 0);
  assert.equal(await disc.number("giants"), giants.length);
  assert.equal(await disc.number("mass=orbiting"), rows.reduce((sum, body) => sum + body.mass, 0));

  const [giant] = giants;
  const [red, , blue] = await page.$eval("canvas", (canvas, { x, y }) => {
    const [across, down] = [340 + x, 340 - y].map((units) => (units * canvas.width) / 680);
    return [...canvas.getContext("2d").getImageData(across, down, 1, 1).data];
  }, giant);
  assert.ok(red > blue + 20, "it is no longer a protoplanet's blue");
  const mask = await page.$eval("[data-nebula]", (it) => getComputedStyle(it).maskImage);
  const rings = [...mask.matchAll(/rgba\(0, 0, 0, ([\d.]+)\)/g)].map((stop) => Number(stop[1])).slice(1);
  const gasAt = (au) => rings[Math.floor(((au * 200) / 3 - 30) / 4)];
  assert.ok(gasAt(giant.semi_major_axis_au) < gasAt(1.5) / 4, mask);

  const lined = page.locator("[data-planet][data-kind=giant]:visible");
  assert.deepEqual(await lined.locator("[data-axis]").allTextContents(), giants.map((it) => it.semi_major_axis_au.toFixed(1)));
  assert.ok((await page.locator("[data-side=inside] [data-kind=rocky]:visible").count()) > 0);
  await lined.first().tap();
  await disc.frames(1, 0);
  assert.equal(await disc.number("followed=mass"), giant.mass);
  assert.match(await page.innerText("[data-life]"), new RegExp(`^A giant\\. It began at \\d\\.\\d AU.* \\d+ mergers.* ${giant.envelope_mass} `));
  assert.ok((await page.locator("[data-growth]").boundingBox()).height > 20);
  await assertAccessible(page);
  await page.setViewportSize({ width: 320, height: 568 });
  await page.waitForFunction(() => window.wantsFrame(), null, { polling: 20 });
  await disc.frames(1, 0);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 320);
});
