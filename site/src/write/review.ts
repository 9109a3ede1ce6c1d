// What the marker has to say about a lesson in the making.

import type { Grader, Item, Warning } from "../../../wasm/js/internal.ts";
import { tidyItem } from "../lesson/tidy.ts";
import { type Attempt, attempt } from "../parts/task.ts";
import type { Place } from "./outline.tsx";

const nouns: Record<string, string> = {
  points: "point",
  references: "model answer",
  hints: "hint",
  misconceptions: "misconception",
  synonyms: "synonym group",
  marked: "mark",
};

/** Puts a message's field, such as `points[0].references`, in the form's words: "point 1, model answer". */
export function inFormTerms(message: string): string {
  return message
    .replace(/the item has nothing to mark against.*/, "write a model answer to mark against")
    .replace(/\b\w+\[\d+\](\.\w+(\[\d+\])?)*/g, (path) =>
      path
        .replace(/[a-z]+/gi, (field) => nouns[field] ?? field)
        .replace(/\[(\d+)\]/g, (_, index: string) => ` ${Number(index) + 1}`)
        .replaceAll(".", ", "),
    );
}

/** Items are replaced and never changed, so only the one being edited is looked at again. */
const reviews = new WeakMap<Item, Attempt<Warning[]>>();

/** An item's warnings, or the mistake that keeps it from being used. */
export function reviewItem(grader: Grader, item: Item): Attempt<Warning[]> {
  const review = reviews.get(item) ?? attempt(() => grader.lint(tidyItem(item)));
  reviews.set(item, review);
  return review;
}

/** Where the mistake is that a lesson's error names. */
export function placeNamedIn(message: string): Place | undefined {
  if (message.startsWith("phrases.")) return "settings";
  const number = /^item (\d+)/.exec(message)?.[1];
  return number === undefined ? undefined : Number(number) - 1;
}
