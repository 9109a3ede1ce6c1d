import type { Model } from "../js/model.ts";
import { createRuntime, type Runtime } from "../js/runtime.ts";

/** A request as the Workers library reads it, but with its body already whole. */
export interface PlainRequest {
  url: string;
  method: string;
  headers: Map<string, string>;
  body: Uint8Array;
}

/** Go's settings: the allowed origins, whether callers may send items, and the token. */
export type Settings = [origins: string, ownItems: string, token: string];

// Go builds its reply from these two in place of Response and Headers, which cannot be used in global scope.
class PlainHeaders {
  readonly list: [string, string][] = [];

  append(name: string, value: string): void {
    this.list.push([name, value]);
  }
}

export class PlainResponse {
  constructor(
    readonly body: Uint8Array<ArrayBuffer> | null,
    readonly init: { status: number; headers: PlainHeaders },
  ) {}
}

/** Stands for Promise. Handlers never block, so a reply is there when Go returns; if it is not, Go has died. */
class Settled {
  reply: PlainResponse | undefined;

  constructor(start: (resolve: (reply: PlainResponse) => void, reject: () => void) => void) {
    start(
      (reply) => {
        this.reply = reply;
      },
      () => {},
    );
  }
}

/** What main.go and the library add to `context.binding`. */
interface Binding {
  configure(...settings: Settings): void;
  handleRequest(request: PlainRequest): Settled;
}

/** One running copy of the Go program. Once it has thrown, it is of no more use. */
export class Instance {
  readonly #binding = {} as Binding;
  readonly #memory: WebAssembly.Memory;
  #settings: Settings | undefined;

  constructor(module: WebAssembly.Module, lessons: ArrayBuffer, model: Model | undefined) {
    const context = { binding: this.#binding, lessons: new Uint8Array(lessons) };
    const runtime: Runtime = createRuntime(model, {
      context,
      Promise: Settled,
      Headers: PlainHeaders,
      Response: PlainResponse,
    });
    let ready = false;
    const workers = {
      ready(): void {
        ready = true;
      },
    };
    const wasm = new WebAssembly.Instance(module, { ...runtime.imports, workers });
    runtime.run(wasm);
    if (!ready) throw new Error(`gistmark could not start: ${runtime.output()}`);
    this.#memory = wasm.exports.mem as WebAssembly.Memory;
  }

  get memorySize(): number {
    return this.#memory.buffer.byteLength;
  }

  /** The settings come with each request, since Cloudflare may keep an isolate when only a secret has changed. */
  answer(request: PlainRequest, settings: Settings): PlainResponse {
    if (settings.some((setting, i) => setting !== this.#settings?.[i])) this.#binding.configure(...settings);
    this.#settings = settings;
    const { reply } = this.#binding.handleRequest(request);
    if (!reply) throw new Error("the Go program gave no reply");
    return reply;
  }
}
