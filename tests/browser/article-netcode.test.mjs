// The article's figure of a slow link, which is a program of its own.

import assert from "node:assert/strict";
import { test } from "node:test";
import { figureOf, openFigure, settle } from "./article/figure.mjs";
import { useSite } from "./support/index.mjs";

const site = useSite();

test("it is fetched on the way to it, its controls change its gauges, and a reader can steer", async (t) => {
  const { page } = await openFigure(site, t, "pile");
  assert.deepEqual(site.host.requests.filter((path) => path.includes("netcode")), []);
  const figure = figureOf(page, "netcode");
  const still = await figure.root.locator('.still [data-pen="upper"]').getAttribute("d");
  await figure.show();
  await page.waitForSelector("[data-figure=netcode][data-live]");
  await figure.show();
  assert.match(still, /^M/);
  assert.equal(await figure.path("upper"), still);
  assert.equal(await settle(page, 2), false);

  const gauges = () => Promise.all(["answer", "gliding", "behind"].map((gauge) => figure.read(gauge)));
  const [answer, gliding, behind] = await gauges();
  assert.ok(answer === 17 && gliding >= 95);
  for (const name of ["Prediction", "Interpolation"]) await figure.root.getByLabel(name).uncheck();
  await settle(page);
  const [wait, hops, sooner] = await gauges();
  const prose = (await page.locator("article").innerText()).replaceAll(/\s+/g, " ");
  for (const quote of [`takes ${wait} to`, `only ${hops}% of`, `${behind} milliseconds late instead of ${sooner}.`]) {
    assert.ok(prose.includes(quote), quote);
  }
  await figure.turn(400);
  assert.ok((await figure.read("answer")) > 400);

  await figure.press("Reset");
  assert.deepEqual(await gauges(), [answer, gliding, behind]);
  await figure.press("Pause");
  const frame = figure.part("[data-frame]");
  const { width, height } = await frame.boundingBox();
  const hole = () => figure.part('[data-pen="upper"]').evaluate((path) => {
    const { x, y, width } = path.getBBox();
    return { x: x + width / 2, y: y + width / 2 };
  });
  await figure.until(async () => {
    await frame.hover({ position: { x: width / 2, y: height / 2 } });
    await figure.play(1);
    const { x, y } = await hole();
    return Math.hypot(x - 880, y - 495) < 8;
  });
});
