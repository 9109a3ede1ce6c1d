import { Engine } from "./engine.ts";
import { GistmarkError } from "./errors.ts";
import type { Model } from "./model.ts";
import { type Progress, Tally } from "./progress.ts";
import { modelSize, wasmSize } from "./toolchain.js";

export type { Progress };

type Bytes = ArrayBuffer | ArrayBufferView;

export interface LoadOptions {
  /** The wasm file: its URL, its bytes or the compiled module. Default: the one in the package. */
  wasm?: string | URL | Bytes | WebAssembly.Module;
  /** The language model: its URL or its bytes, or `false` for the matcher alone. Default: the one in the package. */
  model?: boolean | string | URL | Bytes;
  /** A table of your own, from `gistmark lexicon`: its URL or its bytes. */
  lexicon?: string | URL | Bytes;
  /** Called as the wasm file and the model arrive. In the last call, `loaded` equals `total`. */
  onProgress?: (progress: Progress) => void;
}

/** What differs between the package's entries. */
export interface Host {
  /** The package's own wasm file. */
  wasm(): URL | WebAssembly.Module;
  /** The package's own model. */
  model(): URL | ArrayBuffer;
  /** Throws if the host is too old. */
  check?(withModel: boolean): void;
  kernels(): Promise<WebAssembly.Module>;
  open(location: string | URL): Promise<Response | Bytes>;
}

/** Loads the wasm file, the model and the table, and starts the program. Not public API. */
export async function loadEngine(options: LoadOptions, host: Host): Promise<Engine> {
  checkOptions(options);
  host.check?.(options.model !== false);
  const wasm = options.wasm ?? host.wasm();
  const modelFile = options.model == null || options.model === true ? host.model() : copied(options.model);
  const tally = new Tally(wasmSize + (modelFile === false ? 0 : modelSize), options.onProgress);
  const [module, model, lexicon] = await Promise.all([
    explained("wasm", wasm, compile(wasm, host, tally)),
    modelFile === false ? undefined : explained("model", modelFile, loadModel(modelFile, host, tally)),
    explained("lexicon", options.lexicon, readLexicon(copied(options.lexicon), host)),
  ]);
  const engine = await explained("wasm", wasm, Engine.start(module, lexicon, model)).catch((error: GistmarkError) => {
    // Many hosts answer for a missing file with a page of their own.
    if (error.code === "invalid_model" && isLocation(modelFile)) error.message += ` (it came${from(modelFile)})`;
    throw error;
  });
  tally.finish();
  return engine;
}

function checkOptions(options: LoadOptions): void {
  if (typeof options !== "object" || options === null || isLocation(options) || isBytes(options)) {
    throw new GistmarkError("invalid_argument", "the options must be an object, such as { wasm: url }");
  }
  const { wasm, model, lexicon, onProgress, ...others } = options;
  for (const name of Object.keys(others)) {
    const message = `the options have an unknown field "${name}": remove it, or use one of wasm, model, lexicon, onProgress`;
    throw new GistmarkError("unknown_field", message);
  }
  if (wasm != null && !isLocation(wasm) && !isBytes(wasm) && !(wasm instanceof WebAssembly.Module)) {
    throw new GistmarkError("invalid_argument", "wasm must be a URL, bytes or a WebAssembly.Module");
  }
  if (model != null && typeof model !== "boolean" && !isLocation(model) && !isBytes(model)) {
    throw new GistmarkError("invalid_argument", "model must be a URL, bytes or false");
  }
  if (lexicon != null && !isLocation(lexicon) && !isBytes(lexicon)) {
    throw new GistmarkError("invalid_argument", "lexicon must be a URL or bytes");
  }
  if (onProgress != null && typeof onProgress !== "function") {
    throw new GistmarkError("invalid_argument", "onProgress must be a function");
  }
}

function isLocation(source: unknown): source is string | URL {
  return typeof source === "string" || source instanceof URL;
}

function isBytes(source: unknown): source is Bytes {
  // The tag also recognises a buffer from another frame or a test runner's sandbox.
  return ArrayBuffer.isView(source) || Object.prototype.toString.call(source) === "[object ArrayBuffer]";
}

const remedies = {
  wasm: "check it, or name it with load({ wasm })",
  lexicon: "check it, or name it with load({ lexicon })",
  model:
    "copy node_modules/gistmark/dist/npm/gistmark-model.bin there, or name a copy with load({ model }). " +
    "load({ model: false }) marks without it, less accurately",
};

function from(source: unknown): string {
  return isLocation(source) ? ` from ${String(source).slice(0, 200)}` : "";
}

async function explained<Value>(option: keyof typeof remedies, source: unknown, work: Promise<Value>): Promise<Value> {
  try {
    return await work;
  } catch (cause) {
    if (cause instanceof GistmarkError) throw cause;
    const reason = cause instanceof Error ? cause.message : cause;
    const message = `could not load the ${option} file${from(source)} (${reason}): ${remedies[option]}`;
    throw new GistmarkError("load_failed", message, { cause });
  }
}

function viewOf(bytes: Bytes): Uint8Array {
  return ArrayBuffer.isView(bytes)
    ? new Uint8Array(bytes.buffer, bytes.byteOffset, bytes.byteLength)
    : new Uint8Array(bytes);
}

/** A caller's bytes are read again at each restart, by when the caller may have changed them. */
function copied<Source>(source: Source): Source | Uint8Array {
  return isBytes(source) ? new Uint8Array(viewOf(source)) : source;
}

async function open(source: string | URL | Bytes, host: Host): Promise<Response | Uint8Array> {
  const opened = isLocation(source) ? await host.open(source) : source;
  if (isBytes(opened)) return viewOf(opened);
  if (!opened.ok) throw new Error(`HTTP status ${opened.status}`);
  return opened;
}

async function read(source: string | URL | Bytes, host: Host, tally?: Tally): Promise<Uint8Array> {
  const opened = await open(source, host);
  let bytes: Uint8Array;
  if (opened instanceof Uint8Array) {
    bytes = opened;
    tally?.add(bytes.length);
  } else {
    const [, body] = await Promise.all([tally?.follow(opened), opened.arrayBuffer()]);
    bytes = new Uint8Array(body);
  }
  if (bytes.length === 0) throw new Error("it is empty");
  return bytes;
}

async function readLexicon(source: LoadOptions["lexicon"], host: Host): Promise<Uint8Array> {
  return source == null ? new Uint8Array() : read(source, host);
}

async function loadModel(source: string | URL | Bytes, host: Host, tally: Tally): Promise<Model> {
  const kernels = await WebAssembly.instantiate(await host.kernels());
  return { kernels, file: await read(source, host, tally) };
}

async function compile(
  source: NonNullable<LoadOptions["wasm"]>,
  host: Host,
  tally: Tally,
): Promise<WebAssembly.Module> {
  const opened = isLocation(source) || isBytes(source) ? await open(source, host) : source;
  if (opened instanceof Uint8Array || opened instanceof WebAssembly.Module) {
    tally.add(wasmSize);
    return opened instanceof Uint8Array ? WebAssembly.compile(opened.slice()) : opened;
  }
  const response: Response = opened;
  const counting = tally.follow(response);
  // Only the original response lets the browser cache the compiled code, and only the right type compiles.
  const type = "application/wasm";
  const typed =
    response.headers.get("content-type") === type
      ? response
      : new Response(response.body, { headers: { "content-type": type } });
  const [module] = await Promise.all([WebAssembly.compileStreaming(typed), counting]);
  return module;
}
