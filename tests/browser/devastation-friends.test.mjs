// Devastation between a laptop near the server and a phone that is 150 ms from it, with 30 ms of jitter.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { installDriver } from "./devastation/driver.mjs";
import { hole, installEyes, ranking, results } from "./devastation/melee.mjs";
import { REPOSITORY, until } from "./support/index.mjs";
import { begin, stage, startServer, trouble, useRooms } from "./support/rooms.mjs";

const rooms = useRooms();
const LINK = { delay: 60, jitter: 30 };

/** Twenty frames a second are enough to play by, and a test can draw more in between. */
async function prepare(page) {
  for (const script of [installDriver, installEyes, () => setInterval(() => window.driver.frame(50), 50)]) {
    await page.addInitScript(script);
  }
}

/** `sockets` is the server of the room. */
async function meet(t, room, sockets = rooms.url) {
  const [near, far] = await Promise.all([rooms.proxy(t, { sockets }), rooms.proxy(t, { sockets, ...LINK })]);
  const [path, shared] = [`devastation/?room=${room}`, { reducedMotion: "reduce", prepare }];
  const [ann, bob] = await Promise.all([
    rooms.join(t, path, { ...shared, name: "<b>Ann</b>", network: near, viewport: { width: 800, height: 520 } }),
    rooms.join(t, path, { ...shared, name: "Bob", network: far, screen: "phone", deviceScaleFactor: 1 }),
  ]);
  await begin(ann, bob);
  return { ann, bob, network: far };
}

const row = async (page, name) => (await ranking(page)).find((row) => row.name === name);
const forage = (page) => page.evaluate(() => setInterval(window.forage, 100));

/** Runs in the page: how far each hole moves in each of some frames, a `length` in milliseconds and a `key` held. */
function watchFrames(frames) {
  const send = (type, key) => key && document.body.dispatchEvent(new KeyboardEvent(type, { key, bubbles: true }));
  const draw = ({ length, key }) => {
    send("keydown", key);
    window.driver.frame(length);
    send("keyup", key);
    return Object.fromEntries(window.see(".hole").map((it) => [it.hole === undefined ? it.colour : "own", it]));
  };
  const looks = [{ length: 0 }, ...frames].map(draw);
  const moves = (name) => frames.map((_, at) => [looks[at][name], looks[at + 1][name]]).map(([a, b]) => Math.hypot(b?.x - a?.x, b?.y - a?.y));
  return Object.fromEntries(Object.keys(looks[0]).map((name) => [name, moves(name)]));
}

const skip = !process.env.SOAK && "it keeps real time, and needs a quiet machine: `make soak`";

test("your own hole answers at once, the others glide, and a cut loses nothing", { skip }, async (t) => {
  const { ann, bob, network } = await meet(t, "pair");
  const names = async (page) => (await ranking(page)).map(({ name }) => name).filter((name) => !/bot$/.test(name)).sort();
  assert.deepEqual([await names(ann), await names(bob)], [["Bob", "You"], ["<b>Ann</b>", "You"]]);
  await until(async () => (await bob.locator("[data-world] [data-label]").allTextContents()).includes("<b>Ann</b>"));

  // No message can come between these frames, so what moves in them was worked out by the page.
  await until(async () => {
    const { own: [unsteered, steered] = [] } = await bob.evaluate(watchFrames, [{ length: 0 }, { length: 0, key: "ArrowUp" }]);
    return unsteered === 0 && steered > 0.2;
  });
  await until(async () => {
    const holes = await bob.evaluate(watchFrames, Array(3).fill({ length: 3 }));
    return Object.entries(holes).some(([name, moves]) => name !== "own" && Math.min(...moves) > Math.max(0.3, Math.max(...moves) / 2));
  });

  // The phone has the arena on end, so its top is the laptop's left. No bot would stay in a corner.
  const { colour } = await row(bob, "You");
  for (const key of ["ArrowUp", "ArrowRight"]) await bob.keyboard.down(key);
  await until(async () => {
    const seen = await hole(ann, `.hole[data-colour="${colour}"]`);
    return seen && seen.x < seen.radius + 2 && seen.y + seen.radius > 988;
  });

  await forage(bob);
  await until(async () => (await row(ann, "Bob")).points > 0);
  network.down = true;
  network.cut();
  await trouble(bob, "cut");
  await ann.waitForSelector("[data-ranking] [data-absent]");
  network.down = false;
  await trouble(bob, "");
  await ann.waitForSelector("[data-ranking] [data-absent]", { state: "detached" });
  const kept = (await row(ann, "Bob")).points;
  await until(async () => (await row(bob, "You")).points > kept);
});

/** The server with its rounds at eight times the pace. */
async function startBrisk(t) {
  const command = "build --quiet --locked --release -p accretion-rooms --example brisk";
  execFileSync("cargo", command.split(" "), { cwd: REPOSITORY });
  const { url, close } = await startServer(`${REPOSITORY}/target/release/examples/brisk`, []);
  t.signal.addEventListener("abort", close);
  return url;
}

test("two pages play a whole round through a cut, agree on how it ended, and have a rematch", async (t) => {
  const { ann, bob, network } = await meet(t, "whole", process.env.SOAK ? rooms.url : await startBrisk(t));
  const pages = [ann, bob];
  await Promise.all(pages.map(forage));
  network.cut();
  await Promise.all(pages.map((page) => page.waitForSelector('.room[data-stage="result"]', { state: "attached", timeout: 200_000 })));
  const final = await results(ann);
  assert.deepEqual(await results(bob), final);
  for (const page of pages) {
    await until(async () => String((await ranking(page)).map(({ points }) => points)) === String(final));
    const { points } = await row(page, "You");
    const hasWon = points === final[0] && points > final[1];
    assert.ok(points > 0);
    assert.equal(await page.textContent("[data-you] [data-row-wins]"), hasWon ? "1" : "0");
    assert.equal((await page.textContent("[data-lobby-verdict]")) === "You win", hasWon);
  }

  for (const page of pages) await page.getByRole("button", { name: "Rematch" }).click();
  await Promise.all(pages.map((page) => stage(page, "countdown", "playing")));
  assert.equal(await bob.getAttribute(".room", "data-watching"), null);
});
