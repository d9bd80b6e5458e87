// Nothing that a player has made is lost: games, records, streaks and settings.

import assert from "node:assert/strict";
import { test } from "node:test";
import { until, useSite } from "./support/index.mjs";
import {
  GOLDEN, aim, bodies, companionIfCalled, dropAt, fixture, frames, lose, notices, number, openGame, pointAt, position, press, setHidden,
  settle, started, state, store, stored,
} from "./support/merge.mjs";

const site = useSite();
const SAVE = fixture("save-1.txt");

async function visit(page, path) {
  await page.goto("about:blank");
  await page.goto(site.url + path);
  return started(page);
}

const secondTab = async (page, path) => visit(await page.context().newPage(), path);

test("a game reloaded in mid-fall ends up as one that never was", async (t) => {
  const [reloaded, unbroken] = [await openGame(site, t), await openGame(site, t)];
  for (const page of [reloaded, unbroken]) await dropAt(page, 300, 340, 320, 900, 310);
  await reloaded.reload();
  await started(reloaded);
  for (const page of [reloaded, unbroken]) {
    await settle(page);
    await dropAt(page, 350);
    await settle(page);
  }
  assert.ok((await number(reloaded, "score")) > 0);
  assert.deepEqual(await position(reloaded), await position(unbroken));
});

test("the first release's save, records and settings open", async (t) => {
  const files = { game: SAVE, records: fixture("records-1.txt"), preferences: fixture("preferences-1.txt") };
  const page = await openGame(site, t, "", { stored: files });
  assert.deepEqual([await number(page, "score"), (await bodies(page)).length, await notices(page)], [3050, 19, []]);
  assert.deepEqual(await page.locator("[data-record-score]").allTextContents(), ["851", "721"]);
  assert.equal(await page.getAttribute('[data-action="sound"]', "aria-pressed"), "false");
  assert.equal(await page.getAttribute('[data-action="labels"]', "aria-pressed"), "true");
});

test("a seed, the daily sky, practice and a replay all leave the game in progress alone", async (t) => {
  const page = await openGame(site, t, "", { stored: { game: SAVE } });
  await settle(page);
  const before = await position(page);
  for (const path of ["?seed=1", "?daily", "?practice", GOLDEN.fragment]) {
    await visit(page, path);
    assert.deepEqual([await number(page, "score"), await notices(page)], [0, []]);
    await dropAt(page, 300, 300);
  }
  assert.deepEqual(await position(await visit(page, "")), before);
  assert.equal(await state(await visit(page, "?seed=1")), "playing");
});

test("a seed that is no number is named, and ignored", async (t) => {
  for (const seed of ["abc", "-1", "", "18446744073709551616"]) {
    assert.deepEqual(await notices(await openGame(site, t, `?seed=${seed}`)), ["bad-seed"]);
  }
});

test("two tabs keep each other's records", async (t) => {
  const first = await openGame(site, t, "?seed=1");
  const second = await secondTab(first, "?seed=2");
  await lose(second);
  await lose(first);
  const scores = [await number(first, "score"), await number(second, "score")].sort((a, b) => b - a);
  await until(async () => (await second.locator("[data-record-score]").count()) === 2);
  for (const page of [first, second]) {
    assert.deepEqual((await page.locator("[data-record-score]").allTextContents()).map(Number), scores);
    assert.equal(await number(page, "best"), scores[0]);
  }

  const row = first.locator("[data-records] tr").first();
  assert.match(await row.innerText(), /^\d+\s+(Uranus|Saturn|Jupiter|Sun)\s+\d+\/\d+\/\d{4}\s+Replay$/);
  await Promise.all([first.waitForEvent("load"), row.getByRole("link").click()]);
  await started(first);
  await until(async () => (await frames(first, 20), (await number(first, "verified")) === scores[0]));
});

test("a tab left behind neither overwrites the game nor stays behind", async (t) => {
  const idle = await openGame(site, t);
  await dropAt(idle, 200);
  await settle(idle);
  await setHidden(idle, true);
  const busy = await secondTab(idle, "?seed=1");
  await dropAt(busy, 600, 1000);
  await settle(busy);
  const save = await stored(busy, "game.1");
  await until(async () => (await stored(idle, "game.1")) === save);
  await setHidden(idle, false);
  await frames(idle, 1);
  assert.deepEqual(await position(idle), await position(busy));
  assert.equal(await stored(idle, "game.1"), save);
});

