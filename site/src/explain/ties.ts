// What a diagram of linked texts shows, apart from how it is drawn.

import type { Tone } from "../parts/notice.tsx";

/** Where ties overlap, the kind that comes first here shows. Each has a line style of its own as well as a tone. */
export const tieLooks = {
  clash: { name: "Clashing", tone: "bad" },
  missing: { name: "Missing", tone: "warn" },
  match: { name: "Matched", tone: "good" },
  implied: { name: "Implied by the question", tone: "info" },
  other: { name: "Noted", tone: "plain" },
} satisfies Record<string, { name: string; tone: Tone }>;
export type TieKind = keyof typeof tieLooks;

export interface Passage {
  id: string;
  text: string;
}

/** A labelled band of the diagram. */
export interface Band {
  label: string;
  passages: Passage[];
}

/** A stretch of the passage with this id. */
export interface End {
  passage: string;
  start: number;
  end: number;
}

/** Marks each of its ends, and joins the first to the others with lines. */
export interface Tie {
  kind: TieKind;
  ends: End[];
}

/** A stretch of a passage that belongs to one tie, by index, or to none. */
export interface Run {
  start: number;
  end: number;
  tie?: number;
}

const precedence = Object.keys(tieLooks);

/** Cuts a passage into runs that cover it exactly. */
export function runsOf({ id, text }: Passage, ties: Tie[]): Run[] {
  const owners = Array<number | undefined>(text.length);
  const ranked = ties.map((tie, index) => ({ ...tie, index, rank: precedence.indexOf(tie.kind) }));
  for (const { ends, index } of ranked.sort((a, b) => b.rank - a.rank)) {
    for (const { passage, start, end } of ends) if (passage === id) owners.fill(index, start, end);
  }
  const runs: Run[] = [];
  for (const [at, tie] of owners.entries()) {
    const last = runs.at(-1);
    if (last && last.tie === tie) last.end++;
    else runs.push({ start: at, end: at + 1, tie });
  }
  return runs;
}
