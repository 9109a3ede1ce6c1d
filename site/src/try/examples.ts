import type { Texts } from "./trial.ts";

const plants = {
  context: "",
  question: "How do plants make their food?",
  reference: "Plants use sunlight to turn water and carbon dioxide into sugar.",
};

export const firstExample: Texts = {
  context: "",
  question: "What happens to your heart when you run?",
  reference: "Your heart beats faster to carry more oxygen to the muscles.",
  answer: "It beats quicker to bring the muscles extra oxygen.",
};

/** By the name on their buttons. */
export const examples: Record<string, Texts> = {
  "Other words": firstExample,
  "Half an answer": { ...plants, answer: "They turn water into sugar." },
  "The opposite": {
    context: "",
    question: "Why does a bridge need gaps in the road?",
    reference: "The bridge needs gaps because metal expands when it is heated.",
    answer: "The metal shrinks when it warms up.",
  },
  "Roles swapped": {
    context: "",
    question: "What happens in a solar eclipse?",
    reference: "The Moon blocks the Sun.",
    answer: "The Sun blocks the Moon.",
  },
  "Spelling slips": { ...plants, answer: "they use sunlihgt to turn watter and carbon dioxyde into suger" },
  "A short reply": {
    context: "A lorry runs into a parked bicycle.",
    question: "How does the force on the lorry compare with the force on the bicycle?",
    reference: "The force on the lorry is equal to the force on the bicycle.",
    answer: "They are equal.",
  },
};
