// Loads the game behind a progress bar, and then runs it a frame at a time.
import { element, hideCover, isCovered, showCover, showProgress } from "./cover.js";
import { Devices } from "./devices.js";
import { acceptFiles } from "./files.js";
import createModule from "./game.js";
import { Mixer } from "./mixer.js";
import { Screen } from "./screen.js";
import { SavedData } from "./storage.js";
import { SystemText } from "./system_text.js";
import type { GameModule, Host } from "./types.js";
import { Browser } from "./wishes.js";

const canvas = element<HTMLCanvasElement>("game");
const field = element<HTMLInputElement>("field");
const reload = { label: "Reload", action: () => location.reload() };
const trace: unknown[] = [];
let memory: WebAssembly.Memory | undefined;

/** The last of the bar is left for starting the game. It is compiled as it arrives, whatever type the server gives it. */
async function fetchWasm(): Promise<Response> {
  const response = await fetch(new URL("game.wasm", import.meta.url));
  if (!response.ok || !response.body) {
    throw new Error(`the server answered ${response.status}`);
  }
  let received = 0;
  const counter = new TransformStream<Uint8Array>({
    transform(chunk, onward) {
      received += chunk.length;
      showProgress((0.9 * received) / Number(document.body.dataset.wasmBytes));
      onward.enqueue(chunk);
    },
  });
  return new Response(response.body.pipeThrough(counter), { headers: { "Content-Type": "application/wasm" } });
}

async function loadModule(mixer: Mixer, storage: SavedData): Promise<GameModule> {
  // Without its mixer the game is only silent.
  const [compiled] = await Promise.all([WebAssembly.compileStreaming(fetchWasm()), mixer.start().catch(console.warn)]);
  return new Promise((resolve, reject) => {
    const instantiateWasm = (imports: WebAssembly.Imports, done: (instance: WebAssembly.Instance) => void) => {
      const instantiated = WebAssembly.instantiate(compiled, imports).then((instance) => {
        memory = instance.exports.memory as WebAssembly.Memory;
        done(instance);
      });
      instantiated.catch(reject);
    };
    const services = {
      mixer,
      storage,
      systemText: new SystemText(),
      trace: (line: string) => trace.push(JSON.parse(line)),
    };
    createModule({ ...services, instantiateWasm }).then(resolve, reject);
  });
}

function openAddress(host: Host): void {
  if (/^#\w+=/.test(location.hash)) {
    host.openLink(location.hash);
    // So that a reload does not open it again, and the same link can be followed twice.
    history.replaceState(null, "", location.pathname + location.search);
  }
}

function play(host: Host, screen: Screen, mixer: Mixer, onShown: () => void): void {
  // Long enough for the game to see a stall, and pause.
  const longestFrame = 1;
  const browser = new Browser(host, canvas, field);
  const devices = new Devices(canvas, field, () => step(0));
  let stopped = false;
  let loading = true;

  function step(seconds: number): void {
    if (stopped) {
      return;
    }
    const shape = screen.fit();
    try {
      const hidden = document.hidden || (isCovered() && !loading);
      const wishes = host.frame({ ...devices.take(), seconds, hidden, screen: shape });
      browser.grant(wishes, shape.density);
      devices.inPlay = wishes.inPlay;
      devices.editing = wishes.editing;
      if (wishes.automaticQuality && seconds > 0) {
        screen.noteFrame(seconds);
      }
    } catch (error) {
      // A context that is lost in the middle of a frame fails whatever was being made, and its event is on its way.
      if (!screen.gl?.isContextLost()) {
        stopped = true;
        console.error(error);
        mixer.setRunning(false);
        showCover(`The game has stopped: ${(error as Error).message ?? "an internal error"}.`, reload);
      }
    }
    mixer.flush();
  }

  let last: number | undefined;
  // The driver compiles shaders through the first few frames. Those take no game time, and stay behind the cover.
  let quickFramesAwaited = 3;
  function onFrame(now: number): void {
    const seconds = (now - (last ?? now)) / 1000;
    last = now;
    step(loading ? 0 : Math.min(seconds, longestFrame));
    quickFramesAwaited -= seconds < 0.2 ? 1 : 0.2;
    if (loading && !stopped && quickFramesAwaited < 0) {
      loading = false;
      hideCover();
      onShown();
    }
    if (!stopped) {
      requestAnimationFrame(onFrame);
    }
  }

  for (const type of ["touchend", "mousedown", "keydown"]) {
    window.addEventListener(type, () => mixer.setRunning(!stopped));
  }
  document.addEventListener("visibilitychange", () => {
    mixer.setRunning(!document.hidden && !stopped);
    devices.interrupt();
    last = undefined;
    step(0);
  });
  canvas.addEventListener("webglcontextlost", (event) => {
    event.preventDefault();
    host.setHasContext(false);
    devices.interrupt();
    showCover("The browser has taken the graphics away for a moment. Your game is paused.", reload);
  });
  canvas.addEventListener("webglcontextrestored", () => {
    host.setHasContext(true);
    hideCover();
  });
  window.addEventListener("pagehide", (event) => {
    if (!event.persisted && !stopped) {
      stopped = true;
      host.close();
    }
  });
  window.addEventListener("hashchange", () => openAddress(host));
  acceptFiles(host);
  openAddress(host);
  requestAnimationFrame(onFrame);
}

async function start(): Promise<Host> {
  const screen = new Screen(canvas);
  if (!screen.gl) {
    throw new Error(
      "it needs WebGL2, which this browser lacks or has turned off. Try turning on hardware acceleration in its settings, or a current Chrome, Firefox or Safari",
    );
  }
  const mixer = new Mixer();
  const storage = new SavedData();
  const { Host } = await loadModule(mixer, storage);
  const host = new Host(
    new URLSearchParams(location.search),
    screen.rendererName(),
    matchMedia("(pointer: coarse)").matches,
    screen.refreshSeconds,
  );
  storage.onFull = () =>
    host.refuse(
      "This browser's storage is full, so nothing new is being saved. Export, in Settings under Data, keeps it all.",
    );
  const probes = { texts: () => host.texts(), memoryBytes: () => memory?.buffer.byteLength, sound: () => mixer.state };
  play(host, screen, mixer, () => Object.assign(corridor, probes));
  return host;
}

/** For tests and tools. docs/browser.md describes it. */
const corridor = {
  trace,
  async verify(text: string): Promise<unknown> {
    const verdict = (await started).verify(text);
    if (verdict instanceof Error) {
      throw verdict;
    }
    return JSON.parse(verdict);
  },
};
Object.assign(window, { corridor });

const started = start();
try {
  await started;
} catch (error) {
  showCover(`The game cannot start: ${(error as Error).message ?? "an internal error"}.`, reload);
}
try {
  await navigator.serviceWorker.register("service_worker.js");
} catch {
  // Not in a private window, a sandboxed frame or at an insecure address. The game then needs the network to start.
}
