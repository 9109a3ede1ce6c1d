// JSON in gzip, whose checksum notices damage.

export async function pack(value: unknown): Promise<Uint8Array<ArrayBuffer>> {
  const packed = new Blob([JSON.stringify(value)]).stream().pipeThrough(new CompressionStream("gzip"));
  return new Uint8Array(await new Response(packed).arrayBuffer());
}

/** Throws if the bytes are damaged. Gzip gives at most a thousand bytes for one, so callers bound what they pass. */
export async function unpack<Value>(bytes: Uint8Array<ArrayBuffer>): Promise<Value> {
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).json();
}
