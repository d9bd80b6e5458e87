// Times the builder beside Hugo, in `serve`, with 2 GiB of media and with a long navigation.
// Writes bench/results/build.json, and fails if a target is missed.
// Arguments pick some of the parts below, and then nothing is written. ROUNDS=1 is quicker.

import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, readdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { availableParallelism, cpus, tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { BUILDER, cacheOf, least, rounded, run, serving } from "./build/costs.mjs";
import { FOR_HUGO, ONLY_HOME, listedPages, posts, write, writeMedia } from "./build/sites.mjs";

const HUGO = process.env.HUGO || fileURLToPath(new URL("../target/hugo/bin/hugo", import.meta.url));
const ROUNDS = Number(process.env.ROUNDS ?? 5);
/** A long build varies less, and Hugo's longest takes most of the benchmark. */
const roundsFor = (/** @type {number} */ pages) => Math.min(ROUNDS, pages > 2000 ? 2 : Infinity);
const EDITS = 10;
const BUILD = [BUILDER, "build", "--base-url", "https://example.org/"];

const work = mkdtempSync(join(tmpdir(), "accretion-"));
process.on("exit", () => rmSync(work, { recursive: true }));

/** @typedef {import("./build/costs.mjs").Cost} Cost */
/** @type {Record<string, Cost>} */
const costs = {};
/** @type {Record<string, { figure: number, onCpu?: number, target?: string, isMet?: boolean }>} */
const findings = {};

/**
 * @param {string} name
 * @param {{ figure: number, onCpu?: number }} finding
 * @param {{ atLeast?: number, atMost?: number }} target
 */
function find(name, finding, { atLeast, atMost } = {}) {
  findings[name] = finding;
  if (atLeast !== undefined) Object.assign(finding, { target: `${atLeast} or more`, isMet: finding.figure >= atLeast });
  if (atMost !== undefined) Object.assign(finding, { target: `${atMost} or less`, isMet: finding.figure <= atMost });
}

/** @type {(one: Cost, other: Cost) => { figure: number, onCpu: number }} */
const ratio = (one, other) => ({ figure: rounded(one.seconds / other.seconds), onCpu: rounded(one.cpuSeconds / other.cpuSeconds) });

/**
 * Every build is into an empty folder. A cold one has an empty cache too, so the builder draws its pictures.
 * @param {"cold" | "warm"} start
 * @param {string} folder
 */
function afresh(start, folder, command = BUILD) {
  for (const path of [join(folder, "dist"), ...(start === "cold" ? [cacheOf(folder)] : [])]) {
    rmSync(path, { recursive: true, force: true });
  }
  return run(folder, command);
}

/**
 * Runs the builds in turn, round after round, so that all meet the same weather.
 * @param {number} count
 * @param {Record<string, () => Cost>} builds
 */
function compare(count, builds) {
  const rounds = Array.from({ length: count }, () => Object.values(builds).map((build) => build()));
  return Object.keys(builds).map((name, n) => (costs[name] = least(rounds.map((round) => round[n]))));
}

/**
 * @param {string} folder
 * @param {number} count
 * @param {string} feed
 */
function requireWholeDevlog(folder, count, feed) {
  const read = (/** @type {string} */ path) => readFileSync(join(folder, "dist", path), "utf8");
  const written = readdirSync(join(folder, "dist/posts")).filter((name) => name.startsWith("post-")).length;
  const isWhole =
    written === count &&
    /<span class="(k|kd|keyword)">let/.test(read("posts/post-0/index.html")) &&
    read(`posts/page/${count / 10}/index.html`).includes("post-0/") &&
    read("tags/dust/page/2/index.html").includes("post-") &&
    read(feed).includes(`post-${count - 1}/`);
  if (!isWhole) throw new Error(`${folder} lacks posts, coloured code, a list, tags or its feed`);
}

/** The builder makes its own pages too: the games, and the article with its simulations. */
function besideHugo(/** @type {number} */ count) {
  const [files, name] = [posts(count), `${count.toLocaleString("en")} posts`];
  const [ours, theirs] = [{}, FOR_HUGO].map((more, n) => write(join(work, `${count}-${n}`), { ...files, ...more }));
  const [hugo, cold, warm] = compare(roundsFor(count), {
    [`${name}, Hugo`]: () => afresh("cold", theirs, [HUGO, "--quiet", "--destination", "dist"]),
    [`${name}, cold`]: () => afresh("cold", ours),
    [`${name}, warm`]: () => afresh("warm", ours),
  });
  requireWholeDevlog(theirs, count, "index.xml");
  requireWholeDevlog(ours, count, "feed.xml");
  find(`speed over Hugo: ${name}, cold`, ratio(hugo, cold), { atLeast: 2 });
  find(`speed over Hugo: ${name}, warm`, ratio(hugo, warm), { atLeast: 2 });
  const tenth = costs[`${(count / 10).toLocaleString("en")} posts, warm`];
  if (!tenth) return;
  find("time for ten times the posts", ratio(warm, tenth), { atMost: 12 });
  find("memory for ten times the posts", { figure: rounded(warm.megabytes / tenth.megabytes) }, { atMost: 12 });
}

/** From saving a post until its page shows the edit. */
async function rebuilding(/** @type {number} */ count) {
  const [folder, name] = [write(join(work, `serve-${count}`), posts(count)), `${count.toLocaleString("en")} posts`];
  const full = costs[`${name}, warm`] ?? least([afresh("cold", folder), afresh("warm", folder)]);
  const path = join(folder, `content/posts/post-${count - 1}.md`);
  const rebuild = await serving(folder, async (url, cost) => {
    const versions = (await fetch(`${url}.preview/events`)).body?.getReader();
    await versions?.read();
    const edit = async (/** @type {string} */ mark) => {
      writeFileSync(path, `${readFileSync(path, "utf8").replace("title: ", `title: ${mark} `)}\n${mark}\n`);
      do await versions?.read();
      while (!(await (await fetch(`${url}posts/post-${count - 1}/`)).text()).includes(`<p>${mark}</p>`));
    };
    const edits = [];
    for (let n = 0; n < EDITS; n++) edits.push(await cost(() => edit(`Edit ${n}`)));
    await versions?.cancel();
    // The kernel counts in hundredths, so the least would flatter.
    return { ...least(edits), cpuSeconds: rounded(edits.reduce((sum, it) => sum + it.cpuSeconds, 0) / edits.length) };
  });
  costs[`${name}, an edit in serve`] = rebuild;
  find(`an edit over a full build: ${name}`, ratio(rebuild, full), { atMost: 0.2 });
}

async function withMedia() {
  const folder = write(join(work, "media"), posts(100));
  writeMedia(folder);
  // A file that has only just been written is read again by every build.
  await sleep(2100);
  const copies = () => readdirSync(join(folder, "dist"), { recursive: true, encoding: "utf8" }).filter((path) => /jpg$|mp4$/.test(path));
  const times = () => copies().map((path) => statSync(join(folder, "dist", path)).ctimeMs);
  costs["2 GiB of media, cold"] = least([afresh("cold", folder)]);
  const before = times();
  compare(1, { "2 GiB of media, built again": () => run(folder, BUILD) });
  costs["2 GiB of media, served"] = await serving(folder, async (url, cost) => {
    const download = async (/** @type {Record<string, string>} */ headers, /** @type {number} */ expected) => {
      let length = 0;
      const body = (await fetch(`${url}film.mp4`, { headers })).body;
      await body?.pipeTo(new WritableStream({ write: (chunk) => void (length += chunk.length) }));
      if (length !== expected) throw new Error(`serve sent ${length} bytes of ${expected}`);
    };
    return least([await cost(() => Promise.all([download({}, 2 ** 30), download({ range: "bytes=-1000" }, 1000)]))]);
  });
  const peaks = Object.entries(costs).filter(([name]) => name.includes("media")).map(([, cost]) => cost.megabytes);
  find("megabytes with 2 GiB of media", { figure: Math.max(...peaks) }, { atMost: 150 });
  find("unchanged files copied again", { figure: times().filter((time, n) => time !== before[n]).length }, { atMost: 0 });
  rmSync(folder, { recursive: true });
}

function withNavigation() {
  const [some, many] = [2000, 8000].map((count) => write(join(work, `nav-${count}`), { ...listedPages(count), ...ONLY_HOME }));
  const [fewer, more] = compare(roundsFor(8000), {
    "2,000 pages in the navigation, cold": () => afresh("cold", some),
    "8,000 pages in the navigation, cold": () => afresh("cold", many),
  });
  find("time for four times the navigation", ratio(more, fewer), { atMost: 5 });
}

function byItself() {
  const folder = write(join(work, "default"), {});
  const [cold] = compare(ROUNDS, { "the default site, cold": () => afresh("cold", folder), "the default site, warm": () => afresh("warm", folder) });
  find("seconds for the default site, cold", { figure: cold.seconds }, { atMost: 1 });
}

/** @type {Record<string, () => unknown>} */
const PARTS = {
  "default": byItself,
  "hugo-1000": () => besideHugo(1000),
  "hugo-10000": () => besideHugo(10_000),
  "serve-1000": () => rebuilding(1000),
  "serve-10000": () => rebuilding(10_000),
  "nav": withNavigation,
  "media": withMedia,
};

const hugoVersion = execFileSync(HUGO, ["version"], { encoding: "utf8" }).match(/v[\d.]+/)?.[0];
if (!hugoVersion?.startsWith("v0.162.")) throw new Error(`the targets are for Hugo 0.162, and this is ${hugoVersion}`);
const chosen = process.argv.slice(2);
for (const part of chosen.length ? chosen : Object.keys(PARTS)) await PARTS[part]();
console.table(costs);
console.table(findings);

if (!chosen.length) {
  const machine = `${cpus()[0].model}, ${availableParallelism()} cores`;
  const result = { machine, hugoVersion, mostRounds: ROUNDS, costs, findings };
  writeFileSync(new URL("results/build.json", import.meta.url), `${JSON.stringify(result, null, 2)}\n`);
}
const missed = Object.keys(findings).filter((name) => findings[name].isMet === false);
if (missed.length) throw new Error(`missed: ${missed.join("; ")}`);
