// The atlas fills with what a player has made, and with nothing else.

import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccessible, until, useSite } from "./support/index.mjs";
import { GOLDEN, companionIfCalled, dropAt, fixture, frames, loseAtOnce, openGame, settle, started, stored } from "./support/merge.mjs";

const site = useSite();
const LADDER = ["Moon", "Mercury", "Mars", "Venus", "Earth", "Neptune", "Uranus", "Saturn", "Jupiter", "Sun"];
const found = (page) => page.locator("[data-entry][data-found] b").allTextContents();

test("a body is unlocked when it is first made, and the menu leads to its fact", async (t) => {
  const page = await openGame(site, t);
  await dropAt(page, 300);
  await companionIfCalled(page);
  assert.equal(await page.locator("[data-entry]").nth(5).innerText().then((it) => it.replace(/\s+/g, " ").trim()), "Neptune Not made yet");
  while ((await page.locator('[data-body][data-tier="5"]').count()) === 0) await dropAt(page, 300);
  await page.click("summary");
  await page.getByRole("link", { name: "Atlas" }).click();
  await until(async () => (await frames(page, 5), (await found(page)).includes("Neptune")));
  assert.match(await page.locator("[data-entry]").nth(5).innerText(), /^Neptune\s+Arithmetic[^\n]+$/);
  await page.reload();
  assert.ok((await found(await started(page))).includes("Neptune"));
  assert.ok(!(await found(page)).includes("Saturn"));
});

test("it fills from the first release's top ten", async (t) => {
  const page = await openGame(site, t, "", { stored: { records: fixture("records-1.txt") } });
  const largest = Math.max(...(await page.locator("[data-record-name]").allTextContents()).map((name) => LADDER.indexOf(name)));
  await until(async () => (await found(page)).length > largest);
  assert.deepEqual(await found(page), LADDER.slice(0, largest + 1));
});

test("a stored atlas shows its bodies and feats", async (t) => {
  const page = await openGame(site, t, "?seed=1", { stored: { atlas: fixture("atlas-1.txt") }, screen: "phone" });
  await page.click("summary");
  await companionIfCalled(page);
  assert.deepEqual(await found(page), LADDER.slice(0, 9));
  assert.deepEqual(await page.locator("[data-feat][data-found]").allTextContents(), ["A chain of five", "All eight planets at once"]);
  await assertAccessible(page);
});

test("practice and a replay unlock nothing", async (t) => {
  for (const [path, play] of [["?practice&seed=1", loseAtOnce], [GOLDEN.fragment, settle]]) {
    const page = await openGame(site, t, path);
    await play(page);
    await settle(page);
    assert.deepEqual([await found(page), await stored(page, "atlas")], [[], null]);
  }
});
