// Keeps dialogues in localStorage. What is typed has an entry of its own, so that a keystroke writes little.

import type { TutorState } from "../calls/tutor.ts";
import type { ShownTurn } from "./preview.ts";

/** One turn of the conversation. The first, and one that only repeats where things stand, has no answer. */
export interface Exchange {
  answer?: string;
  turn: ShownTurn;
}

export interface Kept {
  key: string;
  state: TutorState;
  exchanges: Exchange[];
}

interface Stored extends Omit<Kept, "key"> {
  version: number;
  names: string[];
  savedAt: number;
}

const version = 1;
const prefix = "gistmark-dialogue ";

/** The dialogues of the lessons that go by any of some names. Only the tutor can tell which of them a state fits. */
export class Memory {
  readonly #names: string[];
  readonly #typedKey: string;

  constructor(names: string[]) {
    this.#names = names;
    this.#typedKey = `gistmark-typed ${JSON.stringify(names)}`;
  }

  /** The latest comes first. An entry that is damaged, or from a newer version, is left alone. */
  dialogues(): Kept[] {
    const keys = attempt(() => Object.keys(localStorage)) ?? [];
    return keys
      .flatMap((key) => this.#read(key) ?? [])
      .sort((a, b) => b.savedAt - a.savedAt)
      .map(({ key, state, exchanges }) => ({ key, state, exchanges }));
  }

  has(key: string): boolean {
    return this.#read(key) !== undefined;
  }

  /** Returns the entry's key, or undefined if the browser refuses. Pictures stay behind: they would soon fill the storage. */
  keep(key: string | undefined, state: TutorState, exchanges: Exchange[]): string | undefined {
    const stored: Stored = { version, names: this.#names, savedAt: Date.now(), state, exchanges };
    const text = JSON.stringify(stored, (name, value) => (name === "src" ? undefined : value));
    const where = key ?? `${prefix}${stored.savedAt}-${Math.random().toString(36).slice(2)}`;
    return attempt(() => {
      localStorage.setItem(where, text);
      return where;
    });
  }

  forget(key: string): void {
    attempt(() => localStorage.removeItem(key));
  }

  get typed(): string {
    return attempt(() => localStorage.getItem(this.#typedKey)) ?? "";
  }
  set typed(text: string) {
    if (text) attempt(() => localStorage.setItem(this.#typedKey, text));
    else this.forget(this.#typedKey);
  }

  #read(key: string): (Stored & Kept) | undefined {
    if (!key.startsWith(prefix)) return undefined;
    return attempt(() => {
      const stored: Stored = JSON.parse(localStorage.getItem(key) ?? "");
      const isSound =
        stored.version === version &&
        stored.state.version > 0 &&
        stored.exchanges.every(({ turn }) => turn.messages.every(({ text }) => typeof text === "string"));
      return isSound && stored.names.some((name) => this.#names.includes(name)) ? { ...stored, key } : undefined;
    });
  }
}

function attempt<Value>(use: () => Value): Value | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}
