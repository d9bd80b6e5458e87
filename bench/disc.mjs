// Times the disc's step, as wasm with the shipped flags, beside REBOUND on the same discs.
// Run it with `make bench-disc`. It writes the file that it is given, and fails if a target is missed.
import { execFileSync } from "node:child_process";
import { readFile, writeFile } from "node:fs/promises";
import { cpus } from "node:os";
import { fileURLToPath } from "node:url";

/** @typedef {{ milliseconds: number, bodies: number, version?: string }} Timing */

/** @param {string} relative */
const path = (relative) => fileURLToPath(new URL(relative, import.meta.url));
const WASM = path("../target/wasm/wasm32-unknown-unknown/release/examples/disc_bench.wasm");
const PYTHON = path("../target/rebound/bin/python");

const SIZES = [100, 1000, 10_000, 100_000];
/** Few enough that merging has hardly thinned the disc. */
const STEPS = 20;
/** Each timing covers this many grains, in as many fresh discs as that takes. */
const GRAINS_TIMED = 200_000;
const ROUNDS = 3;
const TARGET = { leadOverRebound: 20, fromGrains: 10_000, costOfTenTimes: 15 };

const module = await WebAssembly.compile(await readFile(WASM));
// The crate's browser bindings are linked in, but nothing here calls them.
const unused = new Proxy({}, { get: (_, name) => () => { throw new Error(`the disc called ${String(name)}`); } });
const instance = await WebAssembly.instantiate(module, new Proxy({}, { get: () => unused }));
const wasm = /** @type {Record<string, (...values: number[]) => number>} */ (instance.exports);

/** @param {() => void} work */
function cpuMilliseconds(work) {
  const start = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000;
}

/**
 * As with REBOUND, the first step is not timed: it allocates.
 * @param {number} grains
 * @returns {Timing}
 */
function timeOurs(grains) {
  const discs = Array.from({ length: GRAINS_TIMED / grains }, () => wasm.seed_disc(1, grains));
  discs.forEach((disc) => wasm.advance(disc, 1));
  const total = cpuMilliseconds(() => discs.forEach((disc) => wasm.advance(disc, STEPS)));
  const bodies = wasm.body_count(discs[0]);
  discs.forEach((disc) => wasm.free_disc(disc));
  return { milliseconds: total / discs.length / STEPS, bodies };
}

/**
 * @param {number} grains
 * @returns {Timing}
 */
function timeRebound(grains) {
  const disc = wasm.seed_disc(1, grains);
  const columns = [0, 1, 2, 3, 4];
  const bodies = Array.from({ length: grains }, (_, index) => columns.map((column) => wasm.body_column(disc, index, column)));
  const input = JSON.stringify({ star: wasm.star_gm(disc), steps: STEPS, bodies });
  wasm.free_disc(disc);
  return JSON.parse(execFileSync(PYTHON, [path("disc_rebound.py")], { input, encoding: "utf8" }));
}

/**
 * Other work on the machine can only add to a time.
 * @param {Timing[]} runs
 */
const best = (runs) => runs.toSorted((a, b) => a.milliseconds - b.milliseconds)[0];

// Lets V8 replace its first, quick compilation with the optimised one.
SIZES.forEach(timeOurs);
const rounds = Array.from({ length: ROUNDS }, () => SIZES.map((grains) => [timeOurs(grains), timeRebound(grains)]));
const results = SIZES.map((grains, size) => {
  const [ours, rebound] = [0, 1].map((who) => best(rounds.map((round) => round[size][who])));
  return { grains, ours, rebound };
});

const machine = `${cpus()[0].model}, Node.js ${process.version}`;
await writeFile(process.argv[2], `${JSON.stringify({ machine, results }, null, 1)}\n`);

console.log(`${machine}, REBOUND ${results[0].rebound.version}\n`);
console.log("| Grains | Ours, ms a step | REBOUND | Lead | Cost of ten times the grains | Bodies left: ours, REBOUND |");
console.log("|---|---|---|---|---|---|");
const misses = [];
for (const [size, { grains, ours, rebound }] of results.entries()) {
  const lead = rebound.milliseconds / ours.milliseconds;
  const growth = size > 0 ? ours.milliseconds / results[size - 1].ours.milliseconds : 0;
  const times = [ours, rebound].map((run) => run.milliseconds.toPrecision(3));
  const ratios = [lead, growth].map((ratio) => (ratio ? `${ratio.toFixed(1)}x` : ""));
  console.log(`| ${[grains, ...times, ...ratios, `${ours.bodies}, ${rebound.bodies}`].join(" | ")} |`);
  if (grains >= TARGET.fromGrains && lead < TARGET.leadOverRebound) misses.push(`the lead at ${grains}`);
  if (growth > TARGET.costOfTenTimes) misses.push(`the growth in cost at ${grains}`);
}
if (misses.length > 0) throw new Error(`Missed the target for ${misses.join(" and ")}`);
