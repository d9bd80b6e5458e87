// What a command costs, and what a running `serve` does. Linux only: it reads /proc.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

export const BUILDER = fileURLToPath(new URL("../../target/release/accretion-site", import.meta.url));

/** @typedef {{ seconds: number, cpuSeconds: number, megabytes: number }} Cost */

export const rounded = (/** @type {number} */ figure) => Number(figure.toPrecision(3));

/** Each site has a cache of its own, which Hugo's would be in too. */
export const cacheOf = (/** @type {string} */ folder) => `${folder}.cache`;
const environment = (/** @type {string} */ folder) => ({ ...process.env, XDG_CACHE_HOME: cacheOf(folder) });

/**
 * @param {string} folder
 * @param {string[]} command
 * @returns {Cost}
 */
export function run(folder, command) {
  const [usage, started] = [`${folder}.usage`, performance.now()];
  execFileSync("time", ["-o", usage, "-f", "%U %S %M", ...command], { cwd: folder, env: environment(folder) });
  const seconds = (performance.now() - started) / 1000;
  const [user, system, kilobytes] = readFileSync(usage, "utf8").split(" ").map(Number);
  return { seconds, cpuSeconds: user + system, megabytes: kilobytes / 1024 };
}

/** The least of each figure, which is the one that other work on the machine disturbed least. */
export function least(/** @type {Cost[]} */ costs) {
  const of = (/** @type {keyof Cost} */ figure) => rounded(Math.min(...costs.map((cost) => cost[figure])));
  return { seconds: of("seconds"), cpuSeconds: of("cpuSeconds"), megabytes: of("megabytes") };
}

/**
 * Runs `serve` for as long as `visit` takes. That is given the address, and a way to cost some work.
 * @template T
 * @param {string} folder
 * @param {(url: string, cost: (work: () => Promise<unknown>) => Promise<Cost>) => Promise<T>} visit
 */
export async function serving(folder, visit) {
  const server = spawn(BUILDER, ["serve", "--port", "0"], { cwd: folder, env: environment(folder), stdio: ["ignore", "pipe", "ignore"] });
  const read = (/** @type {string} */ name) => readFileSync(`/proc/${server.pid}/${name}`, "utf8");
  const cpuSeconds = () => read("stat").split(" ").slice(13, 15).reduce((sum, ticks) => sum + Number(ticks) / 100, 0);
  try {
    const [line] = await once(createInterface(server.stdout), "line");
    return await visit(line.match(/http:\S+/)[0], async (work) => {
      const [started, used] = [performance.now(), cpuSeconds()];
      await work();
      const seconds = (performance.now() - started) / 1000;
      return { seconds, cpuSeconds: cpuSeconds() - used, megabytes: Number(read("status").match(/VmHWM:\s*(\d+)/)?.[1]) / 1024 };
    });
  } finally {
    server.kill();
  }
}
