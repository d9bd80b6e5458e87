// The daily sky: its day, streak and medals, the game that counts, and the calendar.

import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccessible, until, useSite } from "./support/index.mjs";
import {
  companionIfCalled, dropAt, fixture, frames, loseAtOnce, number, openGame, press, settle, started, state, stored,
} from "./support/merge.mjs";

const site = useSite();

/** 21 to 24 December 2026 are played, and the 25th's medals are known: 700, 1100 and 1800. */
const DAYS = { days: fixture("days-1.txt") };

/** Runs in the page. On so slow a clock the bots finish in a few slices, however busy the machine is. */
function longSlices() {
  let time = 0;
  performance.now = () => (time += 0.001);
}

const HURRIED = { prepare: (page) => page.addInitScript(longSlices) };

/** Opens a page at a moment that `at` and `setClock` can change. */
function openAt(t, now, path, options) {
  const script = `Date.now = () => Date.parse(localStorage.now ?? "${now}");`;
  return openGame(site, t, path, { script, timezoneId: "UTC", locale: "en-GB", ...options });
}

const setClock = (page, now) => page.evaluate((now) => (localStorage.now = now), now);

async function at(page, now) {
  await setClock(page, now);
  await page.reload();
  return started(page);
}

/** By key, since a click that comes so soon after a game is taken for a stray one. */
async function follow(page, link) {
  await Promise.all([page.waitForEvent("load"), link.press("Enter")]);
  return started(page);
}

async function scoreSomething(page) {
  while ((await number(page, "score")) === 0) await dropAt(page, 300);
  return number(page, "score");
}

async function finish(page) {
  await loseAtOnce(page);
  await page.locator("[data-final-score]").waitFor();
  return number(page, "score");
}

const standing = async (page) => [new URL(page.url()).search, await number(page, "seed"), await number(page, "best"), await number(page, "streak")];
const goals = (page) => page.locator("[data-day-line] [data-goal]").allTextContents();
const card = (page, hook) => page.locator(`[data-calendar] [data-${hook}]`).first();
const played = (page) => page.$$eval("[data-dates] [data-medal]", (all) => all.map((it) => it.ariaLabel));

test("the daily sky keeps its address and turns at the player's midnight, with its own best and a streak", async (t) => {
  const page = await openAt(t, "2027-02-28T10:30Z", "?daily", { timezoneId: "Pacific/Auckland" });
  const score = await scoreSomething(page);
  assert.deepEqual(await standing(await at(page, "2027-02-28T10:59Z")), ["?daily", 20270228, score, 1]);
  assert.deepEqual(await standing(await at(page, "2027-02-28T11:01Z")), ["?daily", 20270301, 0, 1]);
  await press(page, "today");
  await scoreSomething(page);
  assert.equal(await number(page, "streak"), 2);
  assert.deepEqual(await standing(await at(page, "2027-03-03T00:00Z")), ["?daily", 20270303, 0, 0]);

  // A game that runs past midnight is played out and counts, and the next is the new day's.
  await setClock(page, "2027-03-03T11:01Z");
  const late = await finish(page);
  await follow(page, page.locator('[data-action="again"]:visible').last());
  assert.deepEqual(await standing(page), ["?daily", 20270304, 0, 1]);
  assert.match((await played(page)).join(), new RegExp(`^3 March: .*${late}`));
});

// The first release left a streak of 2 on 25 December by UTC.
for (const [timezoneId, days] of [
  ["Pacific/Auckland", [["2026-12-26T23:30Z", 20261227, 2, 3], ["2026-12-27T23:30Z", 20261228, 3, 4]]],
  ["America/Los_Angeles", [["2026-12-25T03:00Z", 20261224, 2, 2], ["2026-12-27T03:00Z", 20261226, 2, 3]]],
]) {
  test(`a released streak carries on in ${timezoneId}`, async (t) => {
    const page = await openAt(t, days[0][0], "?daily", { timezoneId, stored: { records: fixture("records-1.txt") } });
    for (const [now, seed, before, after] of days) {
      await at(page, now);
      assert.deepEqual([await number(page, "seed"), await number(page, "streak")], [seed, before]);
      if (await page.isVisible("[data-yesterday]")) await press(page, "today");
      await scoreSomething(page);
      assert.equal(await number(page, "streak"), after);
    }
  });
}

for (const [path, asked] of [["?daily", ["860", "1330", "1940"]], ["?mode=orbit&daily", ["450", "840", "1410"]]]) {
  test(`on ${path} the bots set the medals that they set natively, in no frame, and once`, async (t) => {
    const page = await openAt(t, "2026-12-26T12:00Z", path, HURRIED);
    await settle(page);
    await until(async () => (assert.equal(await frames(page, 1), false), (await goals(page))[2] !== "…"));
    assert.deepEqual(await goals(page), asked);
    assert.equal(await page.textContent("[data-day-line] [data-day-number]"), "Day 360");
    await page.addInitScript(() => (window.setTimeout = () => 0));
    assert.deepEqual(await goals(await at(page, "2026-12-26T13:00Z")), asked);
  });
}

test("the time to the next sky counts down, by the clock on the wall", async (t) => {
  // The clocks go forward at 01:00.
  const page = await openAt(t, "2027-03-28T00:10Z", "?daily", { timezoneId: "Europe/London" });
  assert.equal(await card(page, "next-sky").textContent(), "Next sky in 22 h 50 min");
  for (const [now, words] of [["2027-03-28T22:59:30Z", "Next sky in 0 h 1 min"], ["2027-03-28T23:00Z", "Play today’s sky"]]) {
    await setClock(page, now);
    await until(async () => (await card(page, "next-sky").textContent()) === words);
  }
  assert.equal(await number(await follow(page, card(page, "next-sky")), "seed"), 20270329);
});

