// The nginx recipe in docs/deploying.md, as it is written there.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { chmodSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { REPOSITORY, build, gameState, serve, until, useSite, write } from "../browser/support/index.mjs";

const site = useSite();

async function startNginx(t) {
  const placeholder = await serve();
  const { origin, host } = new URL(placeholder.url);
  placeholder.close();

  const root = build(t, {}, "--base-url", origin);
  const prefix = dirname(root);
  // Started by root, nginx reads files as another user.
  chmodSync(prefix, 0o755);
  const recipe = readFileSync(join(REPOSITORY, "docs/deploying.md"), "utf8").match(/```nginx\n([^`]+)/)[1];
  const server = recipe.replace("listen 80", `listen ${host}`).replace("/var/www/accretion", root);
  const scratch = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map((use) => `${use}_temp_path ${use};`);
  const http = `include /etc/nginx/mime.types; access_log off; ${scratch.join(" ")} ${server}`;
  write(prefix, { "nginx.conf": `daemon off; pid nginx.pid; events {} http { ${http} }` });

  const nginx = spawn("nginx", ["-p", prefix, "-c", "nginx.conf", "-e", "stderr"], { stdio: "inherit" });
  await once(nginx, "spawn");
  t.after(() => nginx.kill());
  await until(() => fetch(origin).catch(() => false));
  return origin;
}

test("nginx serves the site compressed, with long caching for assets only", async (t) => {
  const origin = await startNginx(t);
  const page = await site.open(t, `${origin}/no/such/page`, { allow: [/404/] });
  await page.getByRole("link").click();
  await gameState(page, "ready", "playing");

  const headers = async (path) => {
    const { headers } = await fetch(new URL(path, origin));
    return ["content-type", "content-encoding", "cache-control"].map((name) => headers.get(name));
  };
  const wasm = await page.evaluate(() => performance.getEntriesByType("resource").find(({ name }) => name.endsWith(".wasm")).name);
  assert.deepEqual(await headers(wasm), ["application/wasm", "gzip", "public, max-age=31536000, immutable"]);
  assert.deepEqual(await headers("how-it-is-built"), ["text/html", "gzip", "no-cache"]);
  assert.deepEqual((await headers("sw.js")).slice(1), ["gzip", "no-cache"]);
  assert.equal((await fetch(`${origin}/.accretion-site.json`)).status, 404);
});
