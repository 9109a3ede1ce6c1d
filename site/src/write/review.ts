// What the marker has to say about a lesson in the making.

import type { Item, Warning } from "gistmark/internal";
import { useMemo, useRef } from "preact/hooks";
import { tidyItem } from "../lesson/tidy.ts";
import { marker } from "../marker/marker.ts";
import { useLatest } from "../marker/use-latest.ts";
import type { Attempt } from "../parts/attempt.ts";
import type { Place } from "./place.ts";

/** What the form calls an entry of each list. */
export const nouns: Record<string, string> = {
  items: "question",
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

/** An item's warnings, or the mistake that keeps it from being used. */
export type Review = Attempt<Warning[]>;

/** Whether a warning only says how a key was read, and is no mistake. */
export function isReading({ code }: Warning): boolean {
  return code === "read_as";
}

/** Items are replaced and never changed, so only the one being edited is looked at again. */
const reviews = new WeakMap<Item, Review>();

/** The marker does without a question, but a student cannot. */
function withOwnWarnings({ question }: Item, review: Review): Review {
  if (!review.value || question?.trim()) return review;
  const message = "The question is empty: write what the student is asked.";
  return { value: [{ code: "no_question", message, spans: [] }, ...review.value] };
}

const mostAtOnce = 20;

/** Each item's review, as they come in, the open item's first. One that is being edited keeps its last meanwhile. */
export function useReviews(items: Item[], open: number): (Review | undefined)[] {
  const unseen = [...new Set([...items.slice(open, open + 1), ...items])].filter((item) => !reviews.has(item));
  const batch = useMemo(() => unseen.slice(0, mostAtOnce), [items, open, unseen.length]);
  useLatest(batch, async (asked) => {
    const found = asked.length > 0 ? await marker.lintSome(asked.map(tidyItem)) : [];
    for (const [index, review] of found.entries())
      reviews.set(asked[index] as Item, withOwnWarnings(asked[index] as Item, review));
  });
  const shown = useRef<(Review | undefined)[]>([]);
  const isEdit = shown.current.length === items.length;
  shown.current = items.map((item, index) => reviews.get(item) ?? (isEdit ? shown.current[index] : undefined));
  return shown.current;
}

/** Where the mistake is that a lesson's error names. */
export function placeNamedIn(message: string): Place | undefined {
  if (message.startsWith("phrases.")) return "settings";
  const number = /^item (\d+)/.exec(message)?.[1];
  return number === undefined ? undefined : Number(number) - 1;
}
