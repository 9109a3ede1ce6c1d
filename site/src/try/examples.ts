import type { Texts } from "./trial.ts";

const balloon = {
  context: "",
  question: "Why does a hot-air balloon rise?",
  reference: "The balloon rises because heated air expands and becomes less dense.",
};

export const firstExample: Texts = { ...balloon, answer: "When you heat the air it expands, so it is less dense." };

/** By the name on their buttons. */
export const examples: Record<string, Texts> = {
  "Other words": firstExample,
  "Half an answer": { ...balloon, answer: "The air expands." },
  "The opposite": { ...balloon, answer: "The heated air contracts and becomes more dense." },
  "Roles swapped": {
    context: "",
    question: "What happens in a solar eclipse?",
    reference: "The Moon blocks the Sun.",
    answer: "The Sun blocks the Moon.",
  },
  "Spelling slips": {
    context: "",
    question: "How do plants make their food?",
    reference: "Plants use sunlight to turn water and carbon dioxide into sugar.",
    answer: "they use sunlite to turn carbon dioxyde and water into suger",
  },
  "A short reply": {
    context: "A lorry runs into a parked bicycle.",
    question: "How does the force on the lorry compare with the force on the bicycle?",
    reference: "The force on the lorry is equal to the force on the bicycle.",
    answer: "They are the same.",
  },
};
