import type { Lesson } from "gistmark/internal";

/** Would run, or end its script or title, if a page took it as HTML. */
export const markup = `</script></title><!--<script><img src=x onerror="window.hacked=1"> $& \u2028 🌱`;

/** Uses every field of the format. */
export const fullLesson = {
  $schema: "lesson.schema.json",
  version: 1,
  id: "body",
  title: `The body ${markup}`,
  mode: "practice",
  phrases: { right: "Spot on.", more: "Go on." },
  items: [
    {
      id: "heart",
      question: `What does the heart do? ${markup}`,
      context: "Think about your pulse.\nIt never stops.",
      references: ["It pumps blood.", "It pushes blood around the body."],
      hints: ["Think of what flows in your veins."],
      misconceptions: [{ text: "It digests food.", feedback: "That is the stomach." }, { text: "It makes feelings." }],
      synonyms: [["pump", "push, hard"]],
      exactSpelling: true,
      picture: {
        src: `data:image/svg+xml;base64,${btoa('<svg xmlns="http://www.w3.org/2000/svg" width="60" height="40" onload="top.hacked=1"/>')}`,
        alt: `A heart ${markup}`,
      },
      glosses: [{ term: "pulse", meaning: "The beat that you feel in your wrist." }],
      explanation: "It beats about \\(10^5\\) times a day.",
      worth: 2.5,
      marked: [
        { answer: "It beats.", verdict: "partial", score: 0.25 },
        { answer: "", verdict: "non_answer", score: 0 },
      ],
      meta: { tags: ["", []], page: 0, note: null },
    },
    {
      id: "senses",
      question: "Name two senses.",
      points: [
        { id: "eyes", references: ["sight"], weight: 2.5, hints: ["What are eyes for?"] },
        { references: ["smell"] },
        { references: ["taste"] },
      ],
      pointsNeeded: 2,
      meta: "",
    },
  ],
  meta: { author: { school: "" }, version: 7 },
} satisfies Lesson;

export function withItem(index: number, change: object): object {
  return { ...fullLesson, items: fullLesson.items.map((item, at) => (at === index ? { ...item, ...change } : item)) };
}
