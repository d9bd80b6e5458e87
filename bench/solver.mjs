// Our solver for the benchmarks: the wasm that `make` builds with the flags the site ships.
import { readFile } from "node:fs/promises";

const WASM = new URL(
  "../target/wasm/wasm32-unknown-unknown/release/examples/solver_bench.wasm",
  import.meta.url,
);

/** The peers' friction, which is a little less than the game's. */
const FRICTION = 0.4;

/** @typedef {{ width: number, height: number, gravity: number, bodies: { x: number, y: number, r: number }[] }} Scene */

export default async function load() {
  const module = await WebAssembly.compile(await readFile(WASM));
  // The crate's browser bindings are linked in, but nothing here calls them.
  /** @type {Record<string, Record<string, () => never>>} */
  const imports = {};
  for (const { module: from, name } of WebAssembly.Module.imports(module)) {
    (imports[from] ??= {})[name] = () => {
      throw new Error(`the solver called ${name}`);
    };
  }
  const instance = await WebAssembly.instantiate(module, imports);
  const solver = /** @type {Record<string, (...values: number[]) => number>} */ (instance.exports);

  return (/** @type {Scene} */ scene) => {
    const world = solver.create(scene.width, scene.height, scene.gravity, FRICTION);
    for (const { x, y, r } of scene.bodies) solver.add(world, x, y, r);
    return {
      step: () => solver.step(world),
      positions: () => scene.bodies.map((_, i) => ({ x: solver.x_of(world, i), y: solver.y_of(world, i) })),
      free: () => solver.destroy(world),
    };
  };
}
