// Sending a game on: its picture and its line of text, by whichever way a browser has.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { REPOSITORY, assertAccessible, build, serve, until, useSite } from "./support/index.mjs";
import { dropMany, fakeSheet, finishAnimations, reachResult, sheetOpened } from "./support/sharing.mjs";
import { GOLDEN, bodies, companionIfCalled, fixture, frames, holdFrames, notices, number, openGame, started } from "./support/merge.mjs";

const site = useSite();
const CLIPBOARD = { permissions: ["clipboard-read"] };
const CHALLENGE = GOLDEN.fragment.replace("#replay=", "#challenge=");

const share = (page) => page.getByRole("button", { name: "Share" }).click();
const clipboard = (page) => page.evaluate(() => navigator.clipboard.readText());
const challengeOf = async (page, base = site.url) => `${base}#challenge=${await page.getAttribute("[data-game]", "data-played")}`;

async function host(t, files, ...options) {
  const host = await serve({ folder: build(t, files, ...options) });
  t.after(host.close);
  return host.url;
}

/** Presses Share, and resolves to the name and the bytes of what is downloaded. */
async function download(page) {
  const [file] = await Promise.all([page.waitForEvent("download"), share(page)]);
  return { name: file.suggestedFilename(), bytes: readFileSync(await file.path()) };
}

/** The mean colour of each `[x, y, side]` square of a PNG, by its centre. */
function coloursIn(page, png, squares) {
  const measure = async ([base64, squares]) => {
    const image = await createImageBitmap(new Blob([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))]));
    const brush = new OffscreenCanvas(image.width, image.height).getContext("2d");
    brush.drawImage(image, 0, 0);
    return squares.map(([x, y, side]) => {
      const { data } = brush.getImageData(x - side / 2, y - side / 2, side, side);
      return [0, 1, 2].map((channel) => data.reduce((sum, value, at) => sum + (at % 4 === channel) * value, 0) / (data.length / 4));
    });
  };
  return page.evaluate(measure, [png.toString("base64"), squares]);
}

test("with no share sheet, a line is copied and a picture is saved, with no canvas on the page", async (t) => {
  const page = await openGame(site, t, "?seed=1&utm_source=x", CLIPBOARD);
  await reachResult(page);
  const [score, link, { name, bytes }] = [await number(page, "score"), await challengeOf(page), await download(page)];
  assert.equal(await clipboard(page), `Accretion: ${score} points. Can you beat it? ${link}`);
  assert.deepEqual([name, bytes.readUInt32BE(16), bytes.readUInt32BE(20)], [`accretion-${score}.png`, 1080, 1350]);
  assert.deepEqual([await page.isVisible("[data-copied]"), await page.locator("canvas").count()], [true, 0]);
  await assertAccessible(page);

  await page.keyboard.press("Escape");
  assert.deepEqual([await page.isVisible("[data-shared]"), await page.innerText(":focus")], [false, "Share"]);
});

test("where copying is refused, the link is shown selected", async (t) => {
  const page = await openGame(site, t, "?mode=orbit&seed=1", { script: () => (document.execCommand = () => false) });
  await reachResult(page);
  await download(page);
  const selected = await page.$eval("[data-link]:focus", (it) => it.value.slice(it.selectionStart, it.selectionEnd));
  assert.deepEqual([selected, await page.innerText("[data-shared] p")], [await challengeOf(page), "Copy this link to send the game."]);
});

test("a share sheet gets the picture within the tap, and only its failure falls back", async (t) => {
  const script = `(${fakeSheet})(); const { File: Real } = window; File = function (...all) { window.painted = true; return new Real(...all); }`;
  const page = await openGame(site, t, "?mode=orbit&seed=1", { script, ...CLIPBOARD });
  await reachResult(page);
  await until(() => page.evaluate(() => window.painted));
  const score = await number(page, "score");
  const text = `Accretion Orbit: ${score} points. Can you beat it? ${await challengeOf(page)}`;
  await share(page);
  assert.deepEqual(await sheetOpened(page), { text, files: [`accretion-${score}.png image/png`], during: "click" });

  await page.evaluate(() => Object.assign(window, { sheetRefusesFiles: true, sheetError: "AbortError" }) && 0);
  await share(page);
  assert.deepEqual(await sheetOpened(page, 2), { text, files: [], during: "click" });
  assert.deepEqual([await page.isVisible("[data-shared]"), await notices(page)], [false, []]);

  await page.evaluate(() => (window.sheetError = "NotAllowedError"));
  await download(page);
  assert.equal(await clipboard(page), text);
});

