// WebKit, the engine of Safari and of every browser on an iPhone. Playwright drives only its own
// patched build, so this speaks WebDriver to the machine's WebKitGTK, on a screen of its own.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { after, before } from "node:test";
import { find } from "./browsers.mjs";
import { until } from "./index.mjs";

/** WebDriver's names for keys that type nothing. */
export const KEYS = { left: "\uE012" };

async function freePort() {
  const server = createServer();
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** Runs one WebKit window for the tests of a file. */
export function useWebKit() {
  let driver, address;

  async function send(path, body, method = "POST") {
    const response = await fetch(address + path, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit, ${path}: ${value.error}: ${value.message}`);
    return value;
  }

  before(async () => {
    const port = await freePort();
    const command = ["--auto-servernum", "--server-args=-screen 0 1440x1000x24", find(process.env.WEBKIT, "WebKitWebDriver"), `--port=${port}`];
    // With no GPU, compositing would leave less than a frame a second.
    const env = { ...process.env, WEBKIT_DISABLE_COMPOSITING_MODE: "1" };
    // In a process group of its own, so that the screen and the browser end with it.
    driver = spawn(find(undefined, "xvfb-run"), command, { env, detached: true, stdio: "ignore" });
    address = `http://127.0.0.1:${port}`;
    await until(() => send("/status", undefined, "GET").catch(() => false));
    address += `/session/${(await send("/session", { capabilities: {} })).sessionId}`;
    await send("/window/rect", { x: 0, y: 0, width: 1200, height: 900 });
  });
  after(() => driver && process.kill(-driver.pid));

  const act = (source) => send("/actions", { actions: [source] });
  const page = {
    goto: (url) => send("/url", { url }),
    reload: () => send("/refresh", {}),
    evaluate: (script, ...args) => send("/execute/sync", { script: `return (${script})(...arguments)`, args }),
    count: (selector) => page.evaluate((selector) => document.querySelectorAll(selector).length, selector),
    text: (selector) => page.evaluate((selector) => document.querySelector(selector).textContent, selector),
    box: (selector) => page.evaluate((selector) => document.querySelector(selector).getBoundingClientRect().toJSON(), selector),
    waitFor: (selector) => until(() => page.count(selector)),
    keyDown: (value) => act({ type: "key", id: "keys", actions: [{ type: "keyDown", value }] }),
    keyUp: (value) => act({ type: "key", id: "keys", actions: [{ type: "keyUp", value }] }),
    async press(value) {
      await page.keyDown(value);
      await page.keyUp(value);
    },
    /** Clicks with the mouse, this share of the way across an element. */
    async click(selector, across = 0.5) {
      await page.evaluate((selector) => document.querySelector(selector).scrollIntoView({ block: "nearest", behavior: "instant" }), selector);
      const { x, y, width, height } = await page.box(selector);
      const move = { type: "pointerMove", x: Math.round(x + across * width), y: Math.round(y + height / 2) };
      await act({ type: "pointer", id: "mouse", actions: [move, { type: "pointerDown", button: 0 }, { type: "pointerUp", button: 0 }] });
    },
    screenshot: async () => Buffer.from(await send("/screenshot", undefined, "GET"), "base64"),
  };
  return page;
}
