// What mixer.ts and workers/mixer_worklet.ts say to each other. Buffers and sources share one series of ids.

type MixerOrder =
  | { order: "fill"; id: number; samples: Float32Array; channels: number; rate: number }
  | { order: "queue"; id: number; buffer: number }
  | { order: "adjust"; id: number; level: "gain" | "pitch" | "pan"; value: number }
  | { order: "playFrom"; id: number; time: number }
  | { order: "play" | "pause" | "stop" | "forget"; id: number };

/** A source has played a buffer to its end, the one that was queued as number `count` from 1. */
interface MixerReport {
  id: number;
  count: number;
  /** At this time on the audio context's clock, it was `into` seconds into the next buffer. */
  time: number;
  into: number;
}
