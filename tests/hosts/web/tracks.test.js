// A track's whole life by touch on a phone: one player builds and sends it, and another plays it and sends a run back.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { corridor, Site } from "./site.js";

const site = await new Site().start();
after(() => site.stop());

const title = '<b>"{}"</b> 兎';
const titleShown = /<b>"\{\}"<\/b> 兎/;

/** The timeline's rows have no text, so they are found from the ruler's numbers. Beats and lanes count from 0. */
async function spotOn(player, beat, lane) {
  const [second, third] = [await player.sees(/^2$/), await player.sees(/^3$/)];
  return [second.x - 7 + ((third.x - second.x) * (beat - 4)) / 4, second.y + second.height / 2 + 50 + 39 * lane];
}

async function drags(player, from, to) {
  await player.touches("touchStart", [0, ...from]);
  await player.touches("touchMove", [0, (from[0] + to[0]) / 2, (from[1] + to[1]) / 2]);
  await player.touches("touchMove", [0, ...to]);
  await player.touches("touchEnd");
}

async function sharedBy(player, button) {
  await player.taps(button);
  await player.sees(/link copied/);
  return player.page.evaluate(() => navigator.clipboard.readText());
}

/** A wall on the start line, which is unfair, is dragged to where Hoppy passes it by standing still. */
async function builds(player) {
  await player.taps(/^dodge$/);
  // Scrolls back to the start.
  await drags(player, await spotOn(player, 4, 0), await spotOn(player, 8, 0));
  await player.page.touchscreen.tap(...(await spotOn(player, 0, 1)));
  await player.sees(/^1 fault$/);
  await drags(player, await spotOn(player, 0, 1), await spotOn(player, 3, 2));
  await player.sees(/^fair$/);
  await player.tapsAtOnce(/^done$/);
  await player.tapsAtOnce(/^chunks$/);
  await player.tapsAtOnce(/^boot seq/);
  // A tap beside a sheet closes it. The menu's button is the one after the verdict.
  await player.page.touchscreen.tap(180, 615);
  const verdict = await player.sees(/^fair$/);
  await player.page.touchscreen.tap(285, verdict.y + verdict.height / 2);
  await player.tapsAtOnce(/^time$/);
  await player.tapsAtOnce(/^finish at/);
  await player.tapsAtOnce(/^fair$/);
  await player.tapsAtOnce(/untitled/);
  await player.page.waitForFunction(() => document.activeElement.id === "field");
  await player.page.keyboard.insertText(title);
  await player.tapsAtOnce(/^done$/);
}

test("a track is built, kept over a reload, sent, judged again, played and raced", async (t) => {
  const author = await site.open(await site.visitor(t), "?trace&quality=low");
  await author.taps(/^tracks$/);
  await author.taps(/new track/);
  await builds(author);
  const built = await sharedBy(author, /^share a link$/);
  const { items } = JSON.parse(corridor("track", "export", built));
  assert.deepEqual(
    items.filter(({ kind }) => kind === "hazard").map(({ lane }) => lane),
    [2],
  );
  assert.ok(items.some(({ kind }) => kind === "trail"));

  await author.reload();
  await author.taps(/^tracks$/);
  await author.taps(/^my tracks$/);
  await author.sees(titleShown);
  await author.tapsAtOnce(/^details$/);
  await author.tapsAtOnce(/^share$/);
  const link = await sharedBy(author, /^send a link$/);
  assert.equal(link, built);
  assert.ok(link.startsWith(`${site.address}#track=`) && link.length < 2000, link);
  // A page that draws would take the processor from the friend's.
  await author.page.close();

  const { fair, medals } = JSON.parse(corridor("track", "check", link));
  assert.ok(fair && medals.gold > 0);
  const friend = await site.open(await site.visitor(t), `?trace&quality=low${new URL(link).hash}`);
  await friend.sees(/^proved fair$/);
  await friend.sees(titleShown);
  for (const medal of ["silver", "gold"]) {
    assert.match(await friend.texts(), new RegExp(` ${medals[medal].toLocaleString("en")} ${medal}`, "i"));
  }
  await friend.taps(/^play$/);
  const { result } = await friend.hears({ event: "run_finished" });
  assert.deepEqual([result.mode, result.outcome], ["track", "finished"]);
  const run = await sharedBy(friend, /^share run$/);
  assert.equal(JSON.parse(corridor("verify", run)).score, result.score);
  await friend.page.close();

  const racer = await site.open(author.page.context(), `?trace&quality=low${new URL(run).hash}`);
  await racer.sees(/^verified$/);
  await racer.sees(titleShown);
  await racer.sees(new RegExp(`^${result.score.toLocaleString("en")}$`));
  await racer.taps(/^race/);
  await racer.hears({ event: "run_started" });
  await racer.sees(/^vs /);
});
