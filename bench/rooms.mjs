// How many players one core holds: our room server, and Colyseus with a like room. The server has
// one core and the crowd another, and all of it is on loopback. docs/measurements.md has the method.
//
//   node bench/rooms.mjs [--players 2000] [--seconds 60] [--trials 4] [--node NODE] [--out FILE]

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { cpus } from "node:os";
import { createInterface } from "node:readline";
import { parseArgs } from "node:util";

const { values: options } = parseArgs({
  options: {
    players: { type: "string", default: "2000" },
    seconds: { type: "string", default: "60" },
    trials: { type: "string", default: "4" },
    node: { type: "string", default: process.execPath },
    out: { type: "string", default: "bench/results/rooms.json" },
  },
});

const [SEATS, MOST_PLAYERS] = [4, 12_000];
/** Of 20 messages a second, each way. Node's intervals drift, and Colyseus is not failed for that. */
const LEAST_RATE = 18;
const [WARM_UP_SECONDS, TRIAL_SECONDS] = [3, 5];
/** A trial that takes this much longer than it should has swamped its server. */
const PATIENCE_SECONDS = 30;
const CLOCK_TICKS = Number(execFileSync("getconf", ["CLK_TCK"]));

/** @param {number} core @param {string[]} command */
function start(core, ...command) {
  const child = spawn("taskset", ["--cpu-list", String(core), ...command], { stdio: ["pipe", "pipe", "inherit"] });
  const ended = once(child, "exit");
  const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  const proc = (/** @type {string} */ file) => readFileSync(`/proc/${child.pid}/${file}`, "utf8");
  return {
    input: child.stdin,
    /** @returns {Promise<string>} */
    async line() {
      const { value, done } = await lines.next();
      if (done) throw new Error(`${command[0]} ended early`);
      return value;
    },
    cpuSeconds() {
      const [user, system] = proc("stat").split(") ")[1].split(" ").slice(11).map(Number);
      return { user: user / CLOCK_TICKS, system: system / CLOCK_TICKS };
    },
    peakMegabytes: () => (Number(proc("status").match(/VmHWM:\s+(\d+)/)?.[1]) * 1024) / 1e6,
    stop: () => (child.kill("SIGKILL"), ended),
  };
}

/** Each starts a server, and gives a URL for each player and a way to count its ticks. */
const SERVERS = {
  async ours(/** @type {number} */ players) {
    const limits = ["players", "rooms", "per-address"].flatMap((limit) => [`--max-${limit}`, String(players)]);
    const settings = ["--listen", "127.0.0.1:0", "--log", "warn", "--grace", "0", ...limits];
    const server = start(0, "target/server/accretion-rooms", ...settings);
    const host = (await server.line()).split("//")[1];
    const urls = Array.from({ length: players }, (_, it) => `ws://${host}/rooms/arena/${Math.floor(it / SEATS)}`);
    async function ticks() {
      const metrics = await (await fetch(`http://${host}/metrics`)).text();
      const within = (/** @type {string} */ bound) => parseInt(metrics.split(`{le="${bound}"}`)[1]);
      return { all: within("+Inf"), onTime: within("0.025") };
    }
    return { server, urls, ticks };
  },

  async colyseus(/** @type {number} */ players) {
    const server = start(0, "env", "NODE_ENV=production", options.node, "bench/colyseus/server.mjs", String(players));
    const urls = [];
    for (let url; (url = await server.line()); ) urls.push(url);
    const ticks = async () => (server.input.write("\n"), JSON.parse(await server.line()));
    return { server, urls, ticks };
  },
};

/**
 * @param {keyof typeof SERVERS} name @param {number} players @param {number} least Seconds.
 * @returns {Promise<Result>}
 */
async function trial(name, players, least) {
  const { server, urls, ticks } = await SERVERS[name](players);
  const crowd = start(1, "target/server/accretion-crowd", name);
  crowd.input.write(`${urls.join("\n")}\n\n`);
  const watchdog = setTimeout(server.stop, 1000 * (least + PATIENCE_SECONDS));

  /** @param {number} seconds @returns {Promise<Record<string, number>>} */
  async function sampleAt(seconds) {
    let totals;
    do totals = JSON.parse(await crowd.line());
    while (totals.seconds < seconds);
    return { ...totals, ...server.cpuSeconds(), ...(await ticks()) };
  }
  try {
    const before = await sampleAt((await sampleAt(0)).seconds + WARM_UP_SECONDS);
    const after = await sampleAt(before.seconds + least);
    const rise = (/** @type {string} */ total) => after[total] - before[total];
    const each = (/** @type {string} */ total) => rise(total) / rise("seconds") / players;
    const [onTime, updates, steers] = [rise("onTime") / rise("all"), each("updates"), each("steers")];
    const result = {
      name,
      players,
      seconds: rise("seconds"),
      held: onTime >= 0.99 && Math.min(updates, steers) >= LEAST_RATE,
      onTime,
      updates,
      steers,
      core: (rise("user") + rise("system")) / rise("seconds"),
      userMicros: 1e6 * each("user"),
      systemMicros: 1e6 * each("system"),
      megabytes: server.peakMegabytes(),
      kilobytes: each("bytes") / 1000,
    };
    console.log(describe(result));
    return result;
  } finally {
    clearTimeout(watchdog);
    // The crowd first, or it would complain of being cut off.
    await crowd.stop();
    await server.stop();
  }
}

