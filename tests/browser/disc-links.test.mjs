import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { openDisc } from "./support/disc.mjs";
import { useSite } from "./support/index.mjs";

const site = useSite();
const open = (...args) => openDisc(site, ...args);
const fixture = (name, version = 1) => readFile(new URL(`../fixtures/disc/v${version}-${name}`, import.meta.url), "utf8");
const lines = (text) => text.split(/\r?\n/);

// The fixtures were written natively, so this also shows that the wasm gives the same run.
for (const speed of [20, 200]) {
  test(`a version 1 link gives the tables it always gave, at Speed ${speed}`, async (t) => {
    const link = new URLSearchParams((await fixture("link.txt")).trim());
    link.set("speed", speed);
    const disc = await open(t, link);
    await disc.frames(1000 / speed);
    for (const [button, name] of [["Bodies CSV", "bodies.csv"], ["History CSV", "history.csv"]]) {
      const file = await disc.download(button);
      assert.equal(file.name, `disc-7-${name}`);
      assert.deepEqual(lines(file.text), lines(await fixture(name)));
    }
  });
}

test("a version 2 link stops at its step, with the tables it always gave", async (t) => {
  const disc = await open(t, (await fixture("link.txt", 2)).trim().slice(1));
  await disc.press("Skip ahead");
  assert.equal(await disc.state(), "paused");
  for (const [button, name] of [["Bodies CSV", "bodies.csv"], ["History CSV", "history.csv"]]) {
    assert.deepEqual(lines((await disc.download(button)).text), lines(await fixture(name, 2)));
  }
});

test("a visit with no link gets one, and Copy link copies it", async (t) => {
  const disc = await open(t, "", { permissions: ["clipboard-read"] });
  await disc.press("Sparse");
  await disc.press("Copy link");
  const link = await disc.page.evaluate(() => navigator.clipboard.readText());
  assert.equal(link, disc.page.url());
  assert.ok(await disc.page.getByText("Link copied").isVisible());
  const friend = await open(t, link.split("?")[1]);
  assert.equal((await friend.download("Bodies CSV")).text, (await disc.download("Bodies CSV")).text);
});

test("each bad value is named, as text, and replaced by its default", async (t) => {
  const disc = await open(t, `seed=-4&n=100001&sigma=<b>x</b>&stick=${"9".repeat(500)}&ice=yes&drag=2e-5&stop=soon&v=7`);
  const notice = disc.page.locator("[data-notice]");
  const expected = [
    /“seed=-4” is not a whole number/,
    /“n=100001” is not a number from 10 to 100000 in steps of 1\..* 800\.$/,
    /“sigma=<b>x<\/b>” is not a number from 0\.2 to 3 in steps of 0\.01\..* 1\.$/,
    /“stick=9{24}…”/,
    /“ice=yes” is neither 0 nor 1/,
    /“stop=soon” is not a step from 0 to 1000000000000/,
    /“v=7” is not a version/,
  ];
  const said = lines((await notice.innerText()).trim());
  assert.equal(said.length, expected.length);
  expected.forEach((pattern, index) => assert.match(said[index], pattern));
  const { n, sigma, stick, ice, drag } = disc.address();
  assert.deepEqual([n, sigma, stick, ice, drag], ["800", "1", "0.1", "0", "0.00002"]);
  await disc.press("Dismiss");
  assert.equal(await notice.isVisible(), false);
});

test("every suggested experiment is a good link, and says what to watch for", async (t) => {
  const { page } = await open(t, "n=10");
  const links = await page.$$eval(".tries a", (all) => all.map((link) => link.search.slice(1)));
  assert.ok(links.length > 0);
  for (const link of links) {
    const disc = await open(t, link);
    assert.equal(await disc.page.locator("[data-notice]").isVisible(), false, link);
    for (const [name, value] of new URLSearchParams(link)) assert.equal(disc.address()[name], value);
    assert.equal(await disc.page.locator("[data-story]:visible").getAttribute("data-story"), link);
    await disc.page.close();
  }
});
