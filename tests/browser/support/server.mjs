// A plain static host, as a deployed site would meet: it knows nothing of the builder.

import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";

export const REPOSITORY = fileURLToPath(new URL("../../..", import.meta.url));
export const DIST = process.env.DIST ?? join(REPOSITORY, "dist");

const SUB_PATH = "/some/where/";
const TYPES = {
  ".css": "text/css",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
};

/**
 * Serves a folder under a sub-path on a free port. `types` overrides MIME types by extension, and
 * `headers` go on every file. Setting the result's `folder` deploys another; setting `down` makes
 * the host unreachable; `requests` lists the paths asked for.
 */
export async function serve({ folder = DIST, types = {}, headers = {} } = {}) {
  const host = { folder, down: false, requests: /** @type {string[]} */ ([]) };
  const server = createServer(async (request, response) => {
    if (host.down) return request.socket.destroy();
    const { pathname } = new URL(request.url ?? "", "http://localhost");
    const path = decodeURIComponent(pathname.slice(SUB_PATH.length)).replace(/(^|\/)$/, "$1index.html");
    host.requests.push(path);
    /** @param {string} file */
    const read = (file) => readFile(join(host.folder, file)).catch(() => null);
    const body = pathname.startsWith(SUB_PATH) && (await read(path));
    if (body) {
      const type = { ...TYPES, ...types }[extname(path)] ?? "application/octet-stream";
      response.writeHead(200, { "content-type": type, ...headers }).end(body);
    } else {
      // Never cached, so that `requests` shows every attempt at a missing file.
      response.writeHead(404, { "content-type": TYPES[".html"], "cache-control": "no-store" }).end(await read("404.html"));
    }
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  const close = () => {
    server.close();
    server.closeAllConnections();
  };
  return Object.assign(host, { url: `http://127.0.0.1:${port}${SUB_PATH}`, close });
}
