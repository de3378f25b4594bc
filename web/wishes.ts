// Does what a frame asks of the browser besides its picture. A browser may refuse any of it, which never stops the game.
import { hideCover, showCover } from "./cover.js";
import { connectedPads } from "./devices.js";
import { download, pickFile } from "./files.js";
import { type Box, Device, type Host, type Wishes } from "./types.js";

function ignoreRefusal(): void {}

export class Browser {
  private last?: Wishes;
  private wakeLock?: Promise<WakeLockSentinel | undefined>;

  constructor(
    private readonly host: Host,
    private readonly canvas: HTMLCanvasElement,
    private readonly field: HTMLInputElement,
  ) {
    canvas.addEventListener("click", () => this.captureMouse());
    document.addEventListener("fullscreenchange", () => host.noteFullscreen(document.fullscreenElement !== null));
    // A page never opens in fullscreen.
    host.noteFullscreen(false);
  }

  grant(wishes: Wishes, density: number): void {
    const before = this.last;
    this.last = wishes;
    this.placeField(wishes.textField, density);
    this.canvas.style.cursor = wishes.pointer || wishes.captureMouse ? "" : "none";
    if (wishes.captureMouse !== before?.captureMouse) {
      this.canvas.dataset.captured = String(wishes.captureMouse);
      this.captureMouse();
    }
    if (before && wishes.fullscreen !== before.fullscreen) {
      this.setFullscreen(wishes.fullscreen);
    }
    if (wishes.inPlay !== before?.inPlay) {
      void this.wakeLock?.then((lock) => lock?.release());
      this.wakeLock = wishes.inPlay ? navigator.wakeLock?.request().catch(() => undefined) : undefined;
    }
    if (wishes.rumble.strength > 0) {
      this.rumble(wishes);
    }
    // Once there is a run to keep. Only desktop browsers trouble the player with a question about it.
    if (before?.runAtStake && !wishes.runAtStake && wishes.device === Device.touch) {
      navigator.storage?.persist?.().catch(ignoreRefusal);
    }
    this.passOn(wishes);
    if (!wishes.running) {
      showCover("Thanks for playing. Everything is saved.", { label: "Play again", action: hideCover });
    }
  }

  private passOn(wishes: Wishes): void {
    if (wishes.clipboard !== undefined) {
      void this.copy(wishes.clipboard);
    }
    if (wishes.shared !== undefined) {
      void this.share(location.origin + location.pathname + wishes.shared, wishes.device === Device.touch);
    }
    if (wishes.downloadName !== undefined) {
      download(wishes.downloadName, wishes.downloadText ?? "");
    }
    if (wishes.pickFile) {
      pickFile();
    }
    if (wishes.paste) {
      void this.paste();
    }
  }

  private async paste(): Promise<void> {
    try {
      this.host.openLink(await navigator.clipboard.readText());
    } catch {
      this.host.refuse("This browser keeps its clipboard to itself. Paste into the field instead.");
    }
  }

  /** Returns whether it reached the clipboard. */
  private async copy(text: string): Promise<boolean> {
    try {
      await navigator.clipboard.writeText(text);
      return true;
    } catch {
      showCover("This browser keeps its clipboard to itself. Copy this:", { label: "Done", action: hideCover }, text);
      return false;
    }
  }

  private async share(url: string, withSheet: boolean): Promise<void> {
    if (withSheet && navigator.share) {
      try {
        await navigator.share({ title: document.title, url });
        return;
      } catch (error) {
        if ((error as Error).name === "AbortError") {
          return;
        }
      }
    }
    if (await this.copy(url)) {
      this.host.tell("Link copied");
    }
  }

  /** A real field lies unseen over the one that is drawn, so that typing is done with the device's own keyboard. */
  private placeField(place: Box | undefined, density: number): void {
    const opening = place !== undefined && this.field.hidden;
    this.field.hidden = place === undefined;
    if (place) {
      const [left, top, width, height] = [place.x, place.y, place.width, place.height].map(
        (each) => `${each / density}px`,
      );
      Object.assign(this.field.style, { left, top, width, height });
    }
    if (opening) {
      this.field.value = "";
      this.field.focus();
    }
  }

  private captureMouse(): void {
    if (!this.last?.captureMouse) {
      document.exitPointerLock?.();
    } else if (this.last.device === Device.keyboard && !document.pointerLockElement) {
      void this.canvas.requestPointerLock?.()?.catch(ignoreRefusal);
    }
  }

  private setFullscreen(wanted: boolean): void {
    const refused = () => {
      this.host.noteFullscreen(false);
      this.host.refuse(
        "This browser will not go fullscreen here. It does when added to the home screen, which has saves of its own: Export and Import move them.",
      );
    };
    if (!wanted && document.fullscreenElement) {
      void document.exitFullscreen();
    } else if (wanted && !document.fullscreenEnabled) {
      refused();
    } else if (wanted) {
      document.documentElement.requestFullscreen().catch(refused);
    }
  }

  private rumble({ rumble, device }: Wishes): void {
    const duration = 1000 * rumble.seconds;
    if (device === Device.touch && navigator.userActivation?.hasBeenActive) {
      navigator.vibrate?.(Math.round(duration * rumble.strength));
    }
    for (const pad of device === Device.pad ? connectedPads() : []) {
      const effect = { duration, strongMagnitude: rumble.strength, weakMagnitude: rumble.strength / 2 };
      pad.vibrationActuator?.playEffect("dual-rumble", effect).catch(ignoreRefusal);
    }
  }
}
