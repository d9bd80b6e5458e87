// Times the builder on the default site and on 100 and 1,000 pages, beside Hugo on the same 1,000.
// Writes bench/results/build.json, and fails if a target is missed.

import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { availableParallelism, cpus, tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

const BUILDER = fileURLToPath(new URL("../target/release/accretion-site", import.meta.url));
const RESULT = fileURLToPath(new URL("results/build.json", import.meta.url));
const HUGO = ["hugo", "--quiet", "--destination", "dist"];
const ROUNDS = 9;

const WORDS = `dust gathers into grains and grains into pebbles that drift through the gas until some
  eddy holds enough of them to fall together under their own weight as a small cold world`.split(/\s+/);

/** Hugo is spared what the builder does not do: lists, feeds and coloured code. */
const HUGO_FILES = {
  "config.toml": `title = "Accretion"
disableKinds = ["taxonomy", "term", "section", "RSS", "sitemap"]
markup.highlight.codeFences = false`,
  "layouts/index.html": "<!doctype html><title>{{ site.Title }}</title>",
  "layouts/_default/single.html": `<!doctype html>
<html lang="en"><head><meta charset="utf-8"><title>{{ .Title }} · {{ site.Title }}</title></head>
<body><header><a href="{{ site.Home.RelPermalink }}">{{ site.Title }}</a></header>
<main><article><h1>{{ .Title }}</h1>{{ .Content }}</article></main></body></html>`,
};

/** @typedef {{ seconds: number, cpuSeconds: number, megabytes: number }} Cost */

/**
 * Markdown files by path, each of about 700 words with a list, a table, code and links to others.
 * @param {number} count
 */
function pages(count) {
  let state = 1;
  const below = (/** @type {number} */ limit) => (state = (state * 48271) % 2147483647) % limit;
  const words = (/** @type {number} */ length) => Array.from({ length }, () => WORDS[below(WORDS.length)]).join(" ");
  const paragraph = () => `${words(30)} *${words(2)}* ${words(20)} [${words(2)}](../page-${below(count)}/) ${words(20)}.`;
  const section = (/** @type {string} */ ending) => `## ${words(3)}\n\n${paragraph()}\n\n${paragraph()}\n\n${ending}\n`;
  const lines = (/** @type {() => string} */ line) => Array.from({ length: 4 }, line).join("\n");
  const page = () => [
    `+++\ntitle = "${words(4)}"\n+++\n`,
    section(lines(() => `- ${words(6)}`)),
    section(`| Name | Mass |\n|---|---|\n${lines(() => `| ${words(2)} | ${below(1000)} |`)}`),
    section(`\`\`\`\n${lines(() => words(6))}\n\`\`\``),
    section(`> ${words(25)}`),
  ];
  return Object.fromEntries(Array.from({ length: count }, (_, n) => [`content/page-${n}.md`, page().join("\n")]));
}

/**
 * Makes a site's folder, and returns a function that builds it afresh and tells what that cost.
 * @param {string} folder
 * @param {number} count
 * @param {string[]} command
 * @param {Record<string, string>} [otherFiles]
 * @returns {() => Cost}
 */
function prepare(folder, count, command, otherFiles) {
  mkdirSync(folder);
  for (const [path, text] of Object.entries({ ...pages(count), ...otherFiles })) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
  return () => {
    const [out, usage] = [join(folder, "dist"), `${folder}.usage`];
    rmSync(out, { recursive: true, force: true });
    const started = performance.now();
    execFileSync("time", ["-o", usage, "-f", "%U %S %M", ...command], { cwd: folder });
    const seconds = (performance.now() - started) / 1000;
    const written = readdirSync(out).filter((name) => name.startsWith("page-")).length;
    if (written !== count) throw new Error(`${command[0]} wrote ${written} of ${count} pages`);
    const [user, system, kilobytes] = readFileSync(usage, "utf8").split(" ").map(Number);
    return { seconds, cpuSeconds: user + system, megabytes: kilobytes / 1024 };
  };
}

const rounded = (/** @type {number} */ figure) => Number(figure.toPrecision(3));

/** The least of each figure, which is the one that other work on the machine disturbed least. */
function least(/** @type {Cost[]} */ costs) {
  const of = (/** @type {keyof Cost} */ figure) => rounded(Math.min(...costs.map((cost) => cost[figure])));
  return { seconds: of("seconds"), cpuSeconds: of("cpuSeconds"), megabytes: of("megabytes") };
}

const work = mkdtempSync(join(tmpdir(), "accretion-"));
process.on("exit", () => rmSync(work, { recursive: true }));
const builtIn = readdirSync(new URL("../content", import.meta.url)).filter((name) => name.endsWith(".md"));
const onlyHome = { "content/site.toml": `drop = ${JSON.stringify(builtIn.filter((name) => name !== "index.md"))}` };
const builds = [
  ...[0, 100, 1000].map((count) => prepare(join(work, `${count}`), count, [BUILDER, "build"])),
  prepare(join(work, "alone"), 1000, [BUILDER, "build"], onlyHome),
  prepare(join(work, "hugo"), 1000, HUGO, HUGO_FILES),
];
const rounds = Array.from({ length: ROUNDS }, () => builds.map((build) => build()));
const [defaultSite, hundred, thousand, alone, hugo] = builds.map((_, n) => least(rounds.map((round) => round[n])));

const costs = {
  "default site": defaultSite,
  "default site and 100 pages": hundred,
  "default site and 1,000 pages": thousand,
  "home page and 1,000 pages": alone,
  "Hugo: home page and 1,000 pages": hugo,
};
const ratios = {
  timeFor10TimesThePages: rounded(thousand.seconds / hundred.seconds),
  memoryFor10TimesThePages: rounded(thousand.megabytes / hundred.megabytes),
  speedOverHugo: rounded(hugo.seconds / alone.seconds),
};
const machine = `${cpus()[0].model}, ${availableParallelism()} cores`;
const hugoVersion = execFileSync("hugo", ["version"], { encoding: "utf8" }).split(" ")[1];
mkdirSync(dirname(RESULT), { recursive: true });
writeFileSync(RESULT, `${JSON.stringify({ machine, hugoVersion, rounds: ROUNDS, costs, ratios }, null, 2)}\n`);
console.table(costs);
console.table(ratios);

if (defaultSite.seconds >= 1) throw new Error("the default site must build in under a second");
if (Math.max(ratios.timeFor10TimesThePages, ratios.memoryFor10TimesThePages) > 12) {
  throw new Error("1,000 pages must take at most twelve times the time and memory of 100");
}
