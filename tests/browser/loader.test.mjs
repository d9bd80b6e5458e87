// What the loader does before a program starts: choosing the program, and the site's storage keys.

import assert from "node:assert/strict";
import { test } from "node:test";
import { NEIGHBOUR, build, failOnce, gameState, serve, until, useSite, withInHead } from "./support/index.mjs";
import { bodies, dropAt, fixture, frames, openGame, position, started } from "./support/merge.mjs";

const PREFIX = "accretion:/some/where/:";

const site = useSite();
const item = (page, key) => page.evaluate((key) => localStorage.getItem(key), key);
const fetched = (host, kind) => host.requests.filter((path) => path.endsWith(kind)).map((path) => path.match(/\/(\w+)\./)[1]);

/** Adds a program to a page that is running, and gives its error if it fails. */
const addProgram = (page, name) =>
  page.evaluate((name) => import(new URL(document.querySelector(`meta[name="later:${name}"]`).content, location)).catch(String), name);

test("the address can ask for another program, and then the page's own wasm is not fetched", async (t) => {
  const programs = async (query) => {
    site.host.requests.length = 0;
    await gameState(await site.open(t, query), "ready");
    return [fetched(site.host, ".js"), fetched(site.host, ".wasm")];
  };
  assert.deepEqual(await programs("?seed=1&mode=orbit"), [["accretion", "orbit"], ["orbit"]]);
  assert.deepEqual(await programs("?seed=1&utm_mode=orbit"), [["accretion"], ["accretion"]]);
});

test("a program that fails to join a running game does not cover it", async (t) => {
  const prepare = (page) => page.route("**/replay.*.wasm", (route) => route.abort());
  const page = await openGame(site, t, "?seed=1", { prepare, allow: [/ERR_FAILED/] });
  assert.match(await addProgram(page, "replay.js"), /Failed to fetch/);
  assert.equal(await page.locator("[data-load-failed]").isVisible(), false);
});

for (const kind of ["js", "wasm", "css"]) {
  test(`a companion whose ${kind} could not be fetched is sent for again at the next drop`, async (t) => {
    const prepare = (page) => failOnce(page, `**/companion.*.${kind}`);
    const script = () => addEventListener("error", () => (window.failed = true), true);
    const page = await openGame(site, t, "?seed=1", { prepare, script, allow: [/ERR_FAILED|Failed to fetch/] });
    const drop = async () => (await page.keyboard.press("Space"), frames(page, 40));
    await drop();
    await until(() => page.evaluate(() => window.failed));
    await drop();
    await page.waitForSelector("[data-companion]");
    await drop();
    assert.equal(await page.locator('script[src*="companion"]').count(), 2);
  });
}

test("released keys are copied once, and left where they were", async (t) => {
  const page = await openGame(site, t, "", { stored: { records: fixture("records-1.txt"), "game.7.aside": "kept" } });
  assert.equal(await item(page, `${PREFIX}game.7.aside`), "kept");
  assert.equal(await item(page, "accretion.records"), fixture("records-1.txt"));

  await page.evaluate((key) => localStorage.removeItem(key), `${PREFIX}game.7.aside`);
  await page.reload();
  await started(page);
  assert.equal(await item(page, `${PREFIX}game.7.aside`), null);
});

test("a copy that fills the storage is finished later, and overwrites nothing newer", async (t) => {
  const big = "x".repeat(3_000_000);
  const page = await openGame(site, t, "", { stored: { big, small: "old" } });
  assert.deepEqual([await item(page, PREFIX), await item(page, `${PREFIX}big`)], [null, null]);

  await page.evaluate((prefix) => Object.assign(localStorage, { "accretion.big": "smaller", [`${prefix}small`]: "new" }), PREFIX);
  await page.reload();
  await until(() => item(page, PREFIX));
  assert.deepEqual([await item(page, `${PREFIX}big`), await item(page, `${PREFIX}small`)], ["smaller", "new"]);
});

test("two sites on one origin each inherit the released game, and then keep their own", async (t) => {
  const page = await openGame(site, t, "", { stored: { game: fixture("save-1.txt") } });
  const visit = async (path) => (await page.goto(new URL(path, site.url).href), position(await started(page)));
  const inherited = await position(page);
  assert.ok(inherited.bodies.length > 0);
  await dropAt(page, 600);
  assert.notDeepEqual(await bodies(page), inherited.bodies);

  assert.deepEqual(await visit(NEIGHBOUR), inherited);
  assert.notDeepEqual(await visit(site.url), inherited);
});

test("a site that names its storage keeps it when it moves", async (t) => {
  const host = await serve({ folder: build(t, withInHead('<meta name="storage" content="ours">')) });
  t.after(host.close);
  const page = await openGame(site, t, `${host.url}?seed=1`);
  await dropAt(page, 600);
  await page.goto(new URL(`${NEIGHBOUR}?seed=1`, host.url).href);
  assert.equal((await bodies(await started(page))).length, 1);
  assert.ok(await item(page, "accretion:ours:game.1"));
});
