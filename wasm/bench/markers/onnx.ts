// gistmark's own weights, run as a developer would run any cross-encoder: by transformers.js on onnxruntime-web.

import { AutoModelForSequenceClassification, AutoTokenizer, softmax } from "@huggingface/transformers";
import type { Marker, Reading } from "./marker.ts";
import { useLocalFiles } from "./transformers.ts";

// As gistmark has them.
const leadWords = 36;
const shortlisted = 2;

/** Set by `start`. */
export let read: (first: string, second: string) => Promise<Reading>;

export async function start(): Promise<Marker> {
  useLocalFiles({ numThreads: 1 });
  const [tokenise, model] = await Promise.all([
    AutoTokenizer.from_pretrained("gistmark"),
    AutoModelForSequenceClassification.from_pretrained("gistmark", { device: "wasm", dtype: "q8" }),
  ]);
  read = async (first, second) => {
    const input = tokenise(first, { text_pair: second, truncation: true });
    return { pieces: Array.from(input.input_ids.data, Number), logits: [...(await model(input)).logits.data] };
  };

  return async (item) => {
    const lead = `${endOf(item.question ?? "")} ${item.points ? "points:" : "answer:"}`.trim();
    const points = (item.points ?? [item]).map(({ references = [] }) => references.map(plain));
    const misconceptions = item.misconceptions?.map(({ text }) => plain(text)) ?? [];

    return async (typed) => {
      const answer = plain(typed);
      // One at a time, since a batch would be padded to its longest.
      async function chanceOfSaying(references: string[]): Promise<number> {
        let best = 0;
        for (const reference of nearest(answer, references)) {
          best = Math.max(best, softmax((await read(`${lead} ${answer}`, reference)).logits)[0]);
        }
        return best;
      }
      const chances: number[] = [];
      for (const references of points) chances.push(await chanceOfSaying(references));
      const needed = chances.sort((a, b) => b - a)[(item.pointsNeeded ?? chances.length) - 1] ?? 0;
      const score = (await chanceOfSaying(misconceptions)) > needed ? 0 : needed;
      return { score, correct: score >= 0.5 };
    };
  };
}

/** In the form that the model was trained on. */
function plain(text: string): string {
  return text
    .toLowerCase()
    .replace(/\s+/g, " ")
    .replace(/^ |[ .!]+$/g, "");
}

/** As many of a question's last sentences as the lead has room for. */
function endOf(question: string): string {
  const words = plain(question).split(" ");
  const first = Math.max(0, words.length - leadWords);
  const opening = words.findIndex((_, i) => i >= first && (i === 0 || /[.?!]$/.test(words[i - 1] ?? "")));
  return words.slice(Math.max(first, opening)).join(" ");
}

/** The references that have most of their words in the answer. */
function nearest(answer: string, references: string[]): string[] {
  const wordsOf = (text: string): string[] => text.match(/\w+/g) ?? [];
  const said = new Set(wordsOf(answer));
  const shared = (words: string[]): number => words.filter((word) => said.has(word)).length / (words.length || 1);
  return references
    .map((text) => ({ text, share: shared(wordsOf(text)) }))
    .sort((a, b) => b.share - a.share)
    .slice(0, shortlisted)
    .map(({ text }) => text);
}
