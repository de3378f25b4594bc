// Listens to keys, the mouse, fingers and pads, and hands over what it heard once a frame. It keeps the browser from
// scrolling, zooming or going back for any of them.
import { isCovered } from "./cover.js";
import type { Heard, HeardEvent, Modifiers } from "./types.js";

/** In the order of input::Touch::Phase. */
const touchPhases = ["touchstart", "touchmove", "touchend", "touchcancel"] as const;
/** Reload, fullscreen and the developer's tools stay the browser's. */
const browsersKeys = new Set(["F5", "F11", "F12"]);

/** With Ctrl or Command, these are the track editor's. */
const editorsLetters = new Set("acdvxyz");

export class Devices {
  inPlay = false;
  editing = false;
  private events: HeardEvent[] = [];
  private readonly keysDown = new Set<string>();
  private mouse = { left: false, right: false, movedRight: 0, movedDown: 0 };
  private interrupted = false;
  /** A tap on a touchpad is over within a frame, and counts as held for that one. */
  private rightClicked = false;

  /** `onGesture` is called where a browser allows what needs the player's consent, such as raising a keyboard. */
  constructor(
    private readonly canvas: HTMLCanvasElement,
    private readonly field: HTMLInputElement,
    onGesture: () => void,
  ) {
    this.hearKeys();
    this.hearMouse();
    this.hearFingers();
    canvas.addEventListener("touchend", onGesture);
    for (const type of ["blur", "gamepaddisconnected"]) {
      window.addEventListener(type, () => this.interrupt());
    }
  }

  interrupt(): void {
    this.interrupted = true;
    this.keysDown.clear();
    this.mouse.left = false;
    this.mouse.right = false;
  }

  take(): Heard {
    const { events, interrupted } = this;
    const mouse = { ...this.mouse, right: this.mouse.right || this.rightClicked };
    this.events = [];
    this.mouse = { ...this.mouse, movedRight: 0, movedDown: 0 };
    this.rightClicked = false;
    this.interrupted = false;
    return { events, mouse, interrupted, keysDown: [...this.keysDown], pad: readPads() };
  }

  private place(point: { clientX: number; clientY: number }) {
    const density = this.canvas.width / this.canvas.clientWidth;
    return { x: point.clientX * density, y: point.clientY * density };
  }

  private hearKeys(): void {
    window.addEventListener("keydown", (event) => {
      // Ctrl is also Roll and Dodge.
      const shortcut = event.metaKey || (event.ctrlKey && !this.inPlay && !event.code.startsWith("Control"));
      const letter = letterOf(event);
      const browsers = browsersKeys.has(event.code) || (shortcut && !(this.editing && editorsLetters.has(letter)));
      if (isCovered() || browsers || event.isComposing) {
        return;
      }
      // The field edits its own text, but for erasing the name that the game suggests.
      const inField = event.target === this.field;
      const erasesSuggestion = event.key === "Backspace" && this.field.value === "";
      if (inField && !erasesSuggestion && !["Enter", "Escape", "Tab"].includes(event.key)) {
        return;
      }
      event.preventDefault();
      // No keyup comes for a key that is pressed with Command.
      if (!event.metaKey) {
        this.keysDown.add(event.code);
      }
      const code = inField ? event.key : event.code;
      const { altKey: alt, repeat } = event;
      this.events.push({ kind: "key", code, letter, alt, repeat, inField, ...modifiersOf(event) });
    });
    // A page cannot keep Ctrl+W for itself, but it can have the browser ask before closing.
    window.addEventListener("beforeunload", (event) => {
      if (this.inPlay && (this.keysDown.has("ControlLeft") || this.keysDown.has("ControlRight"))) {
        event.preventDefault();
      }
    });
    window.addEventListener("keyup", (event) => this.keysDown.delete(event.code));
    this.field.addEventListener("input", () =>
      this.events.push({ kind: "text", text: this.field.value, replaces: true }),
    );
    window.addEventListener("paste", (event) => {
      if (event.target !== this.field) {
        this.events.push({ kind: "text", text: event.clipboardData?.getData("text") ?? "", replaces: false });
      }
    });
  }

