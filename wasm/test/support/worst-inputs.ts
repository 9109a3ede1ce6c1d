// Texts and items that fill the limits in the ways that cost most.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Item } from "../../js/types.ts";
import { root } from "./project.ts";

const cases = readFileSync(join(root, "core/testdata/cases/sciences.jsonl"), "utf8");
const words = [...new Set(cases.match(/\b[a-z]{3,}\b/g))];
const at = (list: string[], i: number): string => list[i % list.length] ?? "";
const cycle = (text: string) => (i: number) => at(text.split("|"), i);
const letters = (n: number, count: number): string =>
  Array.from({ length: count }, (_, k) => at([..."etaoinshrdlucmpbgfw"], Math.floor(n / 19 ** k))).join("");

/** Gives the i-th piece of an endless text. */
export type Piece = (i: number) => string;

export const kinds: Record<string, Piece> = {
  "distinct words": (i) => `${at(words, i)} `,
  "misspelt words": (i) => `${at(words, i).slice(0, -1)}${letters(i, 2)} `,
  "short non-words": (i) => `${letters(i * 7, 4)} `,
  "run-together words": (i) => `${at(words, i)}${i % 4 ? "" : " "}`,
  "one long word": (i) => at(words, i),
  "one word": () => "cat ",
  "one letter": () => "b ",
  "near synonyms": cycle("big |large |small |huge |tiny |more |less |rises |falls |grows |high |low |up |down "),
  "one list": (i) => `${letters(i, 2)},`,
  "many lists": cycle("b or c of |d and e of |f (g) of "),
  "many clauses": cycle("b is c. |c is not b. |b rises if c falls. "),
  "many sentences": cycle("b?|c or d?|name 2?"),
  denials: cycle("no |not b |never |0 "),
  "distinct numbers": (i) => `${i} `,
  "like amounts": (i) => `~9.${i}m `,
  "number words": cycle("one |hundred |thousand |and |a |half |point |1 |/ |1 "),
  fractions: () => "1 1/",
  formula: cycle("b|+|(|c|^|2|)|=|-"),
  markup: cycle("<b |&amp|<sup>|$$|<!--|\\frac{"),
  emoji: cycle("🫀|b|👩‍⚕️|水|é"),
};

type Writer = (length: number) => string;

/** Returns a function that cuts texts of so many characters from a kind, each going on where the last stopped. */
export function writer(piece: Piece): Writer {
  let i = 0;
  return (length) => {
    const characters: string[] = [];
    while (characters.length < length) characters.push(...piece(i++));
    return characters.slice(0, length).join("");
  };
}

const times = <T>(count: number, make: (i: number) => T): T[] => Array.from({ length: count }, (_, i) => make(i));

export type Shape = (text: Writer) => Item;

export const shapes: Record<string, Shape> = {
  "4 long references": (text) => ({ references: times(4, () => text(5000)) }),
  "200 references": (text) => ({ references: times(200, () => text(100)) }),
  "200 points": (text) => ({ points: times(200, () => ({ references: [text(100)] })) }),
  "100 misconceptions": (text) => ({
    references: times(100, () => text(100)),
    misconceptions: times(100, () => ({ text: text(100) })),
  }),
  "198 synonyms": (text) => ({ references: [text(5000)], synonyms: times(99, () => [text(20), text(130)]) }),
  "1,000 marks": (text) => ({ references: [text(200)], marked: marks(1000, () => text(500)) }),
  "50 long marks": (text) => ({ references: times(200, () => text(100)), marked: marks(50, () => text(10_000)) }),
};

function marks(count: number, answer: () => string): NonNullable<Item["marked"]> {
  return times(count, (i) => ({ answer: answer(), verdict: i % 2 ? "correct" : "incorrect" }));
}
