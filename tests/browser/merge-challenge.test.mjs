// Playing against a link.

import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccessible, serve, until, useSite } from "./support/index.mjs";
import {
  assertApartOnScreen, assertResultFits, atEachSize, dropMany, fakeSheet, finishAnimations, reachResult, sheetOpened, textOnceKnown,
} from "./support/sharing.mjs";
import { GOLDEN, bodies, fixture, frames, notices, number, openGame, position, settle, started, state } from "./support/merge.mjs";

const site = useSite();
const challenge = (link) => `#challenge=${link.split("=").at(-1)}`;
const played = (page) => page.getAttribute("[data-game]", "data-played");
const target = async (page) => Number(await textOnceKnown(page, "[data-target]"));
const verdict = async (page) => (await page.innerText(".duel p")).replace(/\s+/g, " ");

/** Its checksum holds, but its one drop is inside the wall. */
const IMPOSSIBLE = "1.310efa297";

for (const [rules, number] of [["classic", 1], ["orbit", 101]]) {
  test(`a challenge in ${rules} sets its score, keeps its ghost off the field, and names the winner`, async (t) => {
    const page = await openGame(site, t, challenge(fixture(`link-${number}.txt`)), { script: fakeSheet });
    const { score: theirs } = JSON.parse(fixture(`link-${number}.json`));
    assert.deepEqual([await page.getAttribute("[data-game]", "data-rules"), await target(page)], [rules, theirs]);
    assert.match(await page.innerText(".invitation"), new RegExp(`They scored ${theirs}\\. Beat it\\.$`));
    await dropMany(page, 10);
    await atEachSize(page, (size) => assertApartOnScreen(page, [".rival", "[data-field]", ".tools", ".modes", ".ladder"], size));
    await assertAccessible(page);

    await reachResult(page);
    const ours = await page.textContent("[data-score]");
    assert.equal(await verdict(page), `They win ${theirs} to ${ours}`);
    await assertResultFits(page);
    await assertAccessible(page);
    await page.getByRole("button", { name: "Send it back" }).click();
    const { text } = await sheetOpened(page);
    assert.ok(text.endsWith(`: ${ours} to your ${theirs}. Your turn. ${site.url}${challenge(await played(page))}`), text);
  });
}

test("the ghost is the sender's field after as many drops, and a better game wins", async (t) => {
  const sender = await openGame(site, t, "?seed=1");
  const seen = [];
  for (let turn = 0; turn < 8; turn++) {
    await dropMany(sender, 1);
    await settle(sender);
    seen.push({ score: await number(sender, "score"), tiers: (await bodies(sender)).map(({ tier }) => tier).sort() });
  }
  assert.ok(seen[7].score > 0);

  const page = await openGame(site, t, challenge(await played(sender)));
  assert.equal(await target(page), seen[7].score);
  await page.keyboard.down("ArrowLeft");
  for (const expected of [...seen, seen[7]]) {
    await dropMany(page, 1);
    await frames(page, 60);
    const tiers = await page.$$eval("[data-ghost] .planet", (all) => all.map((it) => it.dataset.rank - 1).sort());
    assert.deepEqual({ score: await number(page, "rival-score"), tiers }, expected);
  }
  await reachResult(page);
  assert.equal(await verdict(page), `You win ${await number(page, "score")} to ${seen[7].score}`);
});

test("play does not wait for the score to beat", async (t) => {
  // Each look at this clock finds a frame's time used up.
  const script = () => {
    let time = 0;
    performance.now = () => (time += 50);
  };
  const page = await openGame(site, t, challenge(GOLDEN.fragment), { script });
  await dropMany(page, 1);
  assert.deepEqual([(await bodies(page)).length, await page.textContent("[data-target]")], [1, ""]);
});

test("a challenge whose drops are impossible is called damaged, and leaves a game to play", async (t) => {
  const page = await openGame(site, t, challenge(IMPOSSIBLE));
  await dropMany(page, 1);
  assert.deepEqual([await notices(page), await state(page), await page.isVisible(".rival")], [["damaged-link"], "playing", false]);
});

test("the receiver's own games survive a challenge, which can itself be resumed", async (t) => {
  const page = await openGame(site, t, "");
  const visit = async (path) => {
    await page.goto("about:blank");
    await page.goto(site.url + path);
    return started(page);
  };
  const left = new Map();
  for (const path of ["", "?seed=1", challenge(GOLDEN.fragment)]) {
    assert.equal(await state(await visit(path)), "ready");
    await dropMany(page, 3 + left.size);
    await settle(page);
    left.set(path, await position(page));
  }
  assert.deepEqual(await position(await visit(challenge(GOLDEN.fragment))), left.get(challenge(GOLDEN.fragment)));
  await reachResult(page);
  for (const path of ["", "?seed=1"]) assert.deepEqual(await position(await visit(path)), left.get(path));
});

test("after a first drop, a challenge can be played and sent back offline", async (t) => {
  const host = await serve();
  t.after(host.close);
  const page = await openGame(site, t, host.url, { serviceWorkers: "allow", allow: [/ERR_(EMPTY_RESPONSE|CONNECTION_RESET|SOCKET_NOT_CONNECTED)/] });
  await dropMany(page, 1);
  const isAllKept = async () => {
    const urls = [location.href, ...[...document.querySelectorAll('meta[name^="later:"]')].map((it) => it.content)];
    return navigator.serviceWorker.controller && (await Promise.all(urls.map((url) => caches.match(url)))).every(Boolean);
  };
  await until(() => page.evaluate(isAllKept));
  host.down = true;
  await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");

  await page.goto(`${host.url}?offline${challenge(GOLDEN.fragment)}`);
  assert.equal(await target(await started(page)), GOLDEN.score);
  await reachResult(page);
  await finishAnimations(page);
  const [file] = await Promise.all([page.waitForEvent("download"), page.getByRole("button", { name: "Send it back" }).click()]);
  assert.equal(file.suggestedFilename(), `accretion-${await number(page, "score")}.png`);
});
