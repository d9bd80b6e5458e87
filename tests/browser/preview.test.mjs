// `accretion-site serve`, with a browser open on it.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { test } from "node:test";
import { BUILDER, gameState, siteFolder, useSite, write } from "./support/index.mjs";

const site = useSite();
const notes = (body) => ({ "content/notes.md": `+++\ntitle = "Notes"\n+++\n${body}` });

async function preview(t, files, path, options) {
  const folder = siteFolder(t, files);
  const server = spawn(BUILDER, ["serve", "--port", "0"], { cwd: folder, stdio: ["ignore", "pipe", "ignore"] });
  t.after(() => server.kill());
  const [url] = String(await once(server.stdout, "data")).match(/http:\S+/);
  return { folder, page: await site.open(t, url + path, options) };
}

test("an edit reloads the page, and a mistake shows over the last good one", async (t) => {
  const { folder, page } = await preview(t, notes("First"), "notes/");
  write(folder, notes("Second"));
  await page.getByText("Second").waitFor();

  write(folder, notes("Third [link](%3Cgone%3E)"));
  await page.getByRole("alert").getByText(/content\/notes\.md:4.*`<gone>`/).waitFor();
  assert.ok(await page.getByText("Second").isVisible());

  write(folder, notes("Fourth"));
  await page.getByText("Fourth").waitFor();
  assert.equal(await page.getByRole("alert").count(), 0);
});

test("a site that is broken from the start appears once it is mended", async (t) => {
  const { folder, page } = await preview(t, { "content/site.toml": "skyseed = 2" }, "", { allow: [/503/] });
  assert.match(await page.getByRole("alert").innerText(), /did you mean `sky_seed`/);
  write(folder, { "content/site.toml": "sky_seed = 2" });
  await gameState(page, "ready", "playing");
});

test("a preview keeps nothing for offline use", async (t) => {
  const { page } = await preview(t, {}, "", { serviceWorkers: "allow" });
  await page.evaluate(() => navigator.serviceWorker.ready);
  assert.deepEqual(await page.evaluate(() => caches.keys()), []);
});
