// Unzips and decodes hand-ins for core/homework, as the command's mark does.

import type { SheetCalls, Source } from "gistmark/internal";
import { contentsOf, decode } from "../files/contents.ts";
import { codeStart } from "./code.ts";

/** This is core's limit. */
const largestTotal = 50 * 2 ** 20;

/** Only a text with a code is kept, so that a stray photograph counts for no limit. */
export async function sourcesIn(files: File[], calls: SheetCalls): Promise<Source[]> {
  const sources: Source[] = [];
  let total = 0;
  for (const file of files) {
    const contents = await contentsOf(file, calls).catch((error: Error) => error);
    if (contents instanceof Error) {
      sources.push({ name: file.name, text: "", problem: contents.message });
      continue;
    }
    for (const [inner, bytes] of contents instanceof Map ? contents : [["", contents] as const]) {
      if (/(^|\/)\.[^/]*$/.test(inner)) continue;
      const whole = decode(bytes);
      const text = codeStart.test(whole) ? whole : "";
      total += text.length;
      if (total > largestTotal) throw new Error("that is over the limit of 50 MB at once: take one class at a time");
      sources.push({ name: inner ? `${file.name}/${inner}` : file.name, text });
    }
  }
  return sources;
}
