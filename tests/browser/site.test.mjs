// What must hold of the site as a whole.

import { test } from "node:test";
import { gameState, useSite } from "./support/index.mjs";

const site = useSite();

test("the game starts under a sub-path", async (t) => {
  await gameState(await site.open(t), "ready", "playing");
});
