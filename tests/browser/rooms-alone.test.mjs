// Rooms on a site that has no server, and what they cost those who never enter one.

import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { DIST, assertAccessible, gameState, until, useSite } from "./support/index.mjs";
import { frames, holdFrames, openGame, started } from "./support/merge.mjs";
import { players, stage } from "./support/rooms.mjs";

const site = useSite();
const prepare = (page) => page.context().addInitScript(holdFrames);
const isOfARoom = (path) => /^(assets\/)?(room|versus|arena)\./.test(path);
const storage = (page) => page.evaluate(() => ({ ...localStorage }));

async function playBots(page) {
  await page.waitForSelector("[data-local] [data-action=ready]");
  await page.keyboard.press("Enter");
  await stage(page, "countdown");
  await frames(page, 4 * 60);
  await gameState(page, "playing");
}

test("a solo game fetches nothing of a room, and finds its save as it left it", async (t) => {
  site.host.requests.length = 0;
  const page = await openGame(site, t, "", { serviceWorkers: "allow" });
  await page.keyboard.press("Space");
  await frames(page, 600);
  await until(() => site.host.requests.some((path) => /puzzles.*wasm/.test(path)));
  assert.deepEqual(site.host.requests.filter(isOfARoom), []);

  await page.goto(`${site.url}404.html`);
  const before = await storage(page);
  await page.goto(`${site.url}?room=solo`);
  await playBots(page);
  await page.keyboard.press("Space");
  await frames(page, 120);
  await page.goto(`${site.url}404.html`);
  assert.deepEqual(await storage(page), before);
  await started((await page.goto(site.url), page));
  assert.equal(await page.locator("[data-body]").count(), 1);
});

test("with no server the way in offers a bot, and a name and a strength are kept", async (t) => {
  const page = await openGame(site, t, "", { screen: "phone" });
  await page.tap("summary");
  await page.getByRole("link", { name: "Play a bot" }).tap();
  await page.fill("[data-own-name]", "  Zoë\u202e ");
  await page.getByRole("radio", { name: "Hard" }).check();
  await assertAccessible(page);
  await page.reload();
  await playBots(page);
  assert.deepEqual(await players(page), ["Zoë"]);
  assert.ok(await page.getByText("Hard bot").first().isVisible());
});

test("a room that has been opened once plays offline", async (t) => {
  const page = await site.open(t, "devastation/?room", { prepare, serviceWorkers: "allow", allow: [/net::ERR_/] });
  const needed = readdirSync(join(DIST, "assets")).filter((name) => isOfARoom(name) && !name.startsWith("versus"));
  const urls = ["devastation/", ...needed.map((name) => `assets/${name}`)].map((path) => site.url + path);
  await until(() => page.evaluate(async (urls) => (await Promise.all(urls.map((url) => caches.match(url)))).every(Boolean), urls));
  await page.evaluate(() => navigator.serviceWorker.ready);
  site.host.down = true;
  t.after(() => (site.host.down = false));
  await page.reload();
  await playBots(page);
});

test("a room whose markup cannot be fetched says so", async (t) => {
  const prepare = (page) => page.route("**/versus.*.txt", (route) => route.fulfill({ body: "<h1>Sign in to the Wi-Fi</h1>" }));
  const page = await site.open(t, "?room", { prepare });
  await page.waitForSelector("[data-load-failed]:not([hidden])");
});
