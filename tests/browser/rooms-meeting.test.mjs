// Meeting in a room on a real server, and all that can come between a page and it.

import assert from "node:assert/strict";
import { test } from "node:test";
import jsQR from "jsqr";
import { assertAccessible, build, serve, until } from "./support/index.mjs";
import { setHidden } from "./support/merge.mjs";
import { begin, players, stage, trouble, useRooms } from "./support/rooms.mjs";

const rooms = useRooms();

const text = (page, name) => page.textContent(`[data-lobby-${name}]`);
const says = (page, name, words) => page.locator(`[data-lobby-${name}]`, { hasText: words }).waitFor({ state: "attached" });
const lists = (page, ...names) => until(async () => String(await players(page)) === String(names));

/** What a camera would read off the screen. */
async function scan(page) {
  const picture = await page.locator("[data-qr]").screenshot();
  const { data, width, height } = await page.evaluate(async (bytes) => {
    const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
    const canvas = new OffscreenCanvas(image.width, image.height).getContext("2d");
    canvas.drawImage(image, 0, 0);
    const { data, width, height } = canvas.getImageData(0, 0, image.width, image.height);
    return { data, width, height };
  }, [...picture]);
  return jsQR(Uint8ClampedArray.from(data), width, height)?.data;
}

test("a friend scans the code, both play, a third watches, and the winner stays on", async (t) => {
  const ann = await rooms.open(t, "", { permissions: ["clipboard-read", "clipboard-write"] });
  await ann.getByRole("link", { name: "Play a friend" }).click();
  await lists(ann, "Amber");
  const link = await scan(ann);
  assert.match(link, /\/\?room=[a-z\d]{8}$/);
  assert.equal(link, ann.url());
  await ann.getByRole("button", { name: "Copy link" }).click();
  assert.equal(await ann.evaluate(() => navigator.clipboard.readText()), link);
  await assertAccessible(ann);

  await ann.fill("[data-own-name]", "<b>Ann</b> 100%");
  await ann.getByRole("radio", { name: "Violet" }).check();
  await ann.waitForSelector('[data-you][data-colour="4"]');
  const bob = await rooms.join(t, link, { name: "Bob", screen: "phone" });
  await Promise.all([ann, bob].map((page) => lists(page, "<b>Ann</b> 100%", "Bob")));
  assert.ok(await bob.getByRole("radio", { name: "Violet" }).isDisabled());
  await begin(ann, bob);

  const cy = await rooms.join(t, link);
  await says(cy, "aside", "You are watching");
  await bob.tap("[data-action=leave]");
  await bob.tap("[data-action=abandon]");
  await Promise.all([stage(ann, "result"), stage(cy, "result"), bob.waitForURL(rooms.url)]);
  assert.deepEqual([await text(ann, "verdict"), await text(cy, "verdict")], ["You win", "<b>Ann</b> 100% wins"]);
  assert.deepEqual(await cy.locator("[data-player] [data-row-wins]").allTextContents(), ["1", "0"]);

  await ann.getByRole("button", { name: "Rematch" }).click();
  await cy.getByRole("button", { name: "Ready" }).click();
  await stage(cy, "countdown", "playing");
  assert.equal(await cy.getAttribute(".room", "data-watching"), null);
});

test("a warm-up can be left or is ended by a friend, whom a hidden tab's title announces", async (t) => {
  const ann = await rooms.join(t, "devastation/?room=warm", { reducedMotion: "reduce" });
  const [title, warmUp] = [await ann.title(), () => ann.getByRole("button", { name: "Easy" }).click()];
  await warmUp();
  await stage(ann, "countdown", "playing");
  await ann.getByRole("button", { name: "Leave" }).click();
  await ann.waitForSelector("[data-qr]");
  await warmUp();
  await stage(ann, "countdown", "playing");

  await setHidden(ann, true);
  await rooms.join(t, "devastation/?room=warm", { name: "Bob" });
  await stage(ann, "gathering");
  await until(async () => (await ann.title()) === "Bob is here");
  await setHidden(ann, false);
  assert.equal(await ann.title(), title);
});

