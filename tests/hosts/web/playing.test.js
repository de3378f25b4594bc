// Play by finger, key and pad, and what the browser may do in the middle of it.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { desktop, Site } from "./site.js";

const site = await new Site().start();
after(() => site.stop());

const quietRun = "?trace&scene=runner&seed=1";
const moves = async (player) =>
  (await player.events("player_action"))
    .map((line) => line.action)
    .filter((action) => /lane_[lr]|^jump|^roll$/.test(action));

test("a first visit is steering within two taps, and the tutorial speaks of swipes", async (t) => {
  const player = await site.open(await site.visitor(t));
  assert.equal(await player.page.evaluate(() => window.corridor.sound()), "suspended");
  await player.taps(/^classic$/);
  await player.sees(/swipe/);
  assert.equal(await player.page.evaluate(() => window.corridor.sound()), "running");
  await player.touches("touchStart", [0, 180, 400]);
  await player.touches("touchMove", [0, 140, 400]);
  await player.hears({ action: "lane_left" });
});

test("Ship It is the first card, and a finger reaches its run through the tutorial", async (t) => {
  const player = await site.open(await site.visitor(t));
  const [ship, classic] = [await player.sees(/^ship it$/), await player.sees(/^classic$/)];
  assert.ok(ship.x < classic.x, "Ship It is left of Classic");
  await player.taps(/^ship it$/);
  await player.sees(/swipe/);
  await player.taps(/^skip$/);
  await player.hears({ event: "place_entered", place: "trunk" });
  const before = (await moves(player)).length;
  await player.touches("touchStart", [0, 180, 400]);
  await player.touches("touchMove", [0, 140, 400]);
  await player.hears({ action: "lane_left" });
  assert.deepEqual((await moves(player)).slice(before), ["lane_left"]);
});

test("the address starts Ship It, with a seed, a severity and a bot", async (t) => {
  const address = "?trace&scene=runner&mode=ship&severity=2&seed=7&autopilot=expert";
  const player = await site.open(await site.visitor(t), address);
  await player.hears({ event: "run_started", seed: 7 });
  await player.hears({ event: "commit_collected" });
});

test("a swipe acts before the finger lifts, twice in a stroke, and beside a second finger", async (t) => {
  const player = await site.open(await site.visitor(t), quietRun);
  await player.touches("touchStart", [0, 200, 400]);
  await player.touches("touchMove", [0, 170, 400]);
  await player.touches("touchMove", [0, 100, 402]);
  await player.hears({ action: "lane_left" });
  await player.touches("touchStart", [0, 100, 402], [1, 300, 500]);
  await player.touches("touchMove", [0, 100, 340], [1, 300, 500]);
  await player.hears({ action: "jump" });
  await player.touches("touchMove", [0, 100, 340], [1, 350, 500]);
  await player.hears({ action: "lane_right" });
  await player.touches("touchEnd");
  assert.deepEqual(await moves(player), ["lane_left", "jump", "lane_right"]);
  assert.deepEqual(await player.page.evaluate(() => [scrollX, scrollY, visualViewport.scale]), [0, 0, 1]);
});

test("a run survives a rotation, a lost context and being hidden", async (t) => {
  const player = await site.open(await site.visitor(t), `${quietRun}&autopilot=perfect&quality=medium`);
  const { page } = player;
  await page.setViewportSize({ width: 640, height: 360 });
  await page.waitForFunction(() => document.getElementById("game").width === 640);
  await page.evaluate(() => {
    window.loser = document.getElementById("game").getContext("webgl2").getExtension("WEBGL_lose_context");
    window.loser.loseContext();
  });
  await player.hears({ event: "paused_changed", paused: true });
  assert.match(await page.textContent("#message"), /graphics/);
  await page.evaluate(() => window.loser.restoreContext());
  await player.taps(/^resume$/);
  await player.hears({ event: "paused_changed", paused: false });
  const colours = await page.evaluate(async () => {
    await new Promise(requestAnimationFrame);
    const gl = document.getElementById("game").getContext("webgl2");
    const row = new Uint8Array(4 * 640);
    gl.readPixels(0, 150, 640, 1, gl.RGBA, gl.UNSIGNED_BYTE, row);
    return new Set(new Uint32Array(row.buffer)).size;
  });
  assert.ok(colours > 50, `a row of the picture has ${colours} colours`);

  await player.leaves();
  await page.waitForFunction(() => window.corridor.sound() === "suspended");
  assert.deepEqual(
    (await player.events("paused_changed")).map((line) => line.paused),
    [true, false, true],
  );
  assert.equal((await player.events("run_started")).length, 1);
});

test("the music is heard after the first touch, with no gap or overload", async (t) => {
  const context = await site.visitor(t);
  await context.addInitScript(() => {
    const connect = AudioNode.prototype.connect;
    AudioNode.prototype.connect = function (next) {
      if (next instanceof AudioDestinationNode) {
        window.heard = connect.call(this, new AnalyserNode(this.context, { fftSize: 32768 }));
      }
      return connect.call(this, next);
    };
  });
  const player = await site.open(context);
  await player.page.touchscreen.tap(180, 20);
  await player.passes(3);
  const { peak, silent } = await player.page.evaluate(() => {
    const samples = new Float32Array(window.heard.fftSize);
    window.heard.getFloatTimeDomainData(samples);
    return { peak: Math.max(...samples.map(Math.abs)), silent: samples.filter((sample) => sample === 0).length };
  });
  assert.ok(peak > 0.02 && peak < 1, `its peak is ${peak}`);
  assert.ok(silent < 128, `${silent} samples are silent`);
});

test("keys and a pad steer", async (t) => {
  const context = await site.visitor(t, desktop);
  await context.addInitScript(() => {
    window.pad = {
      mapping: "standard",
      buttons: Array.from({ length: 17 }, () => ({ pressed: false })),
      axes: [0, 0, 0, 0],
    };
    navigator.getGamepads = () => [window.pad];
  });
  const player = await site.open(context, quietRun);
  await player.page.keyboard.press("ArrowLeft");
  await player.hears({ action: "lane_left" });
  await player.page.evaluate(() => Object.assign(window.pad.buttons[0], { pressed: true }));
  await player.hears({ action: "jump" });
  await player.page.evaluate(() => Object.assign(window.pad.axes, [1]));
  await player.hears({ action: "lane_right" });
  assert.deepEqual(await moves(player), ["lane_left", "jump", "lane_right"]);
});

test("a browser with no WebGL2 is told so", async (t) => {
  const context = await site.visitor(t);
  await context.addInitScript(() => {
    HTMLCanvasElement.prototype.getContext = () => null;
  });
  const page = await context.newPage();
  await page.goto(site.address);
  await page.getByText(/needs WebGL2/).waitFor();
});

test("it plays in a frame of another page", async (t) => {
  const page = await (await site.visitor(t, desktop)).newPage();
  await page.goto(`${site.address}manifest.json`);
  await page.setContent(`<iframe src="${site.address}${quietRun}" width="600" height="340"></iframe>`);
  const frame = page.frames()[1];
  await frame.waitForFunction(() => window.corridor?.texts);
  await page.mouse.click(300, 200);
  await page.keyboard.press("ArrowRight");
  await frame.waitForFunction(() => window.corridor.trace.some((line) => line.action === "lane_right"));
});
