// A site in a made-up language that has no Latin letter and no Western digit, and a reader that
// notes any of those that a page shows or says. Whatever it notes, no translator can reach.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { REPOSITORY } from "./server.mjs";

const BODIES = ["moon", "mercury", "mars", "venus", "earth", "neptune", "uranus", "saturn", "jupiter", "sun"];

/** What a translator leaves alone: an escape, a gap, a name in braces and a plural's kinds. */
const SYNTAX = /\\u\w{4}|\\.|%\d|{\w+}|[{|]\w+:/;

/** Letters become Cyrillic and digits Bengali. */
function foreign(text) {
  const letter = (it) => String.fromCharCode(/\d/.test(it) ? 0x9e6 + Number(it) : 0x430 + parseInt(it, 36) - 10);
  return text.replace(new RegExp(`(${SYNTAX.source})|[A-Za-z\\d]`, "g"), (it, kept) => kept ?? letter(it));
}

/** Every text in some TOML, but for those that only programs read. */
function translated(toml) {
  const texts = /^#.*|(\b(?:template|id|query|language|broken_links) = )?"(?:\\.|[^"\\])*"/gm;
  return toml.replace(texts, (text, key) => (key || text.startsWith("#") ? text : foreign(text)));
}

/** The files of a site that has all of content/'s words translated, and its own bodies. */
export function foreignSite() {
  const read = (name) => readFileSync(join(REPOSITORY, "content", name), "utf8");
  const bodies = BODIES.map((key) => `${key} = { name = "${foreign(key)}", plural = "${foreign(key)}ы", picture = "own.svg" }`);
  const files = {
    "content/site.toml": translated(read("site.toml"))
      .replace(/^language = .*/m, 'language = "bn"')
      .replace("drop = []", 'drop = ["how-it-is-built"]')
      .replace("[bodies]", `[bodies]\n${bodies.join("\n")}`),
    "templates/assets/own.svg": '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1"><path fill="#f09" d="M0 0h1v1H0z"/></svg>',
    "content/log/index.md": "# Лог",
    "content/log/post.md": "---\ndate: 2026-03-02\ntitle: Пост\ntags: [Тег]\n---\n> [!NOTE]\n> Раз\n\n- [x] Два\n\n{{ play(puzzle=1) }}",
  };
  for (const name of ["index.md", "devastation.md", "disc.md", "404.md"]) {
    files[`content/${name}`] = `+++${translated(read(name).split(/^\+\+\+/m)[1])}+++\nТекст\n`;
  }
  return files;
}

/** Runs in the page. `untranslated()` then lists all that has been there, even for a moment. */
export function watchWords() {
  const ATTRIBUTES = /^(title|alt|placeholder|aria-(label|valuetext|description)|data-(say-.*|name|called|countdown|rank|.*-label))$/;
  // A seed is a name, and must be typed into an address as it is.
  const EXEMPT = "script, style, noscript, [data-seed]";
  const found = new Set();
  const note = (text, where) => {
    const rest = text.replace(/(http:\/\/)?127\.0\.0\.1\S*|%\d|[{|]\w+:/g, "");
    if (/[A-Za-z\d]/.test(rest)) found.add(`${text.trim().replace(/\d+/g, "0").slice(0, 60)} in ${where}`);
  };
  const tag = (element) => element?.cloneNode().outerHTML.slice(0, 80);
  const read = (node) => {
    if (node.nodeType === Node.TEXT_NODE) {
      if (node.parentElement && !node.parentElement.closest(EXEMPT)) note(node.data, tag(node.parentElement));
      return;
    }
    for (const { name, value } of node.attributes ?? []) if (ATTRIBUTES.test(name)) note(value, name);
    if (node.matches?.("noscript")) note(node.textContent.replace(/<.*?>/g, ""), "noscript");
    if (node.matches?.("textarea, input:not([type])")) note(node.value, tag(node));
    (node.content?.childNodes ?? node.childNodes).forEach(read);
  };
  const observer = new MutationObserver((changes) => changes.forEach(readChange));
  const readChange = ({ addedNodes, target, attributeName }) => {
    for (const node of addedNodes) {
      if (node.nodeType !== Node.TEXT_NODE) read(node);
      else if (!target.closest?.(EXEMPT)) note(node.data, tag(target));
    }
    if (attributeName && ATTRIBUTES.test(attributeName)) note(target.getAttribute(attributeName) ?? "", attributeName);
  };
  addEventListener("DOMContentLoaded", () => observer.observe(document.body, { subtree: true, childList: true, attributes: true }));

  const { fillText } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.fillText = function (text, ...rest) {
    if (text !== document.querySelector("[data-seed]")?.textContent) note(text, "a canvas");
    fillText.call(this, text, ...rest);
  };

  window.untranslated = () => {
    observer.takeRecords().forEach(readChange);
    read(document.documentElement);
    for (const { text } of window.sheets ?? []) note(text, "a share sheet");
    // The 404 page's numerals are a picture.
    for (const element of document.querySelectorAll("body *:not(svg *, .numerals *)")) {
      for (const part of ["::before", "::after"]) {
        note(getComputedStyle(element, part).content.replace(/^(none|normal)$|\\a|counter\(\w+, digits\)/g, ""), tag(element) + part);
      }
    }
    return [...found];
  };
}

/** The bodies on a page: how many show the site's picture, and the classes of any that do not. */
export function portraits(page) {
  const selector = `:is(${BODIES.map((key) => `.${key}`)}):not(.turning, .asteroid, .ice, .lava, .comet, .boss)`;
  return page.$$eval(selector, (all) => {
    const painted = all.filter((it) => !/^url\(.*own\./.test(getComputedStyle(it, "::before").backgroundImage));
    return { pictured: all.length - painted.length, painted: painted.map((it) => it.className) };
  });
}
