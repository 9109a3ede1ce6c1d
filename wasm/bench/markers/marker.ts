import type { Item } from "../../js/types.ts";

/** A mark. A peer has only a score: its verdict comes from a threshold, fitted later. */
export interface Mark {
  score: number;
  correct?: boolean;
}

/** A language model's input and output for one pair of texts. */
export interface Reading {
  pieces: number[];
  logits: number[];
}

/** Analyses an item once, and returns the function that marks its answers. */
export type Marker = (item: Item) => Promise<(answer: string) => Mark | Promise<Mark>>;

/**
 * Makes a marker from a similarity of texts. A point scores as its nearest reference, and a rubric as the weakest of
 * the points that it needs. An answer that is nearer still to a misconception scores 0.
 */
export function bySimilarity<Vector>(
  embed: (text: string) => Vector | Promise<Vector>,
  similarity: (a: Vector, b: Vector) => number,
): Marker {
  async function embedAll(texts: string[]): Promise<Vector[]> {
    const vectors: Vector[] = [];
    for (const text of texts) vectors.push(await embed(text));
    return vectors;
  }

  return async (item) => {
    const points: Vector[][] = [];
    for (const { references = [] } of item.points ?? [item]) points.push(await embedAll(references));
    const misconceptions = await embedAll(item.misconceptions?.map(({ text }) => text) ?? []);

    return async (answer) => {
      const said = await embed(answer);
      const nearest = (vectors: Vector[]): number => Math.max(0, ...vectors.map((v) => similarity(said, v) || 0));
      const scores = points.map(nearest).sort((a, b) => b - a);
      if (nearest(misconceptions) > Math.max(...scores)) return { score: 0 };
      return { score: scores[(item.pointsNeeded ?? scores.length) - 1] ?? 0 };
    };
  };
}
