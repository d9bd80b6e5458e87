// Installing the site, playing offline, and meeting a new deployment, all under a sub-path.

import assert from "node:assert/strict";
import { readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import {
  DIST, FAULTS, build, gameState, launchFirefox, launchProfile, serve, siteFolder, until, useSite, withInHead,
} from "./support/index.mjs";
import { GOLDEN } from "./support/merge.mjs";

/** What the worker's own attempts on an unreachable host are reported as. */
const UNREACHABLE = /ERR_(EMPTY_RESPONSE|CONNECTION_RESET|SOCKET_NOT_CONNECTED|INCOMPLETE_CHUNKED_ENCODING)/;

const site = useSite();
const started = (page) => gameState(page, "ready", "playing", "paused");
const assetsIn = (folder) => readdirSync(join(folder, "assets"));
const deployment = (t, seed) => build(t, { "content/site.toml": `title = "Build ${seed}"\nsky_seed = ${seed}` });

/** The names of the assets that the page has loaded. */
const loaded = (page) =>
  page.evaluate(() => performance.getEntriesByType("resource").flatMap(({ name }) => name.split("/assets/").slice(1)));

/** The names of the assets that the worker holds. */
const stored = (page) =>
  page.evaluate(async () => {
    const lists = await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()));
    return lists.flat().flatMap(({ url }) => url.split("/assets/").slice(1));
  });

async function firstVisit(t, folder, path = "", allow = []) {
  const host = await serve({ folder });
  t.after(host.close);
  const page = await site.open(t, host.url + path, { serviceWorkers: "allow", allow: [UNREACHABLE, ...allow] });
  await until(() => page.evaluate(() => navigator.serviceWorker.controller?.state === "activated"));
  return { host, page };
}

/** Empties the browser's ordinary cache too, so that only the worker can answer. */
async function goOffline(host, page) {
  host.down = true;
  await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");
}

/** The names of the files that the page says it loads on demand. */
const onDemand = (page) => page.$$eval('meta[name^="later:"]', (all) => all.map(({ content }) => content.split("assets/")[1]));

async function untilStored(page, names) {
  await until(async () => {
    const held = await stored(page);
    return names.every((name) => held.includes(name));
  });
}

async function assertWhollyFrom(folder, title, page) {
  await started(page);
  assert.match(await page.title(), title);
  const assets = await loaded(page);
  assert.ok(assets.some((name) => name.endsWith(".css")));
  assert.deepEqual(assets.filter((name) => !assetsIn(folder).includes(name)), []);
}

test("the browser finds the site installable", async (t) => {
  // A private window can install nothing.
  const profile = await launchProfile(siteFolder(t));
  try {
    const page = await profile.newPage();
    await page.goto(site.url);
    const devtools = await profile.newCDPSession(page);
    const { manifest, errors } = await devtools.send("Page.getAppManifest");
    assert.deepEqual([manifest.startUrl, manifest.scope, errors], [site.url, site.url, []]);
    assert.deepEqual(await devtools.send("Page.getInstallabilityErrors"), { installabilityErrors: [] });
  } finally {
    await profile.close();
  }
});

test("after one visit the game plays offline, at any of its addresses", async (t) => {
  const { host, page } = await firstVisit(t, DIST, "?seed=1");
  await goOffline(host, page);
  for (const address of ["", "index.html", "?seed=2"]) {
    await page.goto(host.url + address);
    await started(page);
  }
  await page.keyboard.press("Space");
  await page.waitForSelector("[data-body][data-tier]");
});

test("Firefox too starts the game offline", async (t) => {
  // Nothing may come from its ordinary cache.
  const [host, firefox] = await Promise.all([serve({ headers: { "cache-control": "no-store" } }), launchFirefox()]);
  t.after(host.close);
  t.after(() => firefox.close());
  const page = await firefox.newPage();
  await page.goto(host.url);
  await until(() => page.evaluate(() => navigator.serviceWorker.controller?.state === "activated"));
  host.down = true;
  await page.goto(`${host.url}?seed=2`);
  await until(() => page.$('[data-game]:not([data-state="loading"])'));
});

test("a page that is visited later works offline too", async (t) => {
  const { host, page } = await firstVisit(t, DIST);
  const url = `${host.url}how-it-is-built/`;
  await page.goto(url);
  const title = await page.title();
  await until(() => page.evaluate(async (url) => Boolean(await caches.match(url)), url));
  await goOffline(host, page);
  await page.reload();
  assert.equal(await page.title(), title);
});

