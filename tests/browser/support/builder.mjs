// Site folders of a test's own, for the builder that `make` leaves.

import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { DIST, REPOSITORY } from "./server.mjs";

export const BUILDER = join(REPOSITORY, "target/release/accretion-site");

/** The path of every page in dist/, as a link from the site's root. */
export function pagesOfSite() {
  const pages = readdirSync(DIST, { recursive: true }).filter((path) => path.endsWith(".html"));
  return pages.map((path) => path.replace(/index\.html$/, "")).sort();
}

/** Writes `files`, an object of texts by path, into a folder. */
export function write(folder, files) {
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
}

/** A folder with these files, which lasts as long as the test `t`. */
export function siteFolder(t, files = {}) {
  const folder = mkdtempSync(join(tmpdir(), "accretion-"));
  t.after(() => rmSync(folder, { recursive: true }));
  write(folder, files);
  return folder;
}

/** Builds a site from these files, and returns the folder that it is in. */
export function build(t, files, ...options) {
  const folder = siteFolder(t, files);
  execFileSync(BUILDER, ["build", ...options], { cwd: folder });
  return join(folder, "dist");
}

/** The file that adds this markup to the head of every page of a site. */
export function withInHead(markup) {
  const path = "templates/partials/head.html";
  return { [path]: readFileSync(join(REPOSITORY, path), "utf8") + markup };
}