const focus = (page) => page.evaluate(() => dispatchEvent(new Event("focus")));

test("a tab that shows an old game takes up the new one when it is focused", async (t) => {
  const stale = await openGame(site, t, "");
  await lose(stale);
  const busy = await secondTab(stale, "");
  await dropAt(busy, 200, 600, 1000);
  await settle(busy);
  await until(async () => (await stored(stale, "game")) === (await stored(busy, "game")));
  await focus(stale);
  await frames(stale, 1);
  assert.deepEqual([await state(stale), await position(stale)], ["playing", await position(busy)]);
});

test("a pile that settles in one tab does not overwrite a later drop in another", async (t) => {
  const slow = await openGame(site, t);
  await dropAt(slow, 200);
  const busy = await secondTab(slow, "?seed=1");
  await dropAt(busy, 1000);
  const save = await stored(busy, "game.1");
  await until(async () => (await stored(slow, "game.1")) === save);
  await settle(slow);
  assert.equal(await stored(slow, "game.1"), save);
});

test("a game that was paused while it moved comes back paused, and only that once", async (t) => {
  const page = await openGame(site, t);
  await page.keyboard.press("Space");
  await frames(page, 10);
  await press(page, "pause");
  await visit(page, "?seed=1");
  const before = await bodies(page);
  await settle(page);
  assert.deepEqual([await state(page), await bodies(page)], ["paused", before]);
  await press(page, "resume");
  assert.equal(await state(await visit(page, "?seed=1")), "playing");
});

test("a game lost in one tab cannot be finished again in another", async (t) => {
  const first = await openGame(site, t, "", { stored: { game: SAVE } });
  await settle(first);
  const second = await secondTab(first, "");
  await lose(first);
  await until(async () => (await state(second)) === "ready");
  assert.deepEqual([await bodies(second), await notices(second)], [[], ["ended-elsewhere"]]);
  await until(async () => (await second.locator("[data-record-score]").count()) === 1);
});

test("the latest three dozen seeds keep their saves, as do the open game and the first release's", async (t) => {
  const page = await openGame(site, t, "?seed=1", { stored: { game: SAVE, "game.999": SAVE } });
  for (let seed = 100; seed < 140; seed++) await store(page, `game.${seed}`, SAVE);
  await dropAt(page, 300);
  await companionIfCalled(page);
  const names = await page.evaluate(() => Object.keys(localStorage).map((key) => key.split(":")[2]));
  assert.equal(names.filter((name) => /^game\.(1|1\d\d)$/.test(name)).length, 36);
  assert.ok(["game", "game.1", "game.999"].every((name) => names.includes(name)));
});

test("practice on today's sky is not the scored game", async (t) => {
  const page = await openGame(site, t, "?daily&practice");
  while ((await number(page, "score")) === 0) await dropAt(page, 300);
  assert.equal(await page.getAttribute("[data-game]", "data-mode"), "practice");
  await visit(page, "?daily");
  assert.deepEqual([await state(page), await number(page, "streak")], ["ready", 0]);
});

test("what a later release writes while this one is open is left where it is", async (t) => {
  const page = await openGame(site, t);
  for (const name of ["records", "game.1"]) await store(page, name, "2.of the future");
  await focus(page);
  await lose(page);
  assert.deepEqual(await notices(page), ["outdated"]);
  assert.deepEqual([await stored(page, "records"), await stored(page, "game.1")], ["2.of the future", "2.of the future"]);
});

test("equalling the best score is not a new best", async (t) => {
  const page = await openGame(site, t);
  const verdicts = [];
  for (let game = 0; game < 2; game++) {
    await lose(page);
    await page.waitForSelector("[data-final-score]");
    verdicts.push([await number(page, "score"), await page.isVisible("[data-new-best]")]);
    await press(page, "again");
    await settle(page);
  }
  assert.deepEqual(verdicts, [[verdicts[0][0], true], [verdicts[0][0], false]]);
});

