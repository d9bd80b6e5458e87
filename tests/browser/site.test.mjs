// What must hold of every page, served under a sub-path. Opening one already fails a test on a
// console error, which is how a browser reports a breach of the policy, or on a foreign request.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { DIST, assertAccessible, build, gameState, pagesOfSite, serve, useSite } from "./support/index.mjs";

const POLICY = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; img-src 'self' data:";

const site = useSite();
const html = (path) => readFileSync(join(DIST, path.replace(/(^|\/)$/, "$1index.html")), "utf8");
const isGame = (path) => / data-game[ =>]/.test(html(path));
const started = (page) => gameState(page, "ready", "playing", "paused");
const overflow = (page) => page.evaluate(() => document.documentElement.scrollWidth - innerWidth);

async function hostFor(t, hosting) {
  const host = await serve(hosting);
  t.after(host.close);
  return host;
}

/** The headers that the first rule of a site's _headers file gives to every file. */
function headersOf(folder) {
  const lines = readFileSync(join(folder, "_headers"), "utf8").split("\n\n")[0].split("\n").slice(1);
  return Object.fromEntries(lines.map((line) => line.trim().match(/(.*?): (.*)/).slice(1)));
}

for (const path of pagesOfSite()) {
  for (const screen of ["laptop", "phone"]) {
    test(`/${path} is accessible on a ${screen}`, async (t) => {
      const page = await site.open(t, path, { screen, reducedMotion: "reduce" });
      if (isGame(path)) await started(page);
      await assertAccessible(page);
    });
  }

  test(`/${path} carries the policy, and works on a host that also sends _headers`, async (t) => {
    const host = await hostFor(t, { headers: headersOf(DIST) });
    const page = await site.open(t, host.url + path);
    if (isGame(path)) await started(page);
    const policy = await page.getAttribute('meta[http-equiv="Content-Security-Policy"]', "content");
    assert.equal(policy.replace(/; style-src 'self' 'sha256-[^']+'$/, ""), POLICY);
    assert.doesNotMatch(html(path), /<[^>]* (style|on\w+)=|<script(?![^>]* src=)/);
  });

  test(`/${path} reads without JavaScript, 320 pixels wide`, async (t) => {
    const page = await site.open(t, path, { javaScriptEnabled: false, viewport: { width: 320, height: 640 } });
    assert.ok(await page.locator("h1").first().textContent());
    assert.ok((await page.innerText("main")).split(/\s+/).length > 20);
    assert.equal(await overflow(page), 0);
    if (isGame(path)) {
      const excuses = await page.locator("[data-game] .excuse:visible").allInnerTexts();
      assert.equal(excuses.length, 1);
      assert.match(excuses[0], /JavaScript/);
    }
  });
}

for (const path of pagesOfSite().filter(isGame)) {
  test(`/${path} starts on a host that gives wasm the wrong type`, async (t) => {
    const host = await hostFor(t, { types: { ".wasm": "text/plain" } });
    await started(await site.open(t, host.url + path));
  });

  test(`/${path} says so, after a wait, when its script does not arrive`, async (t) => {
    const prepare = (page) => page.route("**/*.js", (route) => route.abort());
    const page = await site.open(t, path, { prepare, allow: [/ERR_FAILED/] });
    const excuses = () => page.$$eval("[data-game] .excuse", (all) => all.filter((it) => it.checkVisibility({ visibilityProperty: true })).map((it) => it.textContent));
    const skip = (time) => page.evaluate((time) => document.getAnimations().forEach((it) => (it.currentTime = time) && it.pause()), time);
    await skip(2000);
    assert.deepEqual(await excuses(), [await page.textContent("[data-loading]")]);
    await skip(10_000);
    assert.deepEqual(await excuses(), [await page.textContent("[data-load-failed]")]);
  });

  const failures = { "does not arrive": (route) => route.abort(), "is an error page": (route) => route.fulfill({ body: "<h1>Gone" }) };
  for (const [failure, answer] of Object.entries(failures)) {
    test(`/${path} says so when its wasm ${failure}`, async (t) => {
      const prepare = (page) => page.route("**/*.wasm", answer);
      const page = await site.open(t, path, { prepare, allow: [/ERR_FAILED|Failed to fetch|WebAssembly/] });
      await page.locator("[data-load-failed]").waitFor();
      assert.ok(await page.innerText("[data-load-failed]"));
      assert.equal(await page.locator("[data-loading]:visible").count(), 0);
    });
  }
}

test("the 404 page needs no other file at any depth, and leads home", async (t) => {
  const host = await hostFor(t);
  host.folder = build(t, {}, "--base-url", host.url);
  const page = await site.open(t, `${host.url}no/such/page/`, { allow: [/404/] });
  assert.deepEqual(host.requests, ["no/such/page/index.html"]);
  assert.match(await page.$eval("[data-depth]", (layer) => getComputedStyle(layer).backgroundImage), /^url\("data:/);
  await page.getByRole("link").click();
  await started(page);
  assert.equal(page.url(), host.url);
});

test("a page of plain Markdown is accessible and fits a phone, however wide its parts", async (t) => {
  const row = (cell) => `|${`${cell}|`.repeat(12)}\n`;
  const body = [
    "## Parts\n\nA note.[^1]\n\n[^1]: The note.",
    row("Heading") + row("--:") + row("1234567"),
    `\`\`\`\n${"wide ".repeat(60)}\n\`\`\``,
    "![A wide picture](wide.svg)",
    "unbroken".repeat(20),
  ];
  const folder = build(t, {
    "content/notes.md": `+++\ntitle = "Notes"\n+++\n${body.join("\n\n")}`,
    "content/wide.svg": '<svg xmlns="http://www.w3.org/2000/svg" width="2000" height="100"/>',
  });
  const host = await hostFor(t, { folder });
  const page = await site.open(t, `${host.url}notes/`, { viewport: { width: 320, height: 640 } });
  assert.equal(await overflow(page), 0);
  assert.equal(await page.$eval("td", (cell) => getComputedStyle(cell).textAlign), "right");
  await assertAccessible(page);
});
