// The recipe for itch.io in docs/deploying.md.

import assert from "node:assert/strict";
import { test } from "node:test";
import { build, serve, useSite } from "./support/index.mjs";
import { dropAt, openGame, position, settle, started } from "./support/merge.mjs";

const HOME = "https://example.org/games/";
const FRAME = { width: 960, height: 720 };
const SETTINGS = { "content/site.toml": 'index_links = true\nstorage = "my-game"' };

const site = useSite();

test("the merge game fits the frame, and outlasts an upload to another path", async (t) => {
  const host = await serve({ folder: build(t, SETTINGS, "--base-url", HOME) });
  t.after(host.close);
  const page = await openGame(site, t, `${host.url}index.html?seed=1`, { viewport: FRAME });
  for (const part of ["[data-field]", "[data-score]", "[data-action=pause]"]) {
    const { x, y, width, height } = await page.locator(part).first().boundingBox();
    assert.ok(x >= 0 && y >= 0 && x + width <= FRAME.width && y + height <= FRAME.height, part);
  }

  await dropAt(page, 300, 900);
  await settle(page);
  const before = await position(page);
  const nextUpload = host.url.replace("/where/", "/else/");
  await page.route(`${nextUpload}**`, async (route) => {
    await route.fulfill({ response: await route.fetch({ url: route.request().url().replace(nextUpload, host.url) }) });
  });
  await page.goto(`${nextUpload}index.html?seed=1`);
  assert.deepEqual(await position(await started(page)), before);
});
