// What only a browser can tell of a page of Markdown: that it fits, and that its styles take hold.

import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { assertAccessible, build, serve, useSite } from "./support/index.mjs";

const WIDE = Array.from({ length: 40 }, (_, n) => `x_{${n}}`).join(" + ");

const PAGE = String.raw`# Notes

> [!WARNING]
> Half is $\frac{1}{2}$[^Half], as at https://example.org/${"long".repeat(30)}.

$$${WIDE}$$

In a line, $${WIDE}$ too.

$$\begin{aligned} a &= b \\ a + c + d &= e \end{aligned}$$

\begin{equation} y = z \end{equation}

- [x] Done
- [ ] To do

~~~rust
let planet = "${"Mars ".repeat(30)}"; // Wide.
~~~

| ${"Column | ".repeat(12)}
|${"---|".repeat(12)}
| ${"Value | ".repeat(12)}

<iframe title="Wide" width="1200" height="300"></iframe>

<video width="1200" height="300"></video>

<div class="planet mars"></div>

[^half]: Or so.
`;

const site = useSite();
const cleanups = [];
let host;
before(async () => {
  const folder = build({ after: (cleanup) => cleanups.push(cleanup) }, {
    "content/site.toml": 'drop = ["how-it-is-built", "disc", "devastation"]',
    "content/notes.md": PAGE,
    "templates/styles/site/90-mine.css": `.mars::before { background: light-dark(rgb(1 2 3), rgb(4 5 6)) }
      :root { --code-keyword: rgb(255 154 193) }`,
  });
  host = await serve({ folder });
});
after(() => [host?.close, ...cleanups].forEach((cleanup) => cleanup?.()));

test("a page of wide things fits a phone, and is accessible", async (t) => {
  const page = await site.open(t, `${host.url}notes/`, { viewport: { width: 320, height: 640 } });
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth), 0);
  await assertAccessible(page);
});

test("a late stylesheet restyles a body and code, and light-dark() takes the dark", async (t) => {
  const page = await site.open(t, `${host.url}notes/`);
  const style = (selector, part) => page.$eval(selector, (it, part) => getComputedStyle(it, part).background + getComputedStyle(it).color, part);
  assert.match(await style(".mars", "::before"), /^rgb\(4, 5, 6\) none/);
  assert.match(await style("pre .keyword"), /rgb\(255, 154, 193\)$/);
});

test("formulas are laid out, and a footnote leads there and back", async (t) => {
  const page = await site.open(t, `${host.url}notes/`);
  const boxes = (selector) => page.$$eval(selector, (all) => all.map((it) => it.getBoundingClientRect().toJSON()));
  const [one, two] = await boxes("mfrac > mn");
  assert.ok(one.bottom <= two.top);
  const [first, second] = await boxes("mtd:first-child > mi:last-child");
  assert.ok(Math.abs(first.right - second.right) < 2, "the rows meet at their equals signs");
  const [[number], [column]] = [await boxes("mtd > mtext"), await boxes(".formula")];
  assert.ok(Math.abs(number.right - column.right) < 2, "an equation's number is at the margin");

  await page.click(".footnote-reference a");
  assert.match(await page.innerText(":target"), /Or so/);
  await page.click(".footnote-back");
  assert.equal(await page.innerText(":target"), "1");
});
