// How many times as fast as each peer our solver was, from a result of peers/bench.mjs.

import { readFileSync } from "node:fs";

/** @type {{ results: { scene: string, engine: string, mode: string, micros: number }[] }} */
const { results } = JSON.parse(readFileSync(process.argv[2], "utf8"));

/** @type {Record<string, Record<string, number>>} */
const ratios = {};
for (const ours of results.filter(({ engine, scene }) => engine === "ours" && scene !== "drop")) {
  for (const peer of results.filter(({ engine, scene }) => engine !== "ours" && scene === ours.scene)) {
    (ratios[`${peer.engine} ${peer.mode}`] ??= {})[ours.scene] = Number((peer.micros / ours.micros).toFixed(1));
  }
}
console.table(ratios);
