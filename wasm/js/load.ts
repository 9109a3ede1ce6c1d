import { Engine } from "./engine.ts";
import { GistmarkError } from "./errors.ts";
import { wasmSize } from "./toolchain.js";

type Bytes = ArrayBuffer | ArrayBufferView;

export interface LoadOptions {
  /** The wasm file: its URL, its bytes or the compiled module. Default: the one in the package. */
  wasm?: string | URL | Bytes | WebAssembly.Module;
  /** A table of your own, from `gistmark lexicon`: its URL or its bytes. */
  lexicon?: string | URL | Bytes;
  /** Called as the wasm file arrives. In the last call, `loaded` equals `total`. */
  onProgress?: (progress: Progress) => void;
}

/** Bytes of the wasm file, uncompressed. */
export interface Progress {
  loaded: number;
  total: number;
}

/** What differs between the package's entries. */
export interface Host {
  /** The package's own wasm file. */
  wasm(): URL | WebAssembly.Module;
  open(location: string | URL): Promise<Response | Bytes>;
}

/** Loads the wasm file and the table, and starts the program. Not public API. */
export async function loadEngine(options: LoadOptions, host: Host): Promise<Engine> {
  checkOptions(options);
  const wasm = options.wasm ?? host.wasm();
  const [module, lexicon] = await Promise.all([
    explained("wasm", wasm, compile(wasm, host, options.onProgress)),
    explained("lexicon", options.lexicon, readLexicon(options.lexicon, host)),
  ]);
  const engine = await explained("wasm", wasm, Engine.start(module, lexicon));
  options.onProgress?.({ loaded: wasmSize, total: wasmSize });
  return engine;
}

function checkOptions(options: LoadOptions): void {
  if (typeof options !== "object" || options === null || isLocation(options) || isBytes(options)) {
    throw new GistmarkError("invalid_argument", "the options must be an object, such as { wasm: url }");
  }
  const { wasm, lexicon, onProgress, ...others } = options;
  for (const name of Object.keys(others)) {
    const message = `the options have an unknown field "${name}": remove it, or use one of wasm, lexicon, onProgress`;
    throw new GistmarkError("unknown_field", message);
  }
  if (wasm != null && !isLocation(wasm) && !isBytes(wasm) && !(wasm instanceof WebAssembly.Module)) {
    throw new GistmarkError("invalid_argument", "wasm must be a URL, bytes or a WebAssembly.Module");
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

async function explained<Value>(option: string, source: unknown, work: Promise<Value>): Promise<Value> {
  try {
    return await work;
  } catch (cause) {
    if (cause instanceof GistmarkError) throw cause;
    const place = isLocation(source) ? ` from ${String(source).slice(0, 200)}` : "";
    const reason = cause instanceof Error ? cause.message : cause;
    const message = `could not load the ${option} file${place} (${reason}): check it, or name it with load({ ${option} })`;
    throw new GistmarkError("load_failed", message, { cause });
  }
}

async function open(source: string | URL | Bytes, host: Host): Promise<Response | Uint8Array<ArrayBuffer>> {
  const opened = isLocation(source) ? await host.open(source) : source;
  if (ArrayBuffer.isView(opened)) return new Uint8Array(opened.buffer, opened.byteOffset, opened.byteLength).slice();
  if (isBytes(opened)) return new Uint8Array(opened).slice();
  if (!opened.ok) throw new Error(`HTTP status ${opened.status}`);
  return opened;
}

async function readLexicon(source: LoadOptions["lexicon"], host: Host): Promise<Uint8Array> {
  if (source == null) return new Uint8Array();
  const opened = await open(source, host);
  const bytes = opened instanceof Uint8Array ? opened : new Uint8Array(await opened.arrayBuffer());
  if (bytes.length === 0) throw new Error("it is empty");
  return bytes;
}

export async function compile(
  source: NonNullable<LoadOptions["wasm"]>,
  host: Host,
  onProgress: LoadOptions["onProgress"],
): Promise<WebAssembly.Module> {
  if (!isLocation(source) && !isBytes(source)) return source;
  const opened = await open(source, host);
  if (opened instanceof Uint8Array) return WebAssembly.compile(opened);
  const counting = onProgress && count(opened.clone(), onProgress);
  // Only the original response lets the browser cache the compiled code, and only the right type compiles.
  const type = "application/wasm";
  const typed =
    opened.headers.get("content-type") === type
      ? opened
      : new Response(opened.body, { headers: { "content-type": type } });
  const [module] = await Promise.all([WebAssembly.compileStreaming(typed), counting]);
  return module;
}

/** The total is the size at build time, since Content-Length counts compressed bytes or is absent. */
async function count(response: Response, onProgress: (progress: Progress) => void): Promise<void> {
  const reader = response.body?.getReader();
  for (let loaded = 0; reader; ) {
    if (loaded < wasmSize) onProgress({ loaded, total: wasmSize });
    const { done, value } = await reader.read();
    if (done) return;
    loaded += value.length;
  }
}
