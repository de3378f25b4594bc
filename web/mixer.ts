// The page's side of the sound: buffers and sources for src/engine/audio/browser/source.cpp. The mixing is done on the
// audio thread, so a slow frame is not heard. This keeps the counts that the game asks for.

interface SourceState {
  queued: number;
  played: number;
  playing: boolean;
  gain?: number;
  pitch?: number;
  pan?: number;
  /** Where it last was in the first of its queue. */
  mark?: Pick<MixerReport, "time" | "into">;
}

/** How long a DynamicsCompressorNode holds the sound back, in seconds. */
const limiterDelay = 0.006;

export class Mixer {
  private readonly context = new AudioContext({ latencyHint: "interactive" });
  private readonly sources = new Map<number, SourceState>();
  private port?: MessagePort;
  private orders: MixerOrder[] = [];
  private lastId = 0;

  /** Browsers have no audio thread for a page that is not served securely, which is then silent. */
  async start(): Promise<void> {
    if (!this.context.audioWorklet) {
      return;
    }
    await this.context.audioWorklet.addModule(new URL("workers/mixer_worklet.js", import.meta.url));
    const node = new AudioWorkletNode(this.context, "mixer", { numberOfInputs: 0, outputChannelCount: [2] });
    // As a limiter, for the rare moment when everything sounds at once.
    const limiter = new DynamicsCompressorNode(this.context, { threshold: -1, knee: 0, ratio: 20, attack: 0.001 });
    node.connect(limiter).connect(this.context.destination);
    this.port = node.port;
    this.port.onmessage = ({ data }: MessageEvent<MixerReport>) => {
      const source = this.sources.get(data.id);
      if (source && data.count > source.played) {
        source.played = data.count;
        source.mark = data;
      }
    };
  }

  get state(): AudioContextState {
    return this.context.state;
  }

  /** A browser lets sound begin only in answer to a touch, a click or a key. */
  setRunning(running: boolean): void {
    void (running ? this.context.resume() : this.context.suspend()).catch(() => {});
  }

  /** Once a frame. */
  flush(): void {
    const orders = this.orders;
    this.orders = [];
    const samples = orders.flatMap((order) => (order.order === "fill" ? [order.samples.buffer] : []));
    this.port?.postMessage(orders, samples);
  }

  newId(): number {
    return ++this.lastId;
  }

  forget(id: number): void {
    this.sources.delete(id);
    this.orders.push({ order: "forget", id });
  }

  fill(id: number, samples: Float32Array, channels: number, rate: number): void {
    this.orders.push({ order: "fill", id, samples: samples.slice(), channels, rate });
  }

  adjust(id: number, level: "gain" | "pitch" | "pan", value: number): void {
    const source = this.source(id);
    if (source[level] !== value) {
      source[level] = value;
      this.orders.push({ order: "adjust", id, level, value });
    }
  }

  queue(id: number, buffer: number): void {
    const source = this.source(id);
    source.playing &&= !this.finished(id);
    source.queued++;
    this.orders.push({ order: "queue", id, buffer });
  }

  queued(id: number): number {
    const source = this.source(id);
    return source.queued - source.played;
  }

  play(id: number): void {
    // A single sound that cannot be heard now is dropped, or all of them would come at the first touch.
    if (this.state !== "running" && this.queued(id) === 1) {
      this.stop(id);
      return;
    }
    this.source(id).playing = true;
    this.orders.push({ order: "play", id });
  }

  /** The order waits for the end of the frame, so it says when it was given. */
  playOnTime(id: number): void {
    const source = this.source(id);
    source.playing = true;
    source.mark = { time: this.context.currentTime, into: 0 };
    this.orders.push({ order: "playFrom", id, time: source.mark.time });
  }

  /** Seconds from the start of its queue to what is leaving the speakers. */
  heard(id: number): number | undefined {
    if (this.state !== "running" || !this.port) {
      return undefined;
    }
    const { mark = { time: this.context.currentTime, into: 0 }, pitch = 1 } = this.source(id);
    return mark.into + (this.timeAtOutput() - limiterDelay - mark.time) * pitch;
  }

  pause(id: number): void {
    this.source(id).playing = false;
    this.orders.push({ order: "pause", id });
  }

  stop(id: number): void {
    const source = this.source(id);
    source.played = source.queued;
    source.playing = false;
    this.orders.push({ order: "stop", id });
  }

  playing(id: number): boolean {
    return this.source(id).playing && !this.finished(id);
  }

  finished(id: number): boolean {
    return this.queued(id) === 0;
  }

  /** `currentTime` moves in bursts, and the stamp does not. But a browser may lack the stamp, or give a stale one. */
  private timeAtOutput(): number {
    const longestLatency = 0.6;
    const { currentTime, baseLatency, outputLatency } = this.context;
    const { contextTime = 0, performanceTime = 0 } = this.context.getOutputTimestamp?.() ?? {};
    const stamped = contextTime + (performance.now() - performanceTime) / 1000;
    const believable = contextTime > 0 && stamped <= currentTime && stamped > currentTime - longestLatency;
    return believable ? stamped : currentTime - (baseLatency || 0) - (outputLatency || 0);
  }

  private source(id: number): SourceState {
    const source = this.sources.get(id) ?? { queued: 0, played: 0, playing: false };
    this.sources.set(id, source);
    return source;
  }
}
