// The sites that the builder is timed on, and what makes Hugo do the same work.

import { closeSync, mkdirSync, openSync, readdirSync, writeFileSync, writeSync } from "node:fs";
import { randomBytes } from "node:crypto";
import { dirname, join } from "node:path";

/** @typedef {Record<string, string>} Files Texts by path. */

const WORDS = `dust gathers into grains and grains into pebbles that drift through the gas until some
  eddy holds enough of them to fall together under their own weight as a small cold world`.split(/\s+/);

/** @type {Record<string, (a: string, b: string, n: number) => string>} */
const CODE = {
  rust: (a, b, n) => `let ${a}_at = ${b}_of(&bodies[${n}], "${a}") * 0.5; // ${b}`,
  js: (a, b, n) => `const ${a}At = await ${b}Of(bodies[${n}], "${a}"); // ${b}`,
  python: (a, b, n) => `${a}_at = [${b}_of(it, "${a}") for it in range(${n})]  # ${b}`,
};

/**
 * Each has a date, two tags and about 700 words, with a list, a table, ten lines of code and links.
 * @param {number} count
 * @returns {Files}
 */
export function posts(count) {
  let state = 1;
  const below = (/** @type {number} */ limit) => (state = (state * 48271) % 2147483647) % limit;
  const words = (/** @type {number} */ length) => Array.from({ length }, () => WORDS[below(WORDS.length)]).join(" ");
  const paragraph = () => `${words(30)} *${words(2)}* ${words(20)} [${words(2)}](../post-${below(count)}/) ${words(20)}.`;
  const section = (/** @type {string} */ ending) => `## ${words(3)}\n\n${paragraph()}\n\n${paragraph()}\n\n${ending}\n`;
  const lines = (/** @type {number} */ length, /** @type {() => string} */ line) => Array.from({ length }, line).join("\n");
  const post = (/** @type {number} */ n) => {
    const date = new Date(Date.UTC(2015, 0, 1, 6 * n)).toISOString();
    const language = Object.keys(CODE)[n % 3];
    return [
      `---\ntitle: ${words(4)}\ndate: ${date}\nauthor: ${words(2)}\ntags: [${words(1)}, ${words(1)}]\n---\n`,
      section(lines(4, () => `- ${words(6)}`)),
      section(`| Name | Mass |\n|---|---|\n${lines(4, () => `| ${words(2)} | ${below(1000)} |`)}`),
      section(`\`\`\`${language}\n${lines(10, () => CODE[language](words(1), words(1), below(100)))}\n\`\`\``),
      section(`> ${words(25)}`),
    ].join("\n");
  };
  return Object.fromEntries(Array.from({ length: count }, (_, n) => [`content/posts/post-${n}.md`, post(n)]));
}

/** Pages that all ask for a place in the navigation. */
export function listedPages(/** @type {number} */ count) {
  const page = (/** @type {number} */ n) => `+++\ntitle = "Page ${n}"\nnav = ${n}\n+++\n${WORDS.join(" ")}\n`;
  return Object.fromEntries(Array.from({ length: count }, (_, n) => [`content/page-${n}.md`, page(n)]));
}

const builtIn = readdirSync(new URL("../../content", import.meta.url)).filter((name) => name.endsWith(".md"));

/** Leaves out the built-in pages, whose fixed cost would hide how the rest grows. */
export const ONLY_HOME = { "content/site.toml": `drop = ${JSON.stringify(builtIn.filter((name) => name !== "index.md"))}` };

/** The same pages, lists and feeds as the builder's, in less markup. Code is coloured by classes. */
export const FOR_HUGO = {
  "hugo.toml": `baseURL = "https://example.org/"
title = "Accretion"
summaryLength = 35
taxonomies.tag = "tags"
pagination = { pagerSize = 10, disableAliases = true }
outputs = { home = ["html", "rss"], section = ["html", "rss"], taxonomy = ["html"], term = ["html"] }
services.rss.limit = 20
markup.highlight.noClasses = false`,
  "layouts/baseof.html": `<!doctype html>
<html lang="en"><head><meta charset="utf-8"><title>{{ .Title }} · {{ site.Title }}</title>
<link rel="canonical" href="{{ .Permalink }}"></head>
<body><header><a href="{{ site.Home.RelPermalink }}">{{ site.Title }}</a></header>
<main><h1>{{ .Title }}</h1>{{ block "main" . }}{{ end }}</main></body></html>`,
  "layouts/home.html": `{{ define "main" }}Home{{ end }}`,
  "layouts/page.html": `{{ define "main" }}<p>{{ .Date.Format "2 January 2006" }} {{ .Params.author }} {{ .ReadingTime }}</p>
{{ .TableOfContents }}{{ .Content }}
{{ range .GetTerms "tags" }}<a href="{{ .RelPermalink }}">{{ .LinkTitle }}</a>{{ end }}
{{ with .PrevInSection }}<a href="{{ .RelPermalink }}">{{ .Title }}</a>{{ end }}
{{ with .NextInSection }}<a href="{{ .RelPermalink }}">{{ .Title }}</a>{{ end }}{{ end }}`,
  "layouts/list.html": `{{ define "main" }}{{ range .Paginator.Pages }}<h2><a href="{{ .RelPermalink }}">{{ .Title }}</a></h2>
<p>{{ .Date.Format "2 January 2006" }} {{ .ReadingTime }}</p>{{ .Summary }}{{ end }}
{{ with .Paginator.Prev }}<a href="{{ .URL }}">Newer</a>{{ end }}{{ with .Paginator.Next }}<a href="{{ .URL }}">Older</a>{{ end }}{{ end }}`,
  "layouts/taxonomy.html": `{{ define "main" }}{{ range .Pages }}<a href="{{ .RelPermalink }}">{{ .Title }}</a>{{ end }}{{ end }}`,
};

/**
 * @param {string} folder
 * @param {Files} files
 */
export function write(folder, files) {
  mkdirSync(folder, { recursive: true });
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
  return folder;
}

/** 2 GiB: 256 photos of 4 MiB among the posts, and a film of 1 GiB in static/. */
export function writeMedia(/** @type {string} */ folder) {
  const block = randomBytes(4 << 20);
  for (let n = 0; n < 256; n++) writeFileSync(join(folder, `content/posts/photo-${n}.jpg`), block);
  mkdirSync(join(folder, "static"));
  const film = openSync(join(folder, "static/film.mp4"), "w");
  for (let n = 0; n < 256; n++) writeSync(film, block);
  closeSync(film);
}
