// Posts, their lists and their tags: on a phone, on a laptop, on paper and offline.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { assertAccessible, build, until, useSite } from "./support/index.mjs";

const LONG_WORD = "Donaudampfschifffahrtsgesellschaftskapitänsmütze";
const section = (n) => `## Part ${n}\n\n${"Dust gathers into grains. ".repeat(60)}[Far](https://example.org/far)\n`;
const post = (n) => `---\ntitle: Post ${n} ${LONG_WORD}\ndate: 2024-05-${10 + n}\ntags: [dust, ${LONG_WORD}]\n---
![A photo](photo.svg)\n\n${[1, 2, 3, 4].map(section).join("\n")}`;

const files = {
  ...Object.fromEntries(Array.from({ length: 12 }, (_, n) => [`content/posts/${n}.md`, post(n)])),
  "content/posts/photo.svg": '<svg xmlns="http://www.w3.org/2000/svg" width="3000" height="900"/>',
  "static/film.mp4": "",
};
const site = useSite({ folder: build({ after }, files) });

test("lists, tags and posts fit a phone, and are accessible", async (t) => {
  const page = await site.open(t, "posts/", { screen: "phone" });
  for (const next of [".pager [rel=next]", ".entries a", ".tags a", "header .caption a", undefined]) {
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 390, page.url());
    await assertAccessible(page);
    if (next) await Promise.all([page.waitForEvent("load"), page.locator(next).first().tap()]);
  }
  assert.equal(page.url(), `${site.url}tags/`);
});

test("the sky is dimmed behind a post's text, as it is behind the article's", async (t) => {
  for (const path of ["posts/5/", "how-it-is-built/"]) {
    const page = await site.open(t, path, { reducedMotion: "reduce" });
    assert.equal(await page.$eval(".sky", (sky) => getComputedStyle(sky, "::after").opacity), "1", path);
  }
});

test("the contents stay beside the text, and paper gets only the text, in dark ink", async (t) => {
  const page = await site.open(t, "posts/5/", { reducedMotion: "reduce" });
  await page.click(".contents li:last-child a");
  const [contents, heading] = await Promise.all([".post > .contents", "#part-4"].map((it) => page.locator(it).boundingBox()));
  assert.ok(contents.y > 0 && contents.x + contents.width < heading.x && heading.y < 900);

  await page.emulateMedia({ media: "print" });
  for (const hidden of [".masthead", ".post > .contents", ".neighbours"]) assert.ok(await page.isHidden(hidden), hidden);
  const [ink, address] = await page.$eval('p > a[href^="http"]', (link) => [getComputedStyle(link.parentNode).color, getComputedStyle(link, "::after").content]);
  assert.ok(ink.match(/\d+/g).every((level) => level < 64), ink);
  assert.match(address, /example\.org\/far/);
});

test("the offline copy holds the posts that were read, and no other post, photo or film", async (t) => {
  site.host.requests.length = 0;
  const page = await site.open(t, "", { serviceWorkers: "allow" });
  await until(() => page.evaluate(() => navigator.serviceWorker.controller?.state === "activated"));
  const ofDevlog = (path) => /posts|tags|film|feed|devlog/.test(path);
  assert.deepEqual(site.host.requests.filter(ofDevlog), []);

  await page.goto(`${site.url}posts/5/`);
  const kept = () =>
    page.evaluate(async () => {
      const lists = await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()));
      return lists.flat().map(({ url }) => url);
    });
  await until(async () => (await kept()).includes(page.url()));
  assert.deepEqual((await kept()).filter((url) => !url.includes("/assets/") && ofDevlog(url)), [page.url()]);
});
