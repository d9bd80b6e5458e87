// A plain static host, as a deployed site would meet: it knows nothing of the builder.

import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";

export const REPOSITORY = fileURLToPath(new URL("../../..", import.meta.url));
export const DIST = process.env.DIST ?? join(REPOSITORY, "dist");

const SUB_PATH = "/some/where/";

/** The same folder is served here too, as a second site on the same origin. */
export const NEIGHBOUR = "/next/door/";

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
 * The ways in which a host that can be reached still fails to deliver a file.
 * @type {Record<string, (response: import("node:http").ServerResponse, body: Buffer) => void>}
 */
export const FAULTS = {
  stalls: () => {},
  "stalls halfway": (response, body) => response.write(half(body)),
  "answers 503": (response) => response.writeHead(503).end("<h1>Try later</h1>"),
  "hangs up halfway": (response, body) => response.write(half(body), () => response.destroy()),
  "sends only half": (response, body) => response.end(half(body)),
};

/** @param {Buffer} body */
const half = (body) => body.subarray(0, body.length / 2);

/**
 * Serves a folder under a sub-path on a free port. `types` overrides MIME types by extension, and
 * `headers` go on every file. Setting the result's `folder` deploys another; setting `down` makes
 * the host unreachable; `fault(path)` may name one of `FAULTS`; `requests` lists the paths asked for.
 */
export async function serve({ folder = DIST, types = {}, headers = {} } = {}) {
  const fault = /** @type {(path: string) => string | false} */ (() => false);
  const host = { folder, down: false, fault, requests: /** @type {string[]} */ ([]) };
  const server = createServer(async (request, response) => {
    if (host.down) return request.socket.destroy();
    const { pathname } = new URL(request.url ?? "", "http://localhost");
    const root = [SUB_PATH, NEIGHBOUR].find((root) => pathname.startsWith(root));
    const path = decodeURIComponent(pathname.slice(root?.length)).replace(/(^|\/)$/, "$1index.html");
    host.requests.push(path);
    /** @param {string} file */
    const read = (file) => readFile(join(host.folder, file)).catch(() => null);
    const body = root && (await read(path));
    if (body) {
      const type = { ...TYPES, ...types }[extname(path)] ?? "application/octet-stream";
      for (const [name, value] of Object.entries({ "content-type": type, ...headers })) response.setHeader(name, value);
      const fault = host.fault(path);
      if (fault) FAULTS[fault](response, body);
      else response.end(body);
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
