// The opening of each region, by finger.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { Site } from "./site.js";

const site = await new Site().start();
after(() => site.stop());

const mostMemory = 256 * 2 ** 20;

/** Holds the stick forward, at its rim, until that event. */
async function runsUntil(player, event) {
  await player.passes(0.5);
  await player.touches("touchStart", [0, 80, 500]);
  await player.touches("touchMove", [0, 80, 440]);
  await player.hears(event);
  await player.touches("touchEnd");
}

test("the stick takes Hoppy from the Hatch to the village, and that is saved", async (t) => {
  const player = await site.open(await site.visitor(t), "?trace&scene=region");
  await runsUntil(player, { event: "landmark_found", spot: "green" });
  await player.sees(/Constable Blame/);
  await player.leaves();
  const { progress } = JSON.parse(await player.saved("save.json"));
  assert.equal(progress.quests.hello_world.step, "blame");
  assert.ok(progress.visits.meadow.z < 35 + 9 + 1, "the green reaches 9 m from z = 35");
  assert.ok((await player.page.evaluate(() => window.corridor.memoryBytes())) < mostMemory);
});

test("the north pass leads into Cold Storage, whose first scene a tap skips", async (t) => {
  const context = await site.visitor(t);
  const done = { done: true };
  const progress = {
    quests: { hello_world: done, regression_testing: done, read_the_docs: done },
    visits: { meadow: { x: -17, z: -115, hour: 10 } },
  };
  const save = `1 ${JSON.stringify({ meta: { version: 2 }, progress })}`;
  await context.addInitScript((text) => location.hostname && localStorage.setItem("corridor/save.json", text), save);
  const player = await site.open(context, "?trace&scene=region");
  await runsUntil(player, { event: "region_entered", region: "cold_storage" });
  await player.taps(/^skip/);
  await player.hears({ event: "scene_ended" });
  await runsUntil(player, { event: "landmark_found", spot: "warm_cache" });
  assert.ok((await player.page.evaluate(() => window.corridor.memoryBytes())) < mostMemory);
});
