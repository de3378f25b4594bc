// What passes between the page and src/hosts/web/host.hpp. Places are in the canvas's pixels, and times in seconds.
import type { Mixer } from "./mixer.js";
import type { SavedData } from "./storage.js";
import type { SystemText } from "./system_text.js";

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** `control` is Ctrl or Command. */
export interface Modifiers {
  shift: boolean;
  control: boolean;
}

export type HeardEvent =
  | ({ kind: "key"; code: string; letter: string; alt: boolean; repeat: boolean; inField: boolean } & Modifiers)
  | { kind: "text"; text: string; replaces: boolean }
  | { kind: "pointer"; x: number; y: number; clicked: boolean; shift: boolean }
  | { kind: "touch"; phase: number; finger: number; x: number; y: number; seconds: number }
  | { kind: "capturedClick"; button: number }
  | ({ kind: "wheel"; up: boolean } & Modifiers);

/** `left` to `bottom` are what a notch hides. `density` is the canvas's pixels to a CSS pixel. */
export interface ScreenShape {
  width: number;
  height: number;
  density: number;
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export interface Heard {
  events: HeardEvent[];
  keysDown: string[];
  mouse: { left: boolean; right: boolean; movedRight: number; movedDown: number };
  pad: { buttonsDown: number[]; axes: number[] };
  interrupted: boolean;
}

/** In the order of input::Device. */
export enum Device {
  keyboard,
  pad,
  touch,
}

export interface Wishes {
  running: boolean;
  inPlay: boolean;
  editing: boolean;
  runAtStake: boolean;
  pointer: boolean;
  captureMouse: boolean;
  fullscreen: boolean;
  device: Device;
  pickFile: boolean;
  paste: boolean;
  rumble: { strength: number; seconds: number };
  automaticQuality?: boolean;
  textField?: Box;
  clipboard?: string;
  /** A link's fragment. */
  shared?: string;
  downloadName?: string;
  downloadText?: string;
}

export interface Host {
  frame(given: Heard & { seconds: number; hidden: boolean; screen: ScreenShape }): Wishes;
  close(): void;
  setHasContext(has: boolean): void;
  openLink(link: string): void;
  openFile(name: string, text: Uint8Array): void;
  openPack(name: string, entries: { name: string; bytes?: Uint8Array }[]): void;
  tell(message: string): void;
  refuse(message: string): void;
  noteFullscreen(fullscreen: boolean): void;
  verify(text: string): string | Error;
  texts(): (Box & { text: string })[];
}

export interface PageServices {
  mixer: Mixer;
  storage: SavedData;
  systemText: SystemText;
  trace(line: string): void;
}

export interface GameModule {
  Host: new (query: URLSearchParams, renderer: string, phone: boolean, refreshSeconds: number) => Host;
}
