// Zip files: a workbook, or one text file, as Google Forms hands out.

import { type FileEntry, Uint8ArrayReader, Uint8ArrayWriter, ZipReader } from "@zip.js/zip.js/lib/zip-core-custom.js";
import type { Parts, SheetCalls } from "gistmark/internal";

export type Files = Map<string, Uint8Array<ArrayBuffer>>;

/** Words a refusal as core/sheet does. */
export function unreadable(reason: string, cause?: unknown): Error {
  return new Error(`${reason}: save the answers as XLSX or as CSV UTF-8`, { cause });
}

function damaged(cause: unknown): never {
  throw unreadable("the file is damaged or cut short", cause);
}

/** Holds each file to its checksum, and stops as soon as it passes the size that it declares. */
export async function unzip(bytes: Uint8Array, calls: SheetCalls): Promise<Files> {
  const archive = new ZipReader(new Uint8ArrayReader(bytes), { useWebWorkers: false, checkCrc32: true });
  const listed: FileEntry[] = [];
  const entries = archive.getEntriesGenerator();
  for (let files = 1, unpacked = 0; ; files++) {
    const { done, value: entry } = await entries.next().catch(damaged);
    if (done) break;
    unpacked = Math.min(unpacked + entry.uncompressedSize, Number.MAX_SAFE_INTEGER);
    calls.checkFile({ unpacked, files });
    if (!entry.directory) listed.push(entry);
  }
  const files: Files = new Map();
  for (const file of listed) files.set(file.filename, await file.getData(new Uint8ArrayWriter()).catch(damaged));
  return files;
}

export function partsOf(files: Files): Parts {
  const xml = [...files].filter(([name]) => /\.(xml|rels)$/.test(name));
  return Object.fromEntries(xml.map(([name, bytes]) => [name, new TextDecoder().decode(bytes)]));
}

/** The one text file of an archive, apart from the hidden twin that macOS adds. */
export function onlyText(files: Files): Uint8Array<ArrayBuffer> | undefined {
  const texts = [...files].filter(([name]) => /(^|\/)[^./][^/]*\.(csv|tsv|txt)$/i.test(name));
  return texts.length === 1 ? texts[0]?.[1] : undefined;
}
