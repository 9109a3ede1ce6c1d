import type { PlainRequest } from "./plain.ts";

const question = "Why does a metal spoon in hot soup get warm, but a wooden one does not?";
const references = ["Metal conducts heat much better than wood, so about 200 times more energy flows up its handle."];
const misconceptions = [{ text: "Metal attracts the heat.", feedback: "Nothing pulls on heat." }];
const points = [{ references: ["Metal is a good conductor."], weight: 2 }, { references: ["Wood is an insulator."] }];
const marked = [{ answer: "Heat travels through the metal", verdict: "correct" }];
const answers = [
  "The metal is a beter conducter than wood becuase it's electrons carry 200 times more thermal energy.",
  "Maybe wood conducts heat better than metal, or it doesn't. Two degrees colder?",
  "I don't know",
  "It isn't the <b>wood</b> that is heated by the soup; neither H2O nor air, which are less dense, can warm it at all.",
  "- no, 3.5 kg × 9.8 m/s² = 34 N (about one-half, or 50%)\n- the first is faster than the second… “it’s cold” 🙂",
  "Wood is an insulator: it prevents conduction, so that without free electrons nothing moves from soup to hand.",
];

// The speller indexes the words of each first letter when it first meets a misspelling with that letter.
const misspelt = [..."abcdefghijklmnopqrstuvwxyz"].map((letter) => `${letter}orlent`).join(" ");

const choice = { question: "Is a 2 kg whale calf a fish or a mammal? Yes or no?", references: ["A mammal", "20 N"] };

const requests: [route: string, body: object][] = [
  ["grade", { item: { question, references, misconceptions, synonyms: [["heat", "warmth"]] }, answer: answers[0] }],
  ["grade", { item: { question, points }, answers }],
  ["grade", { item: { question, references, misconceptions }, answers: [...answers, misspelt] }],
  ["grade", { item: choice, answers: ["a mamal, not a fish", "fish or mammal", "twenty newtons", "0.02 kN", "yes"] }],
  ["similarity", { a: answers[0], b: answers[1] }],
  ["similarity", { a: "heat flows", b: "energy moves", measure: "wup" }],
  ["grade", { item: { question, context: question, references, marked }, answers }],
  ["grade", { lessonId: "?", itemId: "?", answer: "" }],
  ["tutor", { lesson: { version: 1, title: "?", items: [{ id: "?", question, points }] }, answer: answers[0] }],
];

/**
 * Requests that take Go along its usual paths. Wasm functions are compiled, and the table's parts unpacked, on first
 * use: these move that from the first request, which has 10 ms on the free plan, to start-up, which has a second.
 */
export function warmUpRequests(): PlainRequest[] {
  const headers = new Map([
    ["authorization", "Bearer a stranger"],
    ["work-paid", "10000"],
  ]);
  return requests.map(([route, body]) => ({
    url: `http://edge/v1/${route}`,
    method: "POST",
    headers,
    body: new TextEncoder().encode(JSON.stringify(body)),
  }));
}