test("the first finished game counts, and is copied as lines that spoil nothing", async (t) => {
  const options = { stored: DAYS, permissions: ["clipboard-read", "clipboard-write"] };
  const page = await openAt(t, "2026-12-24T12:00Z", "?daily", options);
  await scoreSomething(page);
  await at(page, "2026-12-25T12:00Z");
  const score = await finish(page);
  const won = [700, 1100, 1800].filter((goal) => score >= goal).length;
  const verdict = `${["No medal", "Bronze", "Silver", "Gold"][won]}, ${score}`;
  assert.equal(await card(page, "day-verdict").textContent(), verdict);
  assert.equal(await page.locator("[data-day-line] [data-reached]").count(), won);

  const copy = () => page.locator("[data-game] [data-action=copy-day]").press("Enter");
  await copy();
  assert.deepEqual((await page.evaluate(() => navigator.clipboard.readText())).split("\n"), [
    "Accretion, day 359",
    `${["⚪⚪⚪", "🥉⚪⚪", "🥉🥈⚪", "🥉🥈🥇"][won]} ${score} points, as far as ${await page.textContent("[data-largest]")}`,
    "2 days in a row",
    `${site.url}?daily`,
  ]);
  await page.evaluate(() => (document.execCommand = () => false));
  await copy();
  assert.match(await page.locator("[data-day-result] textarea:visible").inputValue(), /^Accretion, day 359/);
  await page.evaluate(() => document.getAnimations().forEach((animation) => animation.finish()));
  await assertAccessible(page);

  await at(page, "2026-12-25T13:00Z");
  await dropAt(page, 100, 1100);
  assert.notEqual(await finish(page), score);
  assert.equal((await played(page)).at(-1), `25 December: ${verdict}`);
});

for (const mode of ["", "mode=orbit&"]) {
  test(`yesterday's unfinished game is offered on ?${mode}daily, and counts when finished`, async (t) => {
    const page = await openAt(t, "2026-12-25T12:00Z", `?${mode}daily`, { stored: { ...DAYS, "orbit.days": DAYS.days } });
    assert.equal(await page.isVisible("[data-yesterday]"), false);
    await dropAt(page, 300, 900);
    await at(page, "2026-12-26T12:00Z");
    await page.evaluate(() => document.getAnimations().forEach((animation) => animation.finish()));
    await assertAccessible(page);
    await press(page, "today");
    assert.deepEqual([await page.isVisible("[data-yesterday]"), await state(page)], [false, "ready"]);

    await at(page, "2026-12-26T12:01Z");
    await follow(page, page.getByRole("link", { name: "Finish it" }));
    assert.deepEqual([new URL(page.url()).search, await state(page)], [`?${mode}seed=20261225`, "playing"]);
    const score = await finish(page);
    await follow(page, card(page, "next-sky"));
    assert.deepEqual([await number(page, "seed"), await page.isVisible("[data-yesterday]")], [20261226, false]);
    assert.match((await played(page)).at(-1), new RegExp(`^25 December: .*, ${score}$`));
  });
}

test("the calendar shows the medals, turns between the first day and today, and leads to a past sky", async (t) => {
  const page = await openAt(t, "2026-12-25T12:00Z", "?daily", { stored: DAYS, screen: "phone" });
  assert.deepEqual(await played(page), [
    "21 December: No medal, 90", "22 December: Bronze, 750", "23 December: Silver, 1200", "24 December: Gold, 1850",
  ]);
  const middle = (it) => Math.round(it.getBoundingClientRect().x + it.clientWidth / 2 + it.clientLeft);
  const friday = await page.locator("[data-weekday]").nth(4).evaluate(middle);
  assert.ok(Math.abs((await page.$eval("[aria-current=date]", middle)) - friday) <= 1);
  assert.equal(await page.locator("[data-dates] [href]").count(), 25);
  await page.$eval("[data-action=later]", (it) => it.click());
  assert.equal(await card(page, "month").textContent(), "December 2026");
  await assertAccessible(page);
  for (let month = 0; month < 13; month++) await page.$eval("[data-action=earlier]", (it) => it.click());
  assert.equal(await card(page, "month").textContent(), "January 2026");
  await press(page, "later");
  await follow(page, page.getByRole("link", { name: "28 February" }));
  await page.click("summary");
  await companionIfCalled(page);
  assert.deepEqual([await number(page, "seed"), await card(page, "day-number").textContent()], [20260228, "Day 59"]);
});

test("a day that only the top ten remembers is given its medal, and practice earns none", async (t) => {
  const page = await openAt(t, "2026-12-26T12:00Z", "?practice&daily", HURRIED);
  await finish(page);
  assert.equal(await stored(page, "days"), null);
  await page.goto(`${site.url}?seed=20261226`);
  const score = await finish(await started(page));
  await page.evaluate(() => localStorage.removeItem(`${document.documentElement.dataset.storage}days`));
  await page.goto(site.url);
  await started(page);
  const medal = score < 860 ? "No medal" : "Bronze";
  await until(async () => (await played(page))[0] === `26 December: ${medal}, ${score}`);
  assert.equal(await page.isVisible("[data-day-line]"), false);
});

test("the day's line fits over the field on the smallest screens", async (t) => {
  const page = await openAt(t, "2026-12-25T12:00Z", "?daily", { stored: DAYS });
  for (const [width, height] of [[320, 568], [568, 320], [667, 375], [844, 390]]) {
    await page.setViewportSize({ width, height });
    const [line, last] = await Promise.all(["[data-field]", "[data-day-line] > :last-child"].map((it) => page.locator(it).boundingBox()));
    assert.ok(last.x + last.width <= line.x + line.width + 1, `${width}x${height}`);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), width);
  }
});
