// Reads what single-file.ts has put into the page.

/** The text of one of the page's data blocks. The hosted site has none. */
export function embedded(id: "wasm" | "lesson"): string | undefined {
  return document.querySelector(`script#embedded-${id}`)?.textContent;
}

export function unpackWasm(base64: string): Promise<ArrayBuffer> {
  const binary = atob(base64);
  const bytes = new Uint8Array(binary.length);
  for (let i = 0; i < bytes.length; i++) bytes[i] = binary.charCodeAt(i);
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}