test("a new deployment shows on the next load, and replaces the old one offline", async (t) => {
  const [first, second] = [deployment(t, 1), deployment(t, 2)];
  const { host, page } = await firstVisit(t, first);
  const outdated = async () => (await stored(page)).filter((name) => !assetsIn(second).includes(name));
  assert.notDeepEqual(await outdated(), []);

  host.folder = second;
  await page.reload();
  await assertWhollyFrom(second, /Build 2/, page);
  await until(async () => (await outdated()).length === 0);

  await goOffline(host, page);
  await page.reload();
  await assertWhollyFrom(second, /Build 2/, page);
});

test("a deployment that only half arrives leaves the old one whole offline", async (t) => {
  const [first, second] = [deployment(t, 1), deployment(t, 2)];
  const lost = assetsIn(second).find((name) => name.startsWith("sky-3"));
  rmSync(join(second, "assets", lost));
  const { host, page } = await firstVisit(t, first, "", [/404/]);

  host.folder = second;
  await page.reload();
  // The page asks for it, and so does the worker when it tries to keep the page.
  await until(() => host.requests.filter((path) => path.endsWith(lost)).length >= 2);

  await goOffline(host, page);
  await page.reload();
  await assertWhollyFrom(first, /Build 1/, page);
});

for (const fault of Object.keys(FAULTS)) {
  test(`after one visit the game starts on a host that ${fault}, and a deployment shows once it is well`, async (t) => {
    const { host, page } = await firstVisit(t, DIST, "", [/503/]);
    host.fault = () => fault;
    await page.goto(`${host.url}?seed=2`);
    await started(page);

    Object.assign(host, { folder: deployment(t, 2), fault: () => false });
    // On a busy machine the first load may be too late, and then serves the second.
    await until(async () => (await page.reload(), /Build 2/.test(await page.title())));
    await assertWhollyFrom(host.folder, /Build 2/, page);
  });
}

for (const fault of ["stalls", "answers 503", "hangs up halfway"]) {
  test(`the old deployment starts while the host ${fault} on the new one's assets`, async (t) => {
    const [first, second] = [deployment(t, 1), deployment(t, 2)];
    const { host, page } = await firstVisit(t, first, "", [/503/]);
    Object.assign(host, { folder: second, fault: (path) => path.startsWith("assets/") && fault });
    await page.reload();
    await assertWhollyFrom(first, /Build 1/, page);
  });
}

test("a page that the site no longer has is not served from its copy", async (t) => {
  const { host, page } = await firstVisit(t, DIST, "", [/404/]);
  host.folder = siteFolder(t, { "404.html": "<title>Gone</title>" });
  await page.reload();
  assert.equal(await page.title(), "Gone");
});

for (const event of ["later", "visibilitychange"]) {
  test(`files that load on demand are fetched at "${event}", not before, and work offline`, async (t) => {
    const { host, page } = await firstVisit(t, DIST);
    const names = await onDemand(page);
    assert.ok(names.some((name) => name.startsWith("replay.")));
    assert.deepEqual(host.requests.filter((path) => names.some((name) => path.endsWith(name))), []);

    await page.evaluate((event) => document.dispatchEvent(new Event(event)), event);
    await untilStored(page, names);
    await goOffline(host, page);
    await page.goto(`${host.url}?offline${GOLDEN.fragment}`);
    await gameState(page, "playing");
  });
}

test("a new deployment brings its own on-demand files to whoever had the old ones", async (t) => {
  const withExtra = (version) =>
    build(t, {
      "templates/styles/extra.css": `p { order: ${version} }`,
      ...withInHead('<meta name="later:extra.css" content="{{ asset("extra.css") }}">'),
    });
  const { host, page } = await firstVisit(t, withExtra(1));
  await page.evaluate(() => document.dispatchEvent(new Event("later")));
  await untilStored(page, await onDemand(page));

  host.folder = withExtra(2);
  const extra = assetsIn(host.folder).find((name) => name.startsWith("extra."));
  await until(async () => (await page.reload(), (await onDemand(page)).includes(extra)));
  await goOffline(host, page);
  assert.equal(await page.evaluate(async (name) => (await fetch(`assets/${name}`)).text(), extra), "p{order:2}");
});

test("a first visit to another way of playing keeps its program, and no other that loads on demand", async (t) => {
  const { host, page } = await firstVisit(t, DIST, "?mode=orbit");
  await untilStored(page, assetsIn(DIST).filter((name) => name.startsWith("orbit.")));
  assert.deepEqual(host.requests.filter((path) => path.includes("replay.")), []);
  await goOffline(host, page);
  await page.reload();
  await started(page);
});
