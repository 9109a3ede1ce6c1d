/** Bytes of the wasm file, uncompressed, and of the model. */
export interface Progress {
  loaded: number;
  total: number;
}

/** Adds up the files of one download. Their sizes are those at build time: Content-Length is absent or compressed. */
export class Tally {
  readonly #tell: ((progress: Progress) => void) | undefined;
  readonly #total: number;
  #loaded = 0;

  constructor(total: number, tell: ((progress: Progress) => void) | undefined) {
    this.#total = total;
    this.#tell = tell;
  }

  /** Counts a file as it arrives, without taking its body. */
  async follow(response: Response): Promise<void> {
    const reader = this.#tell && response.clone().body?.getReader();
    while (reader) {
      if (this.#loaded < this.#total) this.#tell?.({ loaded: this.#loaded, total: this.#total });
      const { done, value } = await reader.read();
      if (done) return;
      this.#loaded += value.length;
    }
  }

  /** Counts a file that was at hand. */
  add(size: number): void {
    this.#loaded += size;
  }

  finish(): void {
    this.#tell?.({ loaded: this.#total, total: this.#total });
  }
}
