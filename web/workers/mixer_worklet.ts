// Mixes the game's sources on the audio thread, as mixer.ts orders. Each plays its queue of buffers without a gap.

declare const sampleRate: number;
declare const currentTime: number;
declare class AudioWorkletProcessor {
  readonly port: MessagePort;
}
declare function registerProcessor(name: string, processor: new () => AudioWorkletProcessor): void;

interface Sound {
  samples: Float32Array;
  channels: number;
  rate: number;
}

class Voice {
  queue: Sound[] = [];
  /** How many sounds have left the queue. */
  count = 0;
  playing = false;
  gain = 1;
  pitch = 1;
  pan = 0;
  /** In frames of the first sound. */
  position = 0;
  /** It slides to `gain`, since a step would click. */
  heardGain = 1;

  /** Adds itself to the output, and returns whether it came to the end of a sound. */
  mix(left: Float32Array, right: Float32Array): boolean {
    const before = this.count;
    const slide = 1 / (0.004 * sampleRate);
    const angle = ((this.pan + 1) * Math.PI) / 4;
    const [leftShare, rightShare] = [Math.cos(angle), Math.sin(angle)];
    let sound = this.queue[0];
    for (let frame = 0; sound && frame < left.length; frame++) {
      this.heardGain += (this.gain - this.heardGain) * slide;
      const first = this.heardGain * this.sample(sound, 0);
      const mono = sound.channels === 1;
      left[frame] = (left[frame] ?? 0) + (mono ? first * leftShare : first);
      right[frame] = (right[frame] ?? 0) + (mono ? first * rightShare : this.heardGain * this.sample(sound, 1));
      sound = this.advance((this.pitch * sound.rate) / sampleRate);
    }
    return this.count !== before;
  }

  /** Plays as if it had begun `late` seconds ago. It then opens in the middle of a wave, and so from silence. */
  playLate(late: number): void {
    this.playing = true;
    this.heardGain = late > 0 ? 0 : this.gain;
    this.advance(Math.max(late, 0) * this.pitch * (this.queue[0]?.rate ?? 0));
  }

  /** How far it is into the first sound, in seconds. */
  into(): number {
    const sound = this.queue[0];
    return sound ? this.position / sound.rate : 0;
  }

  /** Returns the sound that it is then in. */
  private advance(frames: number): Sound | undefined {
    this.position += frames;
    let sound = this.queue[0];
    while (sound && this.position >= sound.samples.length / sound.channels) {
      this.position -= sound.samples.length / sound.channels;
      this.queue.shift();
      this.count++;
      sound = this.queue[0];
    }
    // It has run dry, and whatever is queued next plays from its start.
    this.position = sound ? this.position : 0;
    return sound;
  }

  /** On a Catmull-Rom curve through the next four frames, which may run into the next sound. */
  private sample(sound: Sound, channel: number): number {
    const whole = Math.floor(this.position);
    const share = this.position - whole;
    const start = whole * sound.channels + channel;
    const a = this.at(sound, start);
    const b = this.at(sound, start + sound.channels);
    const c = this.at(sound, start + 2 * sound.channels);
    const d = this.at(sound, start + 3 * sound.channels);
    return b + 0.5 * share * (c - a + share * (2 * a - 5 * b + 4 * c - d + share * (3 * (b - c) + d - a)));
  }

  private at(sound: Sound, index: number): number {
    const length = sound.samples.length;
    return (index < length ? sound.samples[index] : this.queue[1]?.samples[index - length]) ?? 0;
  }
}

class MixerProcessor extends AudioWorkletProcessor {
  private readonly sounds = new Map<number, Sound>();
  private readonly voices = new Map<number, Voice>();

  constructor() {
    super();
    this.port.onmessage = ({ data }: MessageEvent<MixerOrder[]>) => {
      for (const order of data) {
        this.obey(order);
      }
    };
  }

  process(_inputs: unknown, outputs: [[Float32Array, Float32Array]]): boolean {
    const [left, right] = outputs[0];
    for (const [id, voice] of this.voices) {
      if (voice.playing && voice.mix(left, right)) {
        const time = currentTime + left.length / sampleRate;
        this.port.postMessage({ id, count: voice.count, time, into: voice.into() } satisfies MixerReport);
      }
    }
    return true;
  }

  private obey(order: MixerOrder): void {
    if (order.order === "fill") {
      this.sounds.set(order.id, order);
      return;
    }
    if (order.order === "forget") {
      this.sounds.delete(order.id);
      this.voices.delete(order.id);
      return;
    }
    const voice = this.voices.get(order.id) ?? new Voice();
    this.voices.set(order.id, voice);
    if (order.order === "queue") {
      voice.queue.push(this.sounds.get(order.buffer) as Sound);
    } else if (order.order === "adjust") {
      voice[order.level] = order.value;
    } else if (order.order === "playFrom") {
      voice.playLate(currentTime - order.time);
    } else {
      voice.playing = order.order === "play";
      voice.heardGain = voice.gain;
    }
    if (order.order === "stop") {
      voice.count += voice.queue.splice(0).length;
      voice.position = 0;
    }
  }
}

registerProcessor("mixer", MixerProcessor);
