// Replays and links, between the page and the desktop.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { corridor, root, Site } from "./site.js";

const site = await new Site().start();
after(() => site.stop());

const stored = ["tests/data/replays/stored", "tests/data/released/d340a23/replays"].flatMap((folder) =>
  readdirSync(join(root, folder)).map((name) => join(root, folder, name)),
);

test("every stored replay gives what it gives on the desktop", async (t) => {
  const { page } = await site.open(await site.visitor(t));
  assert.ok(stored.length > 4);
  for (const file of stored) {
    const verdict = await page.evaluate((text) => window.corridor.verify(text), readFileSync(file, "utf8"));
    assert.equal(verdict.verified, true, file);
    assert.deepEqual(verdict, JSON.parse(corridor("verify", file)));
  }
});

test("a whole run of Ship It that the desktop has played gives the same in the page", async (t) => {
  const { page } = await site.open(await site.visitor(t));
  const file = join(root, "build/web/ship_it.replay");
  corridor("sim", "--mode", "ship", "--severity", "4", "--autopilot", "expert", "--record", file);
  const verdict = await page.evaluate((text) => window.corridor.verify(text), readFileSync(file, "utf8"));
  assert.equal(verdict.verified, true);
  assert.equal(verdict.outcome, "shipped");
});

test("a run is played, named, kept over a reload, shared, verified on the desktop and raced", async (t) => {
  const player = await site.open(await site.visitor(t), "?trace&scene=runner&seed=1");
  await player.touches("touchStart", [0, 180, 400]);
  await player.touches("touchMove", [0, 180, 350]);
  await player.touches("touchEnd");
  const { result } = await player.hears({ event: "run_finished" });
  await player.taps(/^rename$/);
  await player.page.waitForFunction(() => document.activeElement.id === "field");
  await player.page.keyboard.insertText("<b>Zoë 兎");
  await player.sees(/<b>Zoë/);
  await player.page.keyboard.press("Enter");
  await player.taps(/^share/);
  await player.sees(/link copied/);
  const link = await player.page.evaluate(() => navigator.clipboard.readText());
  assert.ok(link.startsWith(`${site.address}#replay=`), link);
  const verdict = JSON.parse(corridor("verify", link));
  assert.deepEqual([verdict.verified, verdict.score, verdict.player_name], [true, result.score, "<b>Zoë 兎"]);

  await player.page.goto(site.address);
  await player.ready();
  const [entry] = JSON.parse(await player.saved("leaderboard.json")).entries;
  assert.deepEqual([entry.name, entry.score], ["<b>Zoë 兎", result.score]);
  await player.page.close();

  const friend = await site.open(await site.visitor(t), `?trace${new URL(link).hash}`);
  await friend.sees(/verified/);
  await friend.sees(/<b>Zoë/);
  await friend.sees(new RegExp(`^${result.score.toLocaleString("en")}$`));
  await friend.taps(/^race/);
  await friend.hears({ event: "run_started", seed: 1 });
});

test("a cut link, a seed's link and a wrong address each get their answer", async (t) => {
  const whole = corridor("link", stored[0]).trim();
  const player = await site.open(await site.visitor(t), "?trace&seed=seven");
  await player.sees(/seed must be/);
  await player.page.goto(`${player.page.url()}${whole.slice(0, -20)}`);
  await player.sees(/cut short/);
  await player.page.evaluate(() => location.assign("#seed=77"));
  await player.taps(/^play/);
  await player.hears({ event: "run_started", seed: 77 });
});

test("a link to a seed of Ship It keeps its mode and severity", async (t) => {
  const player = await site.open(await site.visitor(t), "?trace#seed=77&mode=ship&severity=2");
  await player.sees(/ship it, severity 2/);
  await player.taps(/^play/);
  await player.hears({ event: "run_started", seed: 77 });
  await player.hears({ event: "place_entered" });
});
