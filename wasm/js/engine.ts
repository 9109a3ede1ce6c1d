import { GistmarkError } from "./errors.ts";
import { Instance, type Reply } from "./instance.ts";
import { type Model, releaseWeights } from "./model.ts";
import type { Item } from "./types.ts";

const encoder = new TextEncoder();
const scratch = new Uint8Array(2 ** 16);

/** The bytes are good until the next call. A new buffer for each would add to the collector's work. */
function encode(text: string): Uint8Array {
  const { read, written } = encoder.encodeInto(text, scratch);
  return read === text.length ? scratch.subarray(0, written) : encoder.encode(text);
}

/** Wasm memory never shrinks, so an instance that a huge call has swollen past this is replaced. */
const retirementSize = 256 * 2 ** 20;

/** Makes calls on the Go program (wasm/internal/bridge), and replaces it when it has died. Not public API. */
export class Engine {
  readonly #module: WebAssembly.Module;
  readonly #lexicon: Uint8Array;
  readonly #model: Model | undefined;
  #instance: Instance | undefined;
  #spare: Instance | undefined;

  static async start(module: WebAssembly.Module, lexicon: Uint8Array, model: Model | undefined): Promise<Engine> {
    const engine = new Engine(module, lexicon, model);
    engine.#spare = await Instance.create(module, model);
    engine.#running();
    if (model) releaseWeights(model);
    return engine;
  }

  private constructor(module: WebAssembly.Module, lexicon: Uint8Array, model: Model | undefined) {
    this.#module = module;
    this.#lexicon = lexicon;
    this.#model = model;
  }

  /** Makes a call whose input is `args` in JSON. Throws a GistmarkError. */
  call<Value>(name: string, args: object, item?: Item): Value {
    return this.callWithText(name, toJSON(args, "invalid_argument"), item);
  }

  /** Makes a call whose input is plain text. */
  callWithText<Value>(name: string, input: string, item?: Item): Value {
    const request = encode(`${name}\n${itemJSON(item)}\n${input}`);
    let reply: Reply;
    try {
      reply = this.#send(request);
    } catch {
      reply = this.#send(request); // the death may have been none of this call's doing
    }
    if ("error" in reply) throw new GistmarkError(reply.error.code, reply.error.message);
    return reply.value as Value;
  }

  #send(request: Uint8Array): Reply {
    const instance = this.#running();
    this.#instance = undefined;
    const reply = instance.call(request);
    if (instance.memorySize < retirementSize) this.#instance = instance;
    return reply;
  }

  #running(): Instance {
    if (this.#instance) return this.#instance;
    const instance = this.#spare ?? this.#createNow();
    this.#spare = undefined;
    instance.start(this.#lexicon);
    this.#instance = instance;
    if ("document" in globalThis) this.#prepareSpare();
    return instance;
  }

  #createNow(): Instance {
    try {
      return Instance.createNow(this.#module, this.#model);
    } catch (cause) {
      this.#prepareSpare();
      throw new GistmarkError("restarting", "gistmark is restarting after a failure: try again in a moment", { cause });
    }
  }

  /** A page's main thread may be refused a new instance in the middle of a call, so it keeps one in hand. */
  #prepareSpare(): void {
    const keep = (spare: Instance): void => {
      this.#spare = spare;
    };
    setTimeout(() => Instance.create(this.#module, this.#model).then(keep, () => {}));
  }
}

/** `meta` stays behind: it is ignored, and may be large or have no JSON form. */
function itemJSON(item: Item | undefined): string {
  return toJSON(item?.meta === undefined ? item : { ...item, meta: undefined }, "invalid_item");
}

function toJSON(value: unknown, code: string): string {
  try {
    const json = JSON.stringify(value) ?? "";
    // NaN and Infinity would pass as null, which means "left out". As strings they are refused by name.
    return json.includes(":null") ? JSON.stringify(value, spellNonFinite) : json;
  } catch (cause) {
    throw new GistmarkError(code, `the argument must be plain JSON data: ${cause}`, { cause });
  }
}

function spellNonFinite(_key: string, value: unknown): unknown {
  return typeof value === "number" && !Number.isFinite(value) ? String(value) : value;
}