/** @typedef {Record<"players" | "onTime" | "updates" | "steers" | "core" | "userMicros" | "systemMicros" | "megabytes" | "kilobytes", number> & { name: string, held: boolean }} Result */

/** @param {Result} it */
function describe(it) {
  return [
    `${it.name.padEnd(8)} ${String(it.players).padStart(5)} players ${it.held ? "held" : "NOT HELD"}:`,
    `${(100 * it.onTime).toFixed(2)}% on time, ${(100 * it.core).toFixed(0)}% of the core, ${it.megabytes.toFixed(0)} MB;`,
    `a player's second is ${it.userMicros.toFixed(0)} + ${it.systemMicros.toFixed(0)} µs (user + system),`,
    `${it.updates.toFixed(1)} updates, ${it.steers.toFixed(1)} steers, ${it.kilobytes.toFixed(2)} kB`,
  ].join(" ");
}

/**
 * Aims at a full core until a trial fails, and then halves the gap.
 * @param {keyof typeof SERVERS} name @param {number} players @param {number} seconds Of the first trial.
 */
async function search(name, players, seconds) {
  const results = [];
  let tooMany = Infinity;
  for (let count = 0; count <= Number(options.trials); count++) {
    const result = await trial(name, players, count ? TRIAL_SECONDS : seconds).catch((error) => {
      console.log(`${name} broke down under ${players} players: ${error.message}`);
    });
    if (result) results.push(result);
    if (!result?.held) tooMany = players;
    const best = bestOf(results);
    const grown = best && best.players * Math.min(Math.max(1 / best.core, 1.2), 4);
    const next = grown && tooMany === Infinity ? grown : ((best?.players ?? 0) + tooMany) / 2;
    players = inRooms(Math.min(next, MOST_PLAYERS));
  }
  return results;
}

/** @param {number} players */
function inRooms(players) {
  return SEATS * Math.ceil(players / SEATS);
}

/** @param {Result[]} results */
function bestOf(results) {
  return results.filter((it) => it.held).toSorted((a, b) => b.players - a.players)[0];
}

const players = inRooms(Number(options.players));
const ours = await search("ours", players, Number(options.seconds));
const theirs = await search("colyseus", inRooms(players / 2), TRIAL_SECONDS);

const meetsTarget = ours.some((it) => it.players === players && it.held && it.megabytes < 100 && it.kilobytes <= 10);
console.log(`\n${players} players on time, under 100 MB and within 10 kB/s each: ${meetsTarget ? "met" : "MISSED"}`);
const [ourBest, theirBest] = [bestOf(ours), bestOf(theirs)];
const ratios = ourBest && theirBest && {
  players: ourBest.players / theirBest.players,
  cpu: (theirBest.userMicros + theirBest.systemMicros) / (ourBest.userMicros + ourBest.systemMicros),
  userCpu: theirBest.userMicros / ourBest.userMicros,
};
console.log(`Most held: ${ourBest?.players ?? "none"}, and by Colyseus ${theirBest?.players ?? "none"}`);
if (ratios) {
  const [players, cpu, userCpu] = Object.values(ratios).map((ratio) => `${ratio.toFixed(1)}x`);
  console.log(`That is ${players}. A player there costs Colyseus ${cpu} the CPU, or ${userCpu} without the kernel's.`);
}
if ([...ours, ...theirs].some((it) => it.steers < LEAST_RATE)) {
  console.log(`Where there are under ${LEAST_RATE} steers, it is the crowd's core that did not keep up.`);
}

const node = String(execFileSync(options.node, ["--version"])).trim();
const { dependencies } = JSON.parse(readFileSync("bench/colyseus/package.json", "utf8"));
const record = { cpu: cpus()[0].model, node, versions: dependencies, ratios, results: [...ours, ...theirs] };
writeFileSync(options.out, `${JSON.stringify(record, null, 2)}\n`);
process.exitCode = meetsTarget ? 0 : 1;
