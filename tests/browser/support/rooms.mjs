// Playing together in a test. The server keeps real time, so wait for conditions, never for a time.
//
//   const rooms = useRooms();
//   test("two meet", async (t) => {
//     const network = await rooms.proxy(t, { delay: 75, jitter: 15 });
//     const ann = await rooms.join(t, "?room=meeting", { name: "Ann" });
//     const bob = await rooms.join(t, "?room=meeting", { name: "Bob", network, screen: "phone" });
//     await begin(ann, bob);
//   });

import { spawn } from "node:child_process";
import { once } from "node:events";
import { after, before } from "node:test";
import { BUILDER, REPOSITORY, useSite } from "./index.mjs";
import { proxy } from "./proxy.mjs";

/** Runs `accretion-site serve` on a free port, or another server that prints its address. */
export async function startServer(program = BUILDER, args = ["serve", "--port", "0"]) {
  const child = spawn(program, args, { cwd: REPOSITORY, stdio: ["ignore", "pipe", "ignore"] });
  const failed = once(child, "exit").then(([code]) => Promise.reject(new Error(`serve exited with ${code}`)));
  const [welcome] = await Promise.race([once(child.stdout, "data"), failed]);
  return { url: String(welcome).match(/http:\S+\//)[0], close: () => child.kill("SIGKILL") };
}

/** One server and one browser for the tests of a file. `site` is dist/, which has no server. */
export function useRooms() {
  const site = useSite();
  const rooms = {
    site,
    url: "",

    /** A network for some of the test's players. See `proxy`. */
    async proxy(t, options) {
      const network = await proxy(rooms.url, options);
      // After the pages, whose hooks are yet to be added, so that none sees it go.
      t.signal.addEventListener("abort", network.close);
      return network;
    },

    /** As `site.open`, on the server, through `network` if there is one. */
    open(t, path, { network, allow = [], ...options } = {}) {
      const excused = network ? [/WebSocket connection to/, ...allow] : allow;
      return site.open(t, new URL(path, network?.url ?? rooms.url).href, { allow: excused, ...options });
    },

    /** The same, once the room has let them in and knows their `name`. */
    async join(t, path, { name, ...options } = {}) {
      const page = await rooms.open(t, path, options);
      await page.waitForSelector("[data-player][data-you]", { state: "attached" });
      if (name) {
        await page.fill("[data-own-name]", name);
        await page.locator("[data-you]", { hasText: name }).waitFor({ state: "attached" });
      }
      return page;
    },
  };
  let server;
  before(async () => ({ url: rooms.url } = server = await startServer()));
  after(() => server?.close());
  return rooms;
}

/** Waits for one of gathering, countdown, playing and result. */
export function stage(page, ...stages) {
  return page.waitForSelector(stages.map((name) => `.room[data-stage="${name}"]`).join(), { state: "attached" });
}

/** Waits for the page to have this trouble with its connection, or "" for none. */
export function trouble(page, name) {
  return page.waitForSelector(`.room[data-trouble="${name}"]`, { state: "attached" });
}

/** Everyone presses Ready, and the countdown runs out. */
export async function begin(...pages) {
  for (const page of pages) await page.click("[data-action=ready]");
  await Promise.all(pages.map((page) => stage(page, "playing")));
}

/** The names of the people in the room, as the card lists them. */
export const players = (page) => page.locator("[data-player] [data-row-name]").allTextContents();
