// Saved files in localStorage, for src/hosts/web/page_store.hpp. Where that is blocked or full they are held in
// memory instead, so that play goes on and Export still has everything.

const prefix = "corridor/";

function localStorageIfAllowed(): Storage | null {
  try {
    return window.localStorage;
  } catch {
    return null;
  }
}

/** Each value is the Unix time of its writing, a space, and the text. */
export class SavedData {
  private readonly kept = localStorageIfAllowed();
  private readonly held = new Map<string, string>();
  readonly blocked = this.kept === null;
  onFull = () => {};

  read(name: string): string | null {
    const value = this.stored(name);
    return value === null ? null : value.slice(value.indexOf(" ") + 1);
  }

  contains(name: string): boolean {
    return this.stored(name) !== null;
  }

  write(name: string, text: string): void {
    const value = `${Math.floor(Date.now() / 1000)} ${text}`;
    this.held.set(name, value);
    try {
      if (this.kept) {
        this.kept.setItem(prefix + name, value);
        this.held.delete(name);
      }
    } catch {
      // Not in the middle of the game's own call.
      queueMicrotask(() => this.onFull());
    }
  }

  remove(name: string): void {
    const text = this.read(name);
    this.held.delete(name);
    // A file is moved by copying it. While the copy is only in memory, the original is all that outlasts the page.
    if (![...this.held.keys()].some((other) => this.read(other) === text)) {
      this.kept?.removeItem(prefix + name);
    }
  }

  list(folder: string): { name: string; writtenAt: number }[] {
    const keys = Object.keys(this.kept ?? {}).filter((key) => key.startsWith(prefix));
    return [...new Set([...keys.map((key) => key.slice(prefix.length)), ...this.held.keys()])]
      .filter((name) => name.startsWith(`${folder}/`))
      .map((name) => ({
        name: name.slice(folder.length + 1),
        writtenAt: Number.parseInt(this.stored(name) ?? "", 10) || 0,
      }));
  }

  private stored(name: string): string | null {
    return this.held.get(name) ?? this.kept?.getItem(prefix + name) ?? null;
  }
}
