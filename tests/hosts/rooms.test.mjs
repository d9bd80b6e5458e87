// The recipes in docs/server.md, as they are written there: two room servers behind nginx.

import assert from "node:assert/strict";
import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { connect } from "node:net";
import { join } from "node:path";
import { test } from "node:test";
import WebSocket from "ws";
import { REPOSITORY, serve, siteFolder, until, write } from "../browser/support/index.mjs";

const SERVER = join(REPOSITORY, "target/release/accretion-rooms");
const MANUAL = readFileSync(join(REPOSITORY, "docs/server.md"), "utf8");
const recipe = (language) => MANUAL.match(new RegExp(`\`\`\`${language}\n([^\`]+)`))[1];

// From docs/protocol.md.
const [VERSION, BEAT, UPDATE, ECHO, READY] = [1, 1, 4, [1], [3, 1]];
const [CROWDED, ORIGIN, CLOSING] = [4008, 4009, 4013];
const CUT_OFF = 1006;

// So many that both servers are sure to get some, whatever their ports.
const NAMES = Array.from({ length: 30 }, (_, index) => `room-${index}`);

function start(t, command, options, stdio) {
  const child = spawn(command, options, { stdio });
  t.after(() => child.kill(command === SERVER ? "SIGKILL" : "SIGTERM"));
  return child;
}

/** With the unit's own options, and then `more`. */
async function startServer(t, more) {
  const options = recipe("ini").match(/^ExecStart=\S+ (.+)/m)[1].replace("%i", "0").split(" ");
  const child = start(t, SERVER, [...options, "--log", "error", ...more], ["ignore", "pipe", "inherit"]);
  const host = String(await once(child.stdout, "data")).match(/ws:\/\/(\S+)/)[1];
  const read = async (name) => {
    const metrics = await (await fetch(`http://${host}/metrics`)).text();
    return Number(metrics.match(new RegExp(`^accretion_${name} (.+)`, "m"))[1]);
  };
  return { child, host, read };
}

async function deploy(t, ...more) {
  const servers = await Promise.all([startServer(t, more), startServer(t, more)]);
  const placeholder = await serve();
  const { host, port } = new URL(placeholder.url);
  placeholder.close();

  const prefix = siteFolder(t);
  const certificate = "req -x509 -newkey ed25519 -nodes -subj /CN=rooms -addext subjectAltName=IP:127.0.0.1";
  const files = "-keyout privkey.pem -out fullchain.pem";
  execFileSync("openssl", `${certificate} ${files}`.split(" "), { cwd: prefix, stdio: "pipe" });
  const site = recipe("nginx")
    .replace(/127\.0\.0\.1:800([12])/g, (_, which) => servers[which - 1].host)
    .replace("listen 443", `listen ${host}`)
    .replaceAll("/etc/letsencrypt/live/rooms.example.org", prefix);
  const scratch = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map((use) => `${use}_temp_path ${use};`);
  const http = `access_log off; ${scratch.join(" ")} ${site}`;
  write(prefix, { "nginx.conf": `daemon off; pid nginx.pid; events {} http { ${http} }` });

  const options = ["-p", prefix, "-c", "nginx.conf", "-e", "error.log"];
  execFileSync("nginx", [...options, "-t"], { stdio: "pipe" });
  start(t, "nginx", options, "inherit");
  await until(() => {
    const probe = connect(Number(port), "127.0.0.1");
    return once(probe, "connect").then(() => probe.destroy(), () => false);
  });

  const ca = readFileSync(join(prefix, "fullchain.pem"));
  let tokens = 0;
  /** A player who has been answered. `closed` is the close code, once there is one. */
  async function player(room, { token = ++tokens, ...options } = {}) {
    const socket = new WebSocket(`wss://${host}/rooms/arena/${room}`, { ca, origin: "https://example.org", ...options });
    t.after(() => socket.terminate());
    const it = { room, token, updates: 0, say: (bytes) => socket.send(Uint8Array.from(bytes)) };
    socket.on("open", () => it.say([VERSION, token, 0, 0]));
    socket.on("close", (code) => (it.closed = code));
    socket.on("message", ([flags]) => {
      if (flags & BEAT) it.say(ECHO);
      if (flags & UPDATE) it.updates += 1;
    });
    await Promise.race([once(socket, "message"), once(socket, "close")]);
    return it;
  }

  /** Two players, who get a round only if they are on the same server. */
  async function pair(room) {
    const players = await Promise.all([player(room), player(room)]);
    players.forEach((it) => it.say(READY));
    await playOn(players);
    return players;
  }
  return { servers, player, pair };
}

async function playOn(players) {
  const before = players.map((it) => it.updates);
  await until(() => players.every((it, index) => it.updates > before[index] + 1));
}

test("rooms are shared out by name, and when a server is killed only its own move", async (t) => {
  const { servers, pair } = await deploy(t);
  const pairs = await Promise.all(NAMES.map(pair));
  const [doomed, spared] = await Promise.all(servers.map((server) => server.read("rooms")));
  assert.ok(doomed > 0 && spared > 0);
  assert.equal(doomed + spared, NAMES.length);

  servers[0].child.kill("SIGKILL");
  const cutOff = () => pairs.filter((players) => players.every((it) => it.closed === CUT_OFF));
  await until(() => cutOff().length === doomed);
  await Promise.all(cutOff().map(([{ room }]) => pair(room)));
  assert.equal(await servers[1].read("rooms"), NAMES.length);

  const others = pairs.flat().filter((it) => !it.closed);
  assert.equal(others.length, 2 * spared);
  await playOn(others);
});

test("after SIGTERM a server plays on and takes its own players back, and new rooms go elsewhere", async (t) => {
  const { servers, player, pair } = await deploy(t);
  const [stayer, dropper] = await pair("kitchen");
  const [closing, other] = (await servers[0].read("rooms")) ? servers : servers.toReversed();
  closing.child.kill("SIGTERM");
  await until(async () => (await fetch(`http://${closing.host}/health`)).status === 503);

  await Promise.all(NAMES.map((room) => player(room)));
  assert.deepEqual([await closing.read("rooms"), await other.read("rooms")], [1, NAMES.length]);
  assert.equal((await player("kitchen")).closed, CLOSING);
  await playOn([stayer, await player("kitchen", { token: dropper.token })]);
});

test("behind nginx, addresses are told apart and cannot be forged, and other origins are refused", async (t) => {
  const { player } = await deploy(t, "--max-per-address", "1");
  const from = async (localAddress, options) => (await player("kitchen", { localAddress, ...options })).closed;
  assert.equal(await from("127.0.0.2"), undefined);
  assert.equal(await from("127.0.0.3"), undefined);
  assert.equal(await from("127.0.0.2", { headers: { "x-forwarded-for": "192.0.2.1" } }), CROWDED);
  assert.equal(await from("127.0.0.4", { origin: "https://example.com" }), ORIGIN);
});

test("systemd finds nothing wrong with the unit", (t) => {
  const unit = recipe("ini").replace("/usr/local/bin/accretion-rooms", SERVER);
  const folder = siteFolder(t, { "accretion-rooms@.service": unit });
  const instance = join(folder, "accretion-rooms@8001.service");
  const { error, status, stderr } = spawnSync("systemd-analyze", ["verify", instance], { encoding: "utf8" });
  if (error) return t.skip("there is no systemd here");
  assert.deepEqual([status, stderr.split("\n").filter((line) => line.includes("accretion"))], [0, []]);
});
