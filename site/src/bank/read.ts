// Unzips and decodes a question bank for core/bank, as the command's import does.

import { toBase64 } from "@exodus/bytes/base64.js";
import type { BankFile, SheetCalls } from "gistmark/internal";
import { contentsOf, decode } from "../mark/files/contents.ts";

const textPart = /\.(xml|rels|qti|gift|txt|csv|tsv)$/i;
const picture = /\.(png|jpe?g|gif|webp|svg)$/i;
const largestPicture = 500_000;

export async function openBank(file: File, calls: SheetCalls): Promise<BankFile> {
  const contents = await contentsOf(file, calls);
  if (!(contents instanceof Map)) return { name: file.name, text: decode(contents) };
  const parts: Record<string, string> = {};
  const pictures: Record<string, string> = {};
  for (const [name, bytes] of contents) {
    if (picture.test(name) && bytes.length < largestPicture) pictures[name] = toBase64(bytes);
    if (!textPart.test(name)) continue;
    calls.checkFile({ size: bytes.length });
    parts[name] = decode(bytes);
  }
  return { name: file.name, parts, pictures };
}