const BROKEN_STORAGE = {
  blocked: () => {
    Object.defineProperty(window, "localStorage", { get: () => { throw new DOMException("", "SecurityError"); } });
  },
  full: () => {
    Storage.prototype.setItem = () => { throw new DOMException("", "QuotaExceededError"); };
  },
};

for (const [name, script] of Object.entries(BROKEN_STORAGE)) {
  test(`with storage ${name}, the game says so once and plays on`, async (t) => {
    const page = await openGame(site, t, "?seed=1", { script });
    await dropAt(page, 300);
    assert.deepEqual(await notices(page), ["unsaved"]);
    await press(page, "dismiss");
    await lose(page);
    assert.deepEqual(await notices(page), []);
    assert.equal(await number(page, "best"), await number(page, "score"));
  });
}

for (const [notice, text] of [["damaged-save", SAVE.slice(0, -20)], ["newer-save", "2.of the future"]]) {
  test(`a ${notice} is set aside beside any earlier one, and the player is told`, async (t) => {
    const page = await openGame(site, t, "", { stored: { game: text, "game.aside": "earlier" } });
    await dropAt(page, 300);
    assert.deepEqual(await notices(page), [notice]);
    assert.deepEqual([await stored(page, "game.aside"), await stored(page, "game.aside.aside")], ["earlier", text]);
    assert.match(await stored(page, "game"), /^1\./);
  });
}

test("an unreadable save that there is no room to set aside is left where it is", async (t) => {
  const script = () => {
    const { setItem } = Storage.prototype;
    Storage.prototype.setItem = function (key, value) {
      if (key.endsWith(".aside")) throw new DOMException("", "QuotaExceededError");
      setItem.call(this, key, value);
    };
  };
  const page = await openGame(site, t, "", { stored: { game: "2.of the future" }, script });
  await dropAt(page, 300);
  assert.equal(await stored(page, "game"), "2.of the future");
});

test("practice takes drops back, even after a reload, and keeps its scores apart", async (t) => {
  const page = await openGame(site, t, "?practice&seed=1");
  const positions = [];
  for (const x of [300, 320, 310, 330, 300, 320]) {
    positions.push(await position(page));
    await dropAt(page, x);
    await settle(page);
  }
  const score = await number(page, "score");
  for (const undo of [() => press(page, "undo"), () => page.keyboard.press("u")]) {
    await undo();
    await settle(page);
    assert.deepEqual(await position(page), positions.pop());
    await page.reload();
    await started(page);
  }
  assert.ok(score > 0);
  assert.deepEqual([await number(page, "best"), await number(await visit(page, ""), "best")], [score, 0]);
});

test("a hint is thought out over many frames, and aims at a drop that scores", async (t) => {
  // A clock on which each look costs a millisecond, so that the slices can be counted.
  const script = () => {
    let time = 0;
    performance.now = () => time++;
  };
  const page = await openGame(site, t, "?practice&seed=1", { script });
  const held = () => page.$eval("[data-held]", (it) => it.dataset.rank - 1);
  for (let x = 150; !(await Promise.all([held(), bodies(page)]).then(([tier, all]) => all.some((it) => it.tier === tier))); x += 220) {
    await dropAt(page, x);
    await settle(page);
  }
  const [score, aimed] = [await number(page, "score"), await aim(page)];
  await press(page, "hint");
  await frames(page, 100);
  assert.deepEqual([await page.getAttribute("[data-game]", "data-thinking"), await aim(page)], ["", aimed]);
  await settle(page);
  // A pointer that goes off and comes back near the marker takes it exactly.
  const hinted = await aim(page);
  for (const x of [1200 - hinted, hinted + 30]) await page.mouse.move(...Object.values(await pointAt(page, x)));
  await frames(page, 1);
  assert.deepEqual([await aim(page), await page.isVisible("[data-hint]")], [hinted, true]);
  await page.keyboard.press("Space");
  await settle(page);
  assert.ok((await number(page, "score")) > score);
  assert.equal(await page.isVisible("[data-hint]"), false);
});
