// Starts the machine's own browsers. CHROMIUM, FIREFOX and WEBKIT name ones that are not on the PATH.

import { existsSync } from "node:fs";
import { delimiter, resolve } from "node:path";
import { chromium } from "playwright-core";

export const SCREENS = {
  phone: { viewport: { width: 390, height: 844 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true },
  laptop: { viewport: { width: 1440, height: 900 } },
};

/** @param {(string | undefined)[]} names */
export function find(...names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const paths = names.flatMap((name) => (name ? folders.map((folder) => resolve(folder, name)) : []));
  const path = paths.find(existsSync);
  if (!path) throw new Error(`${names[1]} is not installed: run \`make tools\``);
  return path;
}

/** This list takes the place of Playwright's, so it begins with those of that one that matter here. */
const UNWANTED_FEATURES = [
  "AvoidUnnecessaryBeforeUnloadCheckSync,DestroyProfileOnBrowserClose,HttpsUpgrades,MediaRouter,PaintHolding",
  "ThirdPartyStoragePartitioning,OptimizationHints,NetworkTimeServiceQuerying,AimEnabled,PreconnectToSearch",
  "WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,InitialWebUI,WebUIReloadButton,PreloadTopChromeWebUI",
];

/** @param {string[]} args */
function chromiumOptions(args = []) {
  return {
    executablePath: find(process.env.CHROMIUM, "chromium", "chromium-browser", "google-chrome"),
    args: [
      "--disable-background-networking",
      "--disable-component-update",
      "--disable-sync",
      "--disable-quic",
      "--no-first-run",
      // Emulating a GPU, and the pages that draw a toolbar nobody sees, are a third of a test's time.
      "--disable-gpu",
      `--disable-features=${UNWANTED_FEATURES}`,
      ...args,
    ],
  };
}

/**
 * A Playwright browser, whose windows are all private.
 * @param {string[]} [args]
 */
export function launchChromium(args) {
  return chromium.launch(chromiumOptions(args));
}

/**
 * A Playwright context that keeps its profile in `folder`, as an ordinary window does.
 * @param {string} folder
 */
export function launchProfile(folder) {
  return chromium.launchPersistentContext(folder, chromiumOptions());
}

/** A Puppeteer browser: Playwright drives only its own patched Firefox. */
export async function launchFirefox() {
  const { default: puppeteer } = await import("puppeteer-core");
  const executablePath = find(process.env.FIREFOX, "firefox-esr", "firefox");
  return puppeteer.launch({ browser: "firefox", executablePath, timeout: 120_000 });
}
