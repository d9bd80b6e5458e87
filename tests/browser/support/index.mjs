// What browser tests share.
//
//   const site = useSite();
//   test("it starts", async (t) => {
//     const page = await site.open(t, "disc/?seed=1", { screen: "phone" });
//     await gameState(page, "ready");
//   });

import assert from "node:assert/strict";
import { after, before } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import axe from "axe-core";
import { SCREENS, launchChromium } from "./browsers.mjs";
import { serve } from "./server.mjs";

export { SCREENS, launchChromium, launchFirefox, launchProfile } from "./browsers.mjs";
export { BUILDER, build, pagesOfSite, siteFolder, withInHead, write } from "./builder.mjs";
export { DIST, FAULTS, NEIGHBOUR, REPOSITORY, serve } from "./server.mjs";

/** Serves dist/ and runs one Chromium for the tests of a file. `hosting` is passed to `serve`. */
export function useSite(hosting) {
  const site = { open };
  before(async () => {
    [site.host, site.browser] = await Promise.all([serve(hosting), launchChromium()]);
    site.url = site.host.url;
  });
  after(async () => {
    await site.browser?.close();
    site.host?.close();
  });

  /**
   * Opens a path, or a whole URL, as a new visitor. The test `t` fails on any console error, page
   * error, or failed or off-origin request in any of that visitor's tabs, unless a pattern in
   * `allow` matches it. `prepare(page)` runs before the page loads. Other options go to
   * Playwright's `newContext`. `page.context().newPage()` opens a second tab. The service worker,
   * which would hide requests from `page.route`, runs only with `serviceWorkers: "allow"`.
   */
  async function open(t, path = "", { screen = "laptop", allow = [], prepare, waitUntil, ...options } = {}) {
    const url = new URL(path, site.url);
    const context = await site.browser.newContext({ serviceWorkers: "block", ...SCREENS[screen], ...options });
    const problems = watch(context, url.origin);
    t.after(async () => {
      const unexpected = problems.filter((problem) => !allow.some((pattern) => pattern.test(problem)));
      await context.close();
      assert.deepEqual(unexpected, []);
    });
    const page = await context.newPage();
    await prepare?.(page);
    await page.goto(url.href, { waitUntil });
    return page;
  }
  return site;
}

function watch(context, origin) {
  const problems = [];
  context.on("weberror", (error) => problems.push(`page error: ${error.error()}`));
  context.on("console", (message) => {
    if (message.type() === "error") problems.push(`console error: ${message.text()}`);
  });
  context.on("request", (request) => {
    if (new URL(request.url()).origin !== origin) problems.push(`off origin: ${request.url()}`);
  });
  context.on("requestfailed", (request) => {
    const cause = request.failure().errorText;
    // Leaving a page aborts whatever it was still fetching.
    if (cause !== "net::ERR_ABORTED") problems.push(`${cause}: ${request.url()}`);
  });
  context.on("response", (response) => {
    if (response.status() >= 400) problems.push(`status ${response.status()}: ${response.url()}`);
  });
  return problems;
}

/** Waits until the page's game is in one of these states. */
export function gameState(page, ...states) {
  const selector = states.map((state) => `[data-game][data-state="${state}"]`).join();
  return page.waitForSelector(selector, { state: "attached" });
}

/** Waits until `holds`, which may be async, gives something true. */
export async function until(holds) {
  for (const deadline = Date.now() + 30_000; !(await holds()); await sleep(25)) {
    assert.ok(Date.now() < deadline, `this never came true: ${holds}`);
  }
}

/** Fails the first request that matches. The route stays, so interception never changes under a later one. */
export function failOnce(page, pattern) {
  let tries = 0;
  return page.route(pattern, (route) => (tries++ === 0 ? route.abort() : route.fallback()));
}

/** Fails if axe-core finds anything on the page as it now is. */
export async function assertAccessible(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run({ preload: false }));
  const found = violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}`));
  assert.deepEqual(found, []);
}
