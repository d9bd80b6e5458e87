// Taking all that a site has stored to another device, and asking the browser to keep it.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { assertAccessible, until, useSite } from "./support/index.mjs";
import { companionIfCalled, dropAt, fixture, frames, loseAtOnce, number, openGame, position, press, settle, state } from "./support/merge.mjs";

const site = useSite();
const BACKUP = fixture("../backup-1.txt");

/** Opens the game, and goes down the page as far as the backup. */
async function openBackup(t, path, options) {
  const page = await openGame(site, t, path, options);
  await page.mouse.wheel(0, 10);
  await page.waitForSelector("[data-backup]");
  await companionIfCalled(page);
  return page;
}

/** All of the site's keys, but for those that the page adds to by itself. */
function kept(page) {
  return page.evaluate(() => {
    const prefix = document.documentElement.dataset.storage;
    const own = Object.entries(localStorage).filter(([key]) => key.startsWith(prefix) && !/:(atlas|days|saves)$/.test(key));
    return Object.fromEntries(own.map(([key, text]) => [key.slice(prefix.length), text]));
  });
}

/** Resolves to what the page says of the file. */
async function bring(page, contents) {
  const status = page.locator("[data-backup] [role=status]");
  await status.evaluate((it) => it.replaceChildren());
  await page.setInputFiles("[data-import]", { name: "backup.txt", mimeType: "text/plain", buffer: Buffer.from(contents) });
  await until(() => status.textContent());
  await frames(page, 1);
  return status.textContent();
}

const topTen = async (page) => (await page.locator("[data-record-score]").allTextContents()).map(Number);

test("an export brings everything of this site's to another device, and nothing of a neighbour's", async (t) => {
  const stored = {
    "game.7": fixture("save-1.txt"),
    "orbit.game": fixture("save-1-rules-101.txt"),
    records: fixture("records-1.txt"),
    devastation: fixture("../devastation/scoreboard-1.txt"),
    "from a later release": "<b>\n☄",
  };
  const [old, fresh] = [await openBackup(t, "", { stored }), await openBackup(t, "")];
  await old.evaluate(() => (localStorage["accretion:/neighbour/:game"] = "theirs"));
  const [download] = await Promise.all([old.waitForEvent("download"), press(old, "export")]);
  assert.match(download.suggestedFilename(), /^accretion-\d{8}\.txt$/);
  assert.match(await bring(fresh, readFileSync(await download.path())), /^Imported/);
  assert.deepEqual(await kept(fresh), await kept(old));
  assert.equal((await kept(fresh))["from a later release"], "<b>\n☄");
  assert.ok(!(await fresh.evaluate(() => Object.values(localStorage))).includes("theirs"));
});

for (const [name, contents] of [
  ["as it was written", BACKUP],
  ["saved on Windows", `\ufeff${BACKUP.replaceAll("\n", "\r\n")}\r\n\r\n`],
  ["saved as UTF-16", Buffer.from(`\ufeff${BACKUP}`, "utf16le")],
]) {
  test(`the first version's file, ${name}, shows on the page at once`, async (t) => {
    const page = await openBackup(t, "", { script: () => (Date.now = () => Date.parse("2026-12-25T12:00Z")) });
    assert.match(await bring(page, contents), /^Imported/);
    assert.deepEqual([await number(page, "score"), await topTen(page)], [3050, [851, 721]]);
    const pressed = (action) => page.getAttribute(`[data-action=${action}]`, "aria-pressed");
    assert.deepEqual([await pressed("labels"), await pressed("music")], ["true", "false"]);
    assert.equal(await page.locator("[data-dates] [data-medal='3']").count(), 1);
    assert.ok((await page.locator("[data-entry][data-found]").count()) >= 9);
  });
}

test("an import adds to the top ten, and leaves the game in progress alone", async (t) => {
  const page = await openGame(site, t, "");
  await loseAtOnce(page);
  const own = await number(page, "score");
  await page.locator("[data-action=again]:visible").press("Enter");
  await settle(page);
  await dropAt(page, 300, 900);
  await settle(page);
  const [before, save] = [await position(page), (await kept(page)).game];
  for (let twice = 0; twice < 2; twice++) await bring(page, BACKUP);
  assert.deepEqual(await topTen(page), [851, 721, own].sort((a, b) => b - a));
  assert.deepEqual([await position(page), await state(page), (await kept(page)).game], [before, "playing", save]);
});

test("a file that will not do changes nothing, and the page says why", async (t) => {
  const page = await openBackup(t, "?seed=1");
  const everything = () => page.evaluate(() => ({ ...localStorage }));
  const before = await everything();
  for (const [contents, why] of [
    ["", /not a backup/],
    [Buffer.from([0x89, 0x50, 0x4e, 0x47, 0, 0xff]), /not a backup/],
    [BACKUP.slice(0, -80), /incomplete/],
    [BACKUP.replace("1.", "2."), /newer version/],
  ]) {
    assert.match(await bring(page, contents), why);
  }

  // Storage that fills up halfway.
  await page.evaluate(() => {
    const { setItem } = Storage.prototype;
    Storage.prototype.setItem = function (key, text) {
      if (key.endsWith("devastation")) throw new DOMException("", "QuotaExceededError");
      setItem.call(this, key, text);
    };
  });
  assert.match(await bring(page, BACKUP), /not letting the game save/);

  // A file past the limit is not even read.
  await page.evaluate(() => {
    FileReader.prototype.readAsText = null;
    const [input, transfer] = [document.querySelector("[data-import]"), new DataTransfer()];
    transfer.items.add(new File([new Uint8Array(16_000_001)], "film.mp4"));
    input.files = transfer.files;
    input.dispatchEvent(new Event("change"));
  });
  assert.match(await page.textContent("[data-backup] [role=status]"), /limit of 16 MB/);
  assert.deepEqual(await everything(), before);
  await assertAccessible(page);
});

test("the browser is asked to keep the site's storage once, when a game ends on a new best", async (t) => {
  const script = () => {
    window.asked = 0;
    navigator.storage.persist = () => (window.asked++, Promise.reject(new TypeError("refused")));
  };
  const page = await openGame(site, t, "?seed=1", { script });
  const asked = async () => (await settle(page), page.evaluate(() => window.asked));
  await dropAt(page, 300, 300, 300);
  await companionIfCalled(page);
  assert.equal(await asked(), 0);
  await loseAtOnce(page);
  assert.equal(await asked(), 1);
  await bring(page, BACKUP);
  assert.equal(await asked(), 1);
});

test("on plain HTTP, where it cannot be asked, the game ends all the same", async (t) => {
  const page = await openGame(site, t, "?seed=1", { script: () => delete Navigator.prototype.storage });
  await loseAtOnce(page);
  assert.match(await bring(page, BACKUP), /^Imported/);
});
