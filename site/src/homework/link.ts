// Homework as it travels: in a link's fragment, which reaches no host, or in a file.

import { fromBase64url, toBase64url } from "@exodus/bytes/base64.js";
import type { Item, Lesson } from "gistmark/internal";
import { pack, unpack } from "./pack.ts";

/** Words, and maths as a tree of MathML, so that a quiz needs no typesetter. */
export type Shown = string | [tag: string, attributes: Record<string, string>, ...children: Shown[]];

export interface Quiz {
  version: typeof version;
  title: string;
  questions: { tag: string; text: Shown[]; context?: Shown[]; picture?: Item["picture"]; worth: number }[];
}

export interface Practice {
  version: typeof version;
  lesson: Lesson;
  /** Of the lesson's items. */
  tags: string[];
}

export const version = 1;

/** In characters. Mail and chat programs cut longer ones. */
export const longestLink = 8000;

export async function toFragment(homework: Quiz | Practice): Promise<string> {
  return toBase64url(await pack(homework));
}

export async function fromFragment<Homework extends Quiz | Practice>(fragment: string): Promise<Homework> {
  let homework: Homework | undefined;
  try {
    if (fragment.length <= longestLink) homework = await unpack(fromBase64url(fragment));
  } catch {
    // Reported below.
  }
  if (typeof homework?.version !== "number") {
    throw new Error("This link is cut short or damaged. Copy the whole of it, or ask your teacher for it again.");
  }
  if (homework.version > version) throw new Error("This homework is from a newer gistmark. Tell your teacher.");
  return homework;
}
