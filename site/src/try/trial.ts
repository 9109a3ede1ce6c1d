import type { Item, Measure } from "gistmark/internal";

export interface Texts {
  context: string;
  question: string;
  reference: string;
  answer: string;
}

export const views = { mark: "The mark and why", similarity: "Similarity and concepts", code: "Code" };

export const measures: Record<Measure, string> = {
  lsa: "LSA",
  path: "PATH",
  lch: "LCH",
  wup: "WUP",
  res: "RES",
  jcn: "JCN",
  lin: "LIN",
};

/** All that the page shows, and so all that a link to it holds. */
export interface Trial extends Texts {
  view: keyof typeof views;
  measure: Measure;
  /** The second paper's rules. */
  rules: boolean;
}

export interface TrialProps {
  trial: Trial;
  onChange(change: Partial<Trial>): void;
}

export const textNames = ["context", "question", "reference", "answer"] as const;

export function itemOf({ context, question, reference }: Texts): Item {
  return { context, question, references: [reference] };
}

export function toQuery(trial: Trial): URLSearchParams {
  const query = new URLSearchParams(textNames.filter((name) => trial[name]).map((name) => [name, trial[name]]));
  if (trial.view === "mark") return query;
  query.set("view", trial.view);
  if (trial.view === "code") return query;
  query.set("measure", trial.measure);
  query.set("rules", trial.rules ? "on" : "off");
  return query;
}

/** The trial in a link, if it has one. A setting that is not known gets its default. */
export function fromQuery(query: URLSearchParams): Trial | undefined {
  if (!textNames.some((name) => query.has(name))) return undefined;
  const text = (name: string): string => query.get(name) ?? "";
  return {
    context: text("context"),
    question: text("question"),
    reference: text("reference"),
    answer: text("answer"),
    view: Object.hasOwn(views, text("view")) ? (text("view") as Trial["view"]) : "mark",
    measure: Object.hasOwn(measures, text("measure")) ? (text("measure") as Measure) : "lsa",
    rules: text("rules") !== "off",
  };
}
