import type { Model } from "../js/model.ts";
import { createRuntime, type Runtime } from "../js/runtime.ts";
import { PlainHeaders, type PlainRequest, PlainResponse, Settled } from "./plain.ts";
import { Snapshot } from "./snapshot.ts";
import { warmUpRequests } from "./warm-up.ts";

/** Go's settings: the variables OWN_ITEMS and API_TOKEN, each empty if unset. */
export type Settings = [ownItems: string, token: string];

/** What main.go and the library add to `context.binding`. */
interface Binding {
  configure(...settings: Settings): void;
  collect(): void;
  handleRequest(request: PlainRequest): Settled;
}

/** Why there is no reply: Go died on the request, or the request's time went on mending an earlier one's damage. */
export type Mishap = "died" | "restarting";

/**
 * The isolate's one copy of the Go program. Cloudflare may cut a request at any point, runs none of its `finally`
 * blocks, and keeps the isolate. So the program counts as damaged from the start of each call to its end, and the next
 * call puts it back as it was at start-up. The kernels need no mending: a pass writes only scratch space, and
 * tables that it would write again the same.
 */
export class Instance {
  readonly #binding = {} as Binding;
  readonly #snapshot: Snapshot;
  #settings: Settings | undefined;
  #isDamaged = false;
  /** Whether the last call began by mending, and did not return. */
  #mendingWasCut = false;

  /** The model's file is read once, and then overwritten. */
  constructor(module: WebAssembly.Module, lessons: Uint8Array, model: Model | undefined) {
    const runtime: Runtime = createRuntime(model, {
      context: { binding: this.#binding, lessons },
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
    // Start-up has a second. With the model that goes on unpacking it; without, on sparing the free plan's requests.
    if (!model) for (const request of warmUpRequests()) this.#call(request, ["true", "warm-up"]);
    this.#binding.collect(); // or a collection might be due in the first request after every cut
    this.#snapshot = new Snapshot(runtime.go, wasm, model?.file);
    if (!model) this.#mend(); // the first write to a page is the slow one
  }

  answer(request: PlainRequest, settings: Settings): PlainResponse | Mishap {
    if (this.#isDamaged) {
      const wasCut = this.#mendingWasCut;
      this.#mendingWasCut = true;
      this.#mend();
      // If mending and answering do not fit in one request, to try both again would be cut for ever.
      this.#mendingWasCut = !wasCut;
      if (wasCut) return "restarting";
    }
    // A first death may have been none of this request's doing: full caches leave it less memory.
    const reply = this.#attempt(request, settings) ?? this.#attempt(request, settings);
    this.#mendingWasCut = false;
    return reply ?? "died";
  }

  #attempt(request: PlainRequest, settings: Settings): PlainResponse | undefined {
    if (this.#isDamaged) this.#mend();
    this.#snapshot.depart();
    this.#isDamaged = true;
    try {
      const reply = this.#call(request, settings);
      this.#isDamaged = false;
      return reply;
    } catch {
      console.error("gistmark: the Go program died, and will be restarted"); // the cause might quote an answer
      return undefined;
    }
  }

  #mend(): void {
    this.#snapshot.restore();
    this.#settings = undefined;
    this.#isDamaged = false;
  }

  /** The settings come with each request, since Cloudflare may keep an isolate when only a secret has changed. */
  #call(request: PlainRequest, settings: Settings): PlainResponse {
    if (settings.some((setting, i) => setting !== this.#settings?.[i])) this.#binding.configure(...settings);
    this.#settings = settings;
    const { reply } = this.#binding.handleRequest(request);
    if (!reply) throw new Error("the Go program gave no reply");
    return reply;
  }
}
