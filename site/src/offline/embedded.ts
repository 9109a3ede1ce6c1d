// The data that single-file.ts puts into a page.

/** The text of one of the page's data blocks. The hosted site has none. */
export function embedded(id: "wasm" | "classroom"): string | undefined {
  return document.querySelector(`script#embedded-${id}`)?.textContent;
}

/** A wasm file in the form that a page embeds. */
export async function packWasm(file: Response): Promise<string> {
  const gzipped = await new Response(file.body?.pipeThrough(new CompressionStream("gzip"))).blob();
  const reader = new FileReader();
  await new Promise((resolve, reject) =>
    Object.assign(reader, { onload: resolve, onerror: reject }).readAsDataURL(gzipped),
  );
  return String(reader.result).replace(/^.*?,/, "");
}

export function unpackWasm(base64: string): Promise<ArrayBuffer> {
  const binary = atob(base64);
  const bytes = new Uint8Array(binary.length);
  for (let i = 0; i < bytes.length; i++) bytes[i] = binary.charCodeAt(i);
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}
