import { proxy, type Remote, transfer, wrap } from "comlink";
import { GistmarkError } from "../errors.ts";
import type { Progress } from "../load.ts";
import type { MarkerFiles, Outcome, Service } from "./serve.ts";

/** A worker's calls, as the page sees them. */
export type Promised<Calls> = {
  [Name in keyof Calls]: Calls[Name] extends (...args: infer Args) => infer Value
    ? (...args: Args) => Promise<Awaited<Value>>
    : never;
};

/** `share` is how much has arrived, from 0 to 1. */
export type Status = { is: "loading"; share: number } | { is: "ready" } | { is: "failed"; reason: string };

export interface Origin {
  /** From `startWorker`. */
  worker(): Promise<Worker>;
  /** Bytes are moved to the worker. It reports their progress itself, and the worker does that of URLs. */
  files(onProgress: (progress: Progress) => void): MarkerFiles | Promise<MarkerFiles>;
}

/** A marker in a Web Worker. Not public API. */
export class BackgroundMarker<Calls> {
  readonly #origin: Origin;
  readonly #watchers = new Set<(status: Status) => void>();
  /** Each rejects a call that the worker has yet to answer. */
  readonly #unanswered = new Set<(error: Error) => void>();
  #status: Status = { is: "loading", share: 0 };
  #service: Promise<Remote<Service>> | undefined;

  /** They wait while the marker loads, and reject once it has failed, until `start` is called again. */
  readonly calls = new Proxy({} as Promised<Calls>, {
    // With a `then`, this object could not be a promise's value.
    get: (_, name: string) => (name === "then" ? undefined : (...args: unknown[]) => this.#call(name, args)),
  });

  constructor(origin: Origin) {
    this.#origin = origin;
  }

  get status(): Status {
    return this.#status;
  }

  /** Reports each change of status, until the function that it returns is called. */
  watch(watcher: (status: Status) => void): () => void {
    this.#watchers.add(watcher);
    return () => this.#watchers.delete(watcher);
  }

  /** Loads the marker, unless it is loading or ready, and waits for it. */
  async start(onShare?: (share: number) => void): Promise<void> {
    if (this.#status.is === "failed") this.#service = undefined;
    this.#service ??= this.#load();
    const report = (status: Status): unknown => status.is === "loading" && onShare?.(status.share);
    report(this.#status);
    await this.#service.finally(this.watch(report));
  }

  async #load(): Promise<Remote<Service>> {
    let isLoading = true;
    let highest = 0;
    const onProgress = ({ loaded, total }: Progress): void => {
      // Whole per cents, and never back: a worker that is given bytes counts them again.
      const share = Math.floor((100 * loaded) / total) / 100;
      if (!isLoading || !(share > highest)) return;
      highest = share;
      this.#setStatus({ is: "loading", share });
    };
    this.#setStatus({ is: "loading", share: 0 });
    let worker: Worker | undefined;
    try {
      worker = await this.#origin.worker();
      const service = wrap<Service>(worker);
      const files = await this.#origin.files(onProgress);
      worker.onerror = (event) => this.#giveUp(event);
      const buffers = [files.wasm, files.model].filter((file) => file instanceof ArrayBuffer);
      await this.#answerTo(service.start(transfer(files, buffers), proxy(onProgress)));
      this.#setStatus({ is: "ready" });
      return service;
    } catch (error) {
      worker?.terminate();
      this.#setStatus({ is: "failed", reason: (error as Error).message });
      throw error;
    } finally {
      isLoading = false;
    }
  }

  async #call(name: string, args: unknown[]): Promise<unknown> {
    this.#service ??= this.#load();
    return this.#answerTo((await this.#service).call(name, args));
  }

  async #answerTo(request: Promise<Outcome>): Promise<unknown> {
    const outcome = await new Promise<Outcome>((resolve, reject) => {
      this.#unanswered.add(reject);
      request.then(resolve, reject).finally(() => this.#unanswered.delete(reject));
    });
    if ("error" in outcome) throw new GistmarkError(outcome.error.code, outcome.error.message);
    return outcome.value;
  }

  /** After an error outside any call, there is no telling whether the worker will answer again. */
  #giveUp({ target, message }: ErrorEvent): void {
    (target as Worker).terminate();
    const error = new GistmarkError("internal_error", `the marker has stopped: ${message || "its Web Worker failed"}`);
    for (const reject of this.#unanswered) reject(error);
    this.#unanswered.clear();
    this.#service = Promise.reject(error);
    this.#service.catch(() => {});
    this.#setStatus({ is: "failed", reason: error.message });
  }

  #setStatus(status: Status): void {
    this.#status = status;
    for (const watcher of this.#watchers) watcher(status);
  }
}
