// A bad network, between a browser and a server of the test's own. Only WebSockets suffer it.

import { once } from "node:events";
import { connect, createServer } from "node:net";

/**
 * Stands on a free loopback port before the server at `url`. `delay` is added each way, with up to
 * `jitter` more, in milliseconds; both can be changed on the result. `cut()` breaks every WebSocket,
 * `stall()` leaves them open and silent, and new ones fail while `down` is set. They go to the server
 * at `sockets`, if that is another.
 * @param {string} url
 */
export async function proxy(url, { delay = 0, jitter = 0, sockets = url } = {}) {
  const target = new URL(url);
  const network = { delay, jitter, down: false };
  /** @type {Set<import("node:net").Socket>} */
  const ends = new Set();
  /** @type {Set<{ stalled: boolean, close: () => void }>} */
  const webSockets = new Set();
  let seed = 1;
  const random = () => (seed = (seed * 48271) % 0x7fffffff) / 0x7fffffff;

  const server = createServer({ noDelay: true }, async (near) => {
    const track = (/** @type {import("node:net").Socket} */ end) => ends.add(end.on("error", () => {}).on("close", () => ends.delete(end)));
    track(near);
    const request = await new Promise((resolve) => near.once("data", resolve));
    const isWebSocket = /^upgrade: websocket/im.test(request.toString());
    if (isWebSocket && network.down) return near.destroy();
    const far = connect({ host: "127.0.0.1", port: Number(new URL(isWebSocket ? sockets : url).port), noDelay: true });
    track(far);
    const link = { stalled: false, close: () => [near, far].forEach((end) => end.destroy()) };
    if (isWebSocket) webSockets.add(link);
    far.write(request);
    for (const [from, to] of [[near, far], [far, near]]) {
      // TCP keeps its order, so what is late holds up all that follows it.
      let passed = Promise.resolve();
      const pass = (/** @type {() => unknown} */ act) => {
        const wait = isWebSocket ? network.delay + network.jitter * random() : 0;
        const due = wait && new Promise((resolve) => setTimeout(resolve, wait));
        passed = Promise.all([passed, due]).then(() => void (link.stalled || act()));
      };
      from.on("data", (bytes) => pass(() => to.write(bytes)));
      from.on("close", () => pass(() => to.end()));
    }
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());

  return Object.assign(network, {
    url: `http://127.0.0.1:${port}${target.pathname}`,
    cut: () => webSockets.forEach((link) => link.close()),
    stall: () => webSockets.forEach((link) => (link.stalled = true)),
    close() {
      server.close();
      ends.forEach((end) => end.destroy());
    },
  });
}
