// The data that single-file.ts puts into a page. The page's script runs while the browser is still reading it.

import type { MarkerFiles, Progress } from "gistmark/internal";
import { type Classroom, type PackedMarker, partSize } from "./single-file.ts";

const partCount = Number(document.querySelector<HTMLMetaElement>("meta[name=embedded-parts]")?.content);

export const isSingleFile: boolean = partCount > 0;

export function embeddedClassroom(): Classroom {
  return JSON.parse(document.querySelector("#embedded-classroom")?.textContent ?? "");
}

/** Gives each part once the browser has read it whole, in a task of its own. */
async function* parts(): AsyncGenerator<[file: keyof PackedMarker, base64: string]> {
  for (let index = 0; index < partCount; ) {
    const part = document.querySelector("#embedded-marker")?.children[index];
    if (part?.nextSibling) {
      yield [part.className as keyof PackedMarker, part.textContent];
      index++;
      await nextTask();
    } else if (document.readyState === "loading") {
      await new Promise((resume) => setTimeout(resume, 20));
    } else {
      throw new Error("this file is cut short: copy it again");
    }
  }
}

/** Unlike a timer, a message is not slowed down in a hidden tab. */
function nextTask(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(null);
  return new Promise((resume) => {
    port1.onmessage = resume;
  }).finally(() => port1.close());
}

/** The marker as this page carries it. */
export async function embeddedMarker(): Promise<PackedMarker> {
  const packed: PackedMarker = { wasm: [], model: [] };
  for await (const [file, base64] of parts()) packed[file].push(base64);
  return packed;
}

export async function unpackMarker(onProgress: (progress: Progress) => void): Promise<MarkerFiles> {
  const files: Record<keyof PackedMarker, BlobPart[]> = { wasm: [], model: [] };
  let loaded = 0;
  for await (const [file, base64] of parts()) {
    files[file].push(new Blob([decode(base64)]));
    onProgress({ loaded: ++loaded, total: partCount });
  }
  const wasm = new Response(new Blob(files.wasm).stream().pipeThrough(new DecompressionStream("gzip")));
  return { wasm: await wasm.arrayBuffer(), model: await new Blob(files.model).arrayBuffer() };
}

function decode(base64: string): Uint8Array<ArrayBuffer> {
  const binary = atob(base64);
  const bytes = new Uint8Array(binary.length);
  for (let i = 0; i < bytes.length; i++) bytes[i] = binary.charCodeAt(i);
  return bytes;
}

/** The marker's files in the form that a page embeds. */
export async function packMarker(wasm: Response, model: Response): Promise<PackedMarker> {
  const gzipped = new Response(wasm.body?.pipeThrough(new CompressionStream("gzip")));
  return { wasm: await encode(await gzipped.blob()), model: await encode(await model.blob()) };
}

async function encode(file: Blob): Promise<string[]> {
  const encoded: string[] = [];
  for (let start = 0; start < file.size; start += partSize) {
    const reader = new FileReader();
    await new Promise((onload, onerror) =>
      Object.assign(reader, { onload, onerror }).readAsDataURL(file.slice(start, start + partSize)),
    );
    encoded.push(String(reader.result).replace(/^.*?,/, ""));
  }
  return encoded;
}