/** Runs in the page. Its socket's timer then moves only by `runTimers(count)`. */
function holdTimers() {
  const timers = [];
  window.setInterval = (callback) => timers.push(callback);
  window.runTimers = (count) => Array.from({ length: count }, () => timers.forEach((callback) => callback()));
}

test("a seat outlasts a cut, a link that goes silent, and a reload", async (t) => {
  const network = await rooms.proxy(t, { delay: 75, jitter: 15 });
  const ann = await rooms.join(t, "devastation/?room=rough", { name: "Ann" });
  const bob = await rooms.join(t, "devastation/?room=ROUGH", { name: "Bob", network, prepare: (page) => page.addInitScript(holdTimers) });
  const timers = (count) => bob.evaluate((count) => window.runTimers(count), count);
  const isBack = async () => {
    await Promise.all([trouble(bob, ""), stage(bob, "playing"), until(async () => (await text(ann, "aside")) === "")]);
    assert.deepEqual([await players(bob), await bob.getAttribute(".room", "data-watching")], [["Ann", "Bob"], null]);
  };
  await begin(ann, bob);

  network.cut();
  await Promise.all([trouble(bob, "cut"), says(ann, "aside", "Bob has dropped out")]);
  await timers(1);
  await isBack();

  network.stall();
  await until(async () => (await timers(1), (await bob.getAttribute(".room", "data-trouble")) === "cut"));
  await timers(1);
  await isBack();

  await bob.reload();
  await isBack();
});

test("a full room says so, and lets a page in once there is a place", async (t) => {
  const crowd = await rooms.join(t, "?room=crowd");
  await crowd.evaluate(() => {
    window.guests = [1, 2, 3, 4, 5].map((token) => {
      const socket = new WebSocket(`ws://${location.host}/rooms/versus/crowd`);
      socket.onopen = socket.onmessage = ({ type }) => socket.send(new Uint8Array(type === "open" ? [1, token, 0, 0] : [1]));
      return socket;
    });
  });
  await until(async () => (await players(crowd)).length === 6);
  const late = await rooms.open(t, "?room=crowd", { screen: "phone" });
  await says(late, "trouble", "This room is full");
  await assertAccessible(late);

  await crowd.evaluate(() => window.guests[0].send(new Uint8Array([5])));
  await until(async () => (await players(crowd)).length === 5);
  await late.getByRole("button", { name: "Try again" }).tap();
  await until(async () => (await players(late)).length === 6);
});

test("a server that is down says so, and is joined when it is back", async (t) => {
  const network = Object.assign(await rooms.proxy(t), { down: true });
  const page = await rooms.open(t, "?room=down", { network });
  await says(page, "trouble", "The server cannot be reached");
  assert.ok(await page.getByRole("link", { name: "Play a bot" }).isVisible());
  network.down = false;
  await lists(page, "Amber");
  await trouble(page, "");
});

test("another version, a bad name and a second tab each get their own words", async (t) => {
  const page = await rooms.open(t, "?room=not/a/name");
  await says(page, "trouble", "This link is not a room’s");
  await page.getByRole("link", { name: "New room" }).click();
  await lists(page, "Amber");

  // A window that a page opens starts with a copy of its session, as a duplicated tab does.
  await page.evaluate(() => void window.open(location.href));
  await says(page, "trouble", "in another tab");

  await page.addInitScript(() => {
    const { send } = WebSocket.prototype;
    WebSocket.prototype.send = function (hello) {
      send.call(this, Uint8Array.of(99, ...hello.slice(1)));
    };
  });
  await page.reload();
  await says(page, "trouble", "different versions");
});

test("one setting lets a static site reach a server elsewhere", async (t) => {
  const host = await serve({ folder: build(t, { "content/site.toml": `rooms = "${rooms.url}"` }) });
  t.after(host.close);
  const near = await rooms.join(t, "?room=afar", { name: "Ann" });
  await rooms.join(t, `${host.url}?room=afar`, { name: "Bob" });
  await lists(near, "Ann", "Bob");
});
