// The cost of a step for a scene, beside that for ten of it side by side in one wide well.

import { readFileSync } from "node:fs";
import load from "./solver.mjs";

const COPIES = 10;
const ROUNDS = 5;
const STEPS = 600;

/** @type {import("./solver.mjs").Scene} */
const one = JSON.parse(readFileSync(process.argv[2], "utf8"));
const copies = Array.from({ length: COPIES }, (_, copy) =>
  one.bodies.map((body) => ({ ...body, x: body.x + copy * one.width })),
);
const ten = { ...one, width: COPIES * one.width, bodies: copies.flat() };
const create = await load();

/**
 * Microseconds for the median step, and for the mean, which takes in the pile's collapse.
 * @param {import("./solver.mjs").Scene} scene
 */
function time(scene) {
  const world = create(scene);
  const steps = Array.from({ length: STEPS }, () => {
    const start = performance.now();
    world.step();
    return 1000 * (performance.now() - start);
  });
  world.free();
  return { median: steps.sort((a, b) => a - b)[STEPS / 2], mean: steps.reduce((a, b) => a + b) / STEPS };
}

const rounds = Array.from({ length: ROUNDS }, () => [time(one), time(ten)]);
for (const kind of /** @type {const} */ (["median", "mean"])) {
  const [few, many] = [0, 1].map((scene) => Math.min(...rounds.map((round) => round[scene][kind])));
  console.log(
    `${kind} step: ${few.toFixed(0)} µs for ${one.bodies.length} bodies,`,
    `${many.toFixed(0)} µs for ${ten.bodies.length}: ${(many / few).toFixed(1)}x`,
  );
}
