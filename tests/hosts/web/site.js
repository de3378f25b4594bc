// Serves build/web/site from a folder of a local server, and opens it in Chromium as a phone or a desktop would.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

export const root = fileURLToPath(new URL("../../..", import.meta.url));
export const phone = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
export const desktop = { viewport: { width: 640, height: 360 } };

const types = { ".html": "text/html", ".js": "text/javascript", ".json": "application/json", ".svg": "image/svg+xml" };
const folder = "/some/folder/";

export function corridor(...words) {
  return execFileSync(join(root, "build/release/corridor"), words, { encoding: "utf8" });
}

export class Site {
  /** Given a file's name and bytes, it returns what is served, or null for a file that is gone. */
  edit = (_name, bytes) => bytes;
  reachable = true;

  async start(flags = []) {
    this.server = createServer((request, response) => void this.answer(request, response));
    await new Promise((listening) => this.server.listen(0, "127.0.0.1", listening));
    this.address = `http://localhost:${this.server.address().port}${folder}`;
    this.browser = await chromium.launch({
      executablePath: execFileSync("which", ["chromium"], { encoding: "utf8" }).trim(),
      args: ["--enable-unsafe-swiftshader", "--autoplay-policy=document-user-activation-required", ...flags],
    });
    return this;
  }

  async stop() {
    await this.browser.close();
    this.server.closeAllConnections();
    this.server.close();
  }

  async answer(request, response) {
    if (!this.reachable) {
      request.socket.destroy();
      return;
    }
    const name = new URL(request.url, this.address).pathname.slice(folder.length) || "index.html";
    const stored = await readFile(join(root, "build/web/site", name.replace("game-next-", "game-"))).catch(() => null);
    const body = this.edit(name, stored);
    response.writeHead(body === null ? 404 : 200, {
      "Content-Type": types[extname(name)] ?? "application/octet-stream",
    });
    response.end(body);
  }

  /** A browser profile of its own, which is closed when the test ends. It fails the test on an error or a request elsewhere. */
  async visitor(test, device = phone) {
    const context = await this.browser.newContext({ ...device, permissions: ["clipboard-read", "clipboard-write"] });
    context.setDefaultTimeout(90_000);
    // A busy machine's slow frame would pause a run, so the game is told of no frame longer than a quarter of a second.
    await context.addInitScript(() => {
      const request = requestAnimationFrame;
      const clock = { real: 0, told: 0 };
      window.requestAnimationFrame = (callback) =>
        request((now) => {
          clock.told += Math.min(now - clock.real, 250);
          clock.real = now;
          callback(clock.told);
        });
    });
    const faults = [];
    context.on("weberror", (error) => faults.push(String(error.error())));
    context.on(
      "console",
      (line) => /GL_INVALID|INVALID_|drawing with|stopped/.test(line.text()) && faults.push(line.text()),
    );
    context.on(
      "request",
      (request) => /^(blob:)?http:\/\/localhost:/.test(request.url()) || faults.push(request.url()),
    );
    test.after(async () => {
      await context.close();
      assert.deepEqual(faults, []);
    });
    return context;
  }

  async open(context, rest = "?trace") {
    const page = await context.newPage();
    await page.goto(this.address + rest);
    return new Player(page, await context.newCDPSession(page)).ready();
  }
}

/** Reads the screen's text, and touches it through the browser's own input. */
export class Player {
  constructor(page, session) {
    this.page = page;
    this.session = session;
  }

  async ready() {
    await this.page.waitForFunction(() => window.corridor?.texts);
    return this;
  }

  async reload() {
    await this.page.reload();
    return this.ready();
  }

  async texts() {
    return (await this.page.evaluate(() => window.corridor.texts())).map((line) => line.text).join(" ");
  }

  /** Waits for a line that matches, and returns it with its place. */
  async sees(pattern) {
    const find = (source) => window.corridor.texts().find((line) => new RegExp(source, "i").test(line.text));
    try {
      return await (await this.page.waitForFunction(find, pattern.source, { polling: 100 })).jsonValue();
    } catch {
      assert.fail(`${pattern} is not among: ${await this.texts()}`);
    }
  }

  /** Lets the game's own time go by, which on a slow machine is slower than the clock's. */
  passes(seconds) {
    return this.page.evaluate(async (wanted) => {
      const until = (await new Promise(requestAnimationFrame)) + 1000 * wanted;
      while ((await new Promise(requestAnimationFrame)) < until) {}
    }, seconds);
  }

  /** It first lets the screen settle, since a new one ignores the second half of a double tap. */
  async taps(pattern) {
    await this.sees(pattern);
    await this.passes(0.8);
    await this.tapsAtOnce(pattern);
  }

  async tapsAtOnce(pattern) {
    const { x, y, width, height } = await this.sees(pattern);
    await this.page.touchscreen.tap(x + width / 2, y + height / 2);
  }

  /** `fingers` are all that are down, as [id, x, y]. Each event is stamped a frame after the last. */
  touches(type, ...fingers) {
    this.clock = (this.clock ?? Date.now() / 1000) + 1 / 60;
    const touchPoints = fingers.map(([id, x, y]) => ({ id, x, y }));
    return this.session.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp: this.clock });
  }

  /** As when another tab is chosen, which a headless browser never reports. */
  leaves() {
    return this.page.evaluate(() => {
      Object.defineProperty(document, "hidden", { value: true });
      document.dispatchEvent(new Event("visibilitychange"));
    });
  }

  events(name) {
    return this.page.evaluate((wanted) => window.corridor.trace.filter((line) => line.event === wanted), name);
  }

  async hears(fields) {
    const find = (wanted) =>
      window.corridor.trace.find((line) => Object.entries(wanted).every(([key, value]) => line[key] === value));
    return (await this.page.waitForFunction(find, fields, { polling: 100 })).jsonValue();
  }

  saved(name) {
    return this.page.evaluate((key) => localStorage.getItem(`corridor/${key}`)?.replace(/^\d+ /, ""), name);
  }

  picks(name, buffer) {
    return this.page.setInputFiles("#picker", {
      name,
      mimeType: "application/octet-stream",
      buffer: Buffer.from(buffer),
    });
  }
}