test("the viewer shares the whole game, wherever it has got to", async (t) => {
  const page = await openGame(site, t, GOLDEN.fragment, { script: fakeSheet });
  await page.click(".transport [data-action=share]");
  const { text, files } = await sheetOpened(page);
  assert.deepEqual([text.split(" ").at(-1), files], [site.url + CHALLENGE, [`accretion-${GOLDEN.score}.png image/png`]]);
  assert.ok(text.includes(` ${GOLDEN.score} `));
});

test("each row of the top ten shares its own game, and gains no text", async (t) => {
  const page = await openGame(site, t, "?seed=1", { stored: { records: fixture("records-1.txt") }, script: fakeSheet });
  const rows = await page.locator("[data-records] tr").all();
  assert.ok(rows.length > 1);
  for (const [index, row] of rows.entries()) {
    const [score, href] = [await row.locator("td").first().textContent(), await row.locator("a").getAttribute("href")];
    assert.equal(await row.locator("td").last().textContent(), "Replay");
    await row.getByRole("button").click();
    const { text, files } = await sheetOpened(page, index + 1);
    assert.deepEqual([text.split(" ").at(-1), files], [site.url + href.replace("replay", "challenge"), [`accretion-${score}.png image/png`]]);
  }
  await assertAccessible(page);
  await page.setViewportSize({ width: 320, height: 568 });
  const lastButton = await rows.at(-1).getByRole("button").boundingBox();
  assert.ok(lastButton.x + lastButton.width <= 320);
});

test("the picture's planets are the page's, in a site's own colours", async (t) => {
  const url = await host(t, { "content/site.toml": '[planets]\nneptune = "#20c020"' });
  const page = await openGame(site, t, `${url}?seed=1`);
  await reachResult(page);
  // Clear of the line's glow, and large enough for a patch of each quarter to be only itself.
  const pile = (await bodies(page)).filter(({ tier, y }) => tier > 3 && y > 600);
  const patches = pile.flatMap(({ x, y }) => [[x - 35, y - 35], [x + 35, y + 35]]);
  const field = await page.locator("[data-field]").boundingBox();
  const placed = (left, top, scale) => patches.map(([x, y]) => [left + x * scale, top + y * scale, Math.round(50 * scale)]);
  const onPage = await coloursIn(page, await page.screenshot(), placed(field.x, field.y, field.width / 1200));
  const pictured = await coloursIn(page, (await download(page)).bytes, placed(144, 141, 0.66));
  const worst = Math.max(...onPage.flat().map((value, at) => Math.abs(value - pictured.flat()[at])));
  assert.ok(pile.length > 3 && worst < 20, `a colour is ${worst} out`);
  const [red, green, blue] = pictured[2 * pile.findIndex(({ tier }) => tier === 5)];
  assert.ok(green > red + 40 && green > blue + 40);
});

test("a link is to the canonical address only from inside a frame", async (t) => {
  const url = await host(t, {}, "--base-url", "https://example.org/game/");
  const portal = { contentType: "text/html", body: `<link rel="icon" href="data:,"><iframe width="900" height="600" src="./${GOLDEN.fragment}"></iframe>` };
  const prepare = (page) => Promise.all([page.addInitScript(holdFrames), page.route("**/portal", (route) => route.fulfill(portal))]);
  const page = await site.open(t, `${url}portal`, { prepare });
  const linkFrom = async (frame) => {
    await (await started(frame)).click(".transport [data-action=share]");
    await until(async () => (await frames(frame, 5), frame.isVisible("[data-link]")));
    return frame.inputValue("[data-link]");
  };
  assert.equal(await linkFrom(page.frames()[1]), `https://example.org/game/${CHALLENGE}`);
  await page.goto(url + GOLDEN.fragment);
  assert.equal(await linkFrom(page), url + CHALLENGE);
});

test("a site that has edited the released page still shares", async (t) => {
  const path = "templates/accretion.html";
  const url = await host(t, { [path]: `${readFileSync(join(REPOSITORY, "tests/fixtures/site-releases/01", path))}{# Edited. #}` });
  const page = await openGame(site, t, `${url}?seed=1`, CLIPBOARD);
  await dropMany(page);
  await companionIfCalled(page);
  while (await frames(page, 20));
  await finishAnimations(page);
  await download(page);
  const link = await challengeOf(page, url);
  assert.deepEqual([await clipboard(page), await page.inputValue("[data-link]")], [`Accretion · ${await number(page, "score")} ${link}`, link]);
  assert.ok(await page.isVisible(".well .when-over [data-copied]"));
});
