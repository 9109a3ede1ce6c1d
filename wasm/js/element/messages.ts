// The entries of the conversation.

import type { TutorItemSummary, TutorMessage } from "../calls/tutor.ts";
import { element, icon } from "./dom.ts";
import type { ShownTurn } from "./preview.ts";
import { authorsText } from "./text.ts";

/** Each tone has a shape of its own, so that colour is never the only signal. */
const icons: Record<string, string> = {
  right: "M3 8.5l3.3 3.3L13 4.7",
  partial: "M8 2a6 6 0 100 12A6 6 0 008 2v12M9.4 3v10M10.8 3.5v9M12.2 4.5v7",
  wrong: "M4 4l8 8M12 4l-8 8",
  hint: "M6 14.3h4M6 11.5c0-2-2.3-2.6-2.3-5.4a4.3 4.3 0 018.6 0c0 2.8-2.3 3.4-2.3 5.4z",
  answer: "M8 4C6.5 2.8 4.5 2.5 2 2.7v9.6c2.5-.2 4.5.1 6 1.3 1.5-1.2 3.5-1.5 6-1.3V2.7c-2.5-.2-4.5.1-6 1.3v9.6",
};

export function studentEntry(answer: string): HTMLElement {
  return element("p", { class: "student", part: "message student", dir: "auto" }, unseen("You: "), answer);
}

export function tutorEntries({ messages, finished, total, summary }: ShownTurn): HTMLElement[] {
  const opensItem = messages.findIndex(({ kind }) => ["context", "picture", "question"].includes(kind));
  const entries = messages.flatMap((message, index) => [
    ...(index === opensItem ? [element("p", { class: "count" }, `Question ${finished + 1} of ${total}`)] : []),
    tutorEntry(message),
  ]);
  return summary ? [...entries, summaryTable(summary)] : entries;
}

function tutorEntry({ kind, text, src }: TutorMessage): HTMLElement {
  const attributes = { class: "tutor", part: `message ${kind}`, "data-kind": kind };
  if (kind === "picture") {
    // Any other address would be a request. An SVG in an <img> runs and fetches nothing.
    const isInline = typeof src === "string" && src.startsWith("data:image/");
    return element("p", attributes, isInline ? element("img", { src, alt: text }) : `Picture: ${text}`);
  }
  const path = Object.hasOwn(icons, kind) && icons[kind];
  const words = element("span", {}, unseen(kind === "hint" ? "Hint: " : ""), ...authorsText(text));
  return element("p", attributes, ...(path ? [icon(path)] : []), words);
}

function summaryTable(summary: TutorItemSummary[]): HTMLElement {
  const headings = ["Question", "Score"].map((name) => element("th", { scope: "col" }, name));
  const rows = summary.map((item) =>
    element(
      "tr",
      {},
      element("th", { scope: "row" }, ...authorsText(item.question), element("small", {}, helpGiven(item))),
      element("td", {}, `${Math.round(item.score * 100)}%`),
    ),
  );
  const head = element("thead", {}, element("tr", {}, ...headings));
  return element("table", { part: "results", "aria-label": "Your results" }, head, element("tbody", {}, ...rows));
}

function helpGiven({ hints, told, score }: TutorItemSummary): string {
  const count = (n: number, noun: string): string => `${n} ${noun}${n === 1 ? "" : "s"}`;
  const help = [hints > 0 && count(hints, "hint"), told > 0 && `${count(told, "idea")} explained`].filter(Boolean);
  return help.join(", ") || (score < 1 ? "After a correction" : "No help needed");
}

function unseen(text: string): HTMLElement {
  return element("span", { class: "unseen" }, text);
}