  private hearMouse(): void {
    const noteButtons = (event: MouseEvent) => {
      this.mouse.left = (event.buttons & 1) !== 0;
      this.mouse.right = (event.buttons & 2) !== 0;
    };
    this.canvas.addEventListener("mousemove", (event) => {
      if (document.pointerLockElement) {
        this.mouse.movedRight += event.movementX;
        this.mouse.movedDown += event.movementY;
      } else {
        this.events.push({ kind: "pointer", ...this.place(event), clicked: false, shift: event.shiftKey });
      }
    });
    this.canvas.addEventListener("mousedown", (event) => {
      // Which keeps the focus in the text field, and so the page has to take it itself when it is in a frame.
      event.preventDefault();
      window.focus();
      noteButtons(event);
      this.rightClicked ||= event.button === 2;
      this.events.push(
        document.pointerLockElement
          ? { kind: "capturedClick", button: event.button }
          : { kind: "pointer", ...this.place(event), clicked: event.button === 0, shift: event.shiftKey },
      );
    });
    window.addEventListener("mouseup", noteButtons);
    this.canvas.addEventListener("contextmenu", (event) => event.preventDefault());
    // A trackpad sends a stream of small steps.
    const notch = 50;
    let rolled = 0;
    const onWheel = (event: WheelEvent) => {
      event.preventDefault();
      rolled += event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? event.deltaY : event.deltaY * notch;
      if (Math.abs(rolled) >= notch) {
        this.events.push({ kind: "wheel", up: rolled < 0, ...modifiersOf(event) });
        rolled = 0;
      }
    };
    this.canvas.addEventListener("wheel", onWheel, { passive: false });
    // Escape frees the mouse, and the page never hears the key.
    document.addEventListener("pointerlockchange", () => {
      this.interrupted ||= !document.pointerLockElement && this.canvas.dataset.captured === "true";
    });
  }

  /** Touch events and not pointer events, since only cancelling these stops Safari's swipe back from the edge. */
  private hearFingers(): void {
    for (const [phase, type] of touchPhases.entries()) {
      const onTouch = (event: TouchEvent) => {
        if (event.cancelable) {
          event.preventDefault();
        }
        for (const touch of event.changedTouches) {
          // Safari's identifiers are too large for an int.
          const finger = touch.identifier % 0x10000;
          this.events.push({ kind: "touch", phase, finger, ...this.place(touch), seconds: event.timeStamp / 1000 });
        }
      };
      this.canvas.addEventListener(type, onTouch, { passive: false });
    }
  }
}

function modifiersOf(event: KeyboardEvent | MouseEvent): Modifiers {
  return { shift: event.shiftKey, control: event.ctrlKey || event.metaKey };
}

/** A layout in another script has no Latin letters, and its shortcuts go by the keys in their places. */
function letterOf(event: KeyboardEvent): string {
  const byPlace = /^Key([A-Z])$/.exec(event.code)?.[1] ?? "";
  return (/^[a-z]$/i.test(event.key) ? event.key : byPlace).toLowerCase();
}

export function connectedPads(): Gamepad[] {
  try {
    return navigator.getGamepads().filter((pad) => pad !== null);
  } catch {
    // The frame that the page is in, or an insecure address, forbids them.
    return [];
  }
}

/** All pads as one. Of a pad in no known layout, only the first stick and four buttons can be trusted. */
function readPads(): Heard["pad"] {
  const pads = connectedPads().map(({ mapping, buttons, axes }) =>
    mapping === "standard" ? { buttons, axes } : { buttons: buttons.slice(0, 4), axes: axes.slice(0, 2) },
  );
  const buttonsDown = pads.flatMap((pad) => pad.buttons.flatMap((button, index) => (button.pressed ? [index] : [])));
  const furthest = (axis: number) =>
    pads.map((pad) => pad.axes[axis] ?? 0).reduce((most, next) => (Math.abs(next) > Math.abs(most) ? next : most), 0);
  return { buttonsDown: [...new Set(buttonsDown)], axes: [0, 1, 2, 3].map(furthest) };
}
