// Folders that each release's `init` wrote, built by today's builder, and played.

import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { extname, join } from "node:path";
import { test } from "node:test";
import { REPOSITORY, build, gameState, serve, until, useSite } from "./support/index.mjs";
import { bodies, dropAt, frames, lose, number, openGame, press, settle, started, state } from "./support/merge.mjs";

const RELEASES = join(REPOSITORY, "tests/fixtures/site-releases");
const EDITS = { ".html": "{# Edited. #}", ".css": ".edited { order: 1 }", ".md": "\nEdited.", ".toml": "# Edited." };
const CASES = {
  unedited: [],
  "with its templates edited": [".html"],
  "with its stylesheets and content edited": [".css", ".md", ".toml"],
  "edited throughout": Object.keys(EDITS),
};

const site = useSite();

/** A release's files by path, with an edit to each that has one of these extensions. */
function filesOf(release, edited) {
  const paths = readdirSync(join(RELEASES, release), { recursive: true }).filter(extname);
  const text = (path) => readFileSync(join(RELEASES, release, path), "utf8");
  return Object.fromEntries(paths.map((path) => [path, text(path) + (edited.includes(extname(path)) ? EDITS[extname(path)] : "")]));
}

/** Fails unless a game's field is large, and wholly on the first screen. */
async function assertFieldInView(page) {
  const [field, screen] = [await page.locator("[data-field]").boundingBox(), page.viewportSize()];
  const fits = field.x >= 0 && field.y >= 0 && field.x + field.width <= screen.width && field.y + field.height <= screen.height;
  assert.ok(fits && field.width > 250 && field.height > 250, JSON.stringify(field));
}

async function playMerge(t, url) {
  const page = await openGame(site, t, `${url}?seed=1`);
  await assertFieldInView(page);
  await dropAt(page, 300, 900);
  await settle(page);
  const pile = await bodies(page);
  assert.equal(pile.length, 2);
  assert.ok((await page.locator("[data-body]").first().boundingBox()).width > 10);
  await page.reload();
  assert.deepEqual(await bodies(await started(page)), pile);

  await lose(page);
  await frames(page, 200);
  const score = await number(page, "score");
  assert.ok(score > 0);
  assert.equal(await page.locator("[data-records] tr").count(), 1);
  const replay = await page.$eval("[data-watch]", (link) => link.href);
  await until(async () => (await press(page, "again"), await frames(page, 30), (await state(page)) !== "over"));

  const viewer = await openGame(site, t, replay);
  await until(async () => (await frames(viewer, 30), (await number(viewer, "verified")) === score));
}

async function playPractice(t, url) {
  const page = await openGame(site, t, `${url}?practice&seed=1`, { screen: "phone" });
  await assertFieldInView(page);
  await dropAt(page, 300, 900);
  await press(page, "undo");
  await frames(page, 1);
  assert.equal((await bodies(page)).length, 1);
}

async function playDevastation(t, url) {
  const page = await site.open(t, `${url}devastation/?seed=1`, { reducedMotion: "reduce" });
  await gameState(page, "ready");
  await assertFieldInView(page);
  await page.keyboard.press("Space");
  await gameState(page, "playing");
  await page.waitForSelector("[data-body]", { state: "attached" });
  await page.keyboard.press("p");
  await gameState(page, "paused", "over");
}

async function runDisc(t, url) {
  const page = await site.open(t, `${url}disc/?seed=1`);
  await until(async () => Number(await page.textContent("[data-stat=time]")) > 0);
  await page.goto(`${url}disc/?seed=1&n=50&gas=1&stop=40`);
  await page.click("[data-action=largest]");
  await gameState(page, "paused");
  assert.ok(await page.isVisible("[data-story=custom]"));
}

async function readArticle(t, url) {
  const page = await site.open(t, `${url}how-it-is-built/`, { reducedMotion: "reduce" });
  await page.waitForSelector("[data-figure][data-live]");
}

for (const release of readdirSync(RELEASES)) {
  for (const [name, edited] of Object.entries(CASES)) {
    test(`the folder of release ${release}, ${name}, gives a site that plays`, async (t) => {
      const host = await serve({ folder: build(t, filesOf(release, edited)) });
      t.after(host.close);
      for (const visit of [playMerge, playPractice, playDevastation, runDisc, readArticle]) {
        await t.test(visit.name, (t) => visit(t, host.url));
      }
    });
  }
}
