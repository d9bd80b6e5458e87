// Games of the merge game to start from, for the tests and the benchmark of a frame.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { REPOSITORY } from "./server.mjs";

/** @param {string} name */
export const fixture = (name) => readFileSync(join(REPOSITORY, "tests/fixtures/accretion", name), "utf8").trim();

/**
 * The save of a game that holds only these bodies.
 * @param {number[][]} bodies Each `[tier, x, y]`.
 */
export function scene(...bodies) {
  const command = ["run", "--quiet", "--locked", "-p", "accretion-game", "--example", "accretion_scene"];
  return execFileSync("cargo", [...command, ...bodies.flat().map(String)], { cwd: REPOSITORY, encoding: "utf8" }).trim();
}

/**
 * Two of a tier, side by side on the floor.
 * @param {number} tier
 * @param {number} radius
 */
export const twins = (tier, radius) => [[tier, 600 - radius, 1650 - radius], [tier, 600 + radius, 1650 - radius]];

/** Bodies in mid-air that merge five times running, from two Moons to Neptune. */
export const FIVE_LINKS = [[0, 570, 900], [0, 630, 900], [1, 600, 813], [2, 718, 856], [3, 659, 706], [4, 846, 750]];
