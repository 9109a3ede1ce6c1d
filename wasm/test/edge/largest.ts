// The largest requests that the Worker's budget admits, in each shape that costs most.

import { shapes, writer } from "../support/worst-inputs.ts";
import { post } from "./in-node.ts";

const times = (count, make) => Array.from({ length: Math.max(1, Math.round(count)) }, (_, i) => make(i));
const lessonOf = (items) => ({ version: 1, title: "Worst", items: items.map((item, i) => ({ ...item, id: `${i}` })) });

/** What is sent with an item. Each takes a writer of texts, and a scale from 0 to 1. */
const calls = {
  "a long answer": (item, text, scale) => ["grade", { item, answer: text(10_000 * scale) }],
  "a batch": (item, text, scale) => ["grade", { item, answers: times(200, () => text(1000 * scale)) }],
  "a turn": (item, text, scale) => ["tutor", { lesson: lessonOf([item]), answer: text(10_000 * scale) }],
};

/** An item that fills its limits at a scale of 1. Its texts stay long enough to hold a word. */
function itemOf(shape, text, scale) {
  const scaled = (length) => `b ${text(length * scale)}`.slice(0, Math.max(3, length * scale)).toWellFormed();
  return { question: scaled(10_000), context: scaled(10_000), ...shape(scaled) };
}

const small = (text) => ({ question: text(60), references: [text(60), text(60)] });

/** Each makes a route and a body, from a writer of texts and a scale. */
export const requests = {};
for (const [callName, call] of Object.entries(calls)) {
  requests[`${callName}, a small item`] = (text, scale) => call(small(text), text, scale);
  for (const [shapeName, shape] of Object.entries(shapes)) {
    requests[`${callName}, ${shapeName}`] = (text, scale) => call(itemOf(shape, text, scale), text, scale);
  }
}
for (const [shapeName, shape] of Object.entries(shapes)) {
  requests[`a short answer, ${shapeName}`] = (text, scale) =>
    calls["a long answer"](itemOf(shape, text, scale), text, 0.01);
}
for (const name of ["4 long references", "200 references", "200 points"]) {
  requests[`no question, ${name}`] = (text, scale) => {
    const item = { ...itemOf(shapes[name], text, scale), question: undefined, context: undefined };
    return ["grade", { item, answer: text(100) }];
  };
}
requests["a turn, many items"] = (text, scale) => [
  "tutor",
  { lesson: lessonOf(times(12_000 * scale, () => ({ references: [`b ${text(30)}`] }))), answer: text(60) },
];
requests["a turn, many values"] = (text, scale) => [
  "tutor",
  { lesson: lessonOf(times(7000 * scale, () => ({ references: times(4, () => `b ${text(20)}`) }))), answer: text(60) },
];
for (const [name, options] of Object.entries({ jcn: { measure: "jcn" }, "a matrix": { matrix: true } })) {
  requests[`similarity, ${name}`] = (text, scale) => [
    "similarity",
    { a: text(10_000 * scale), b: text(10_000 * scale), ...options },
  ];
}

/** The route and body at the greatest scale that is not refused as too large, or undefined if there is none. */
export function largestAdmitted(instance, request, kind) {
  const at = (scale) => request(writer(kind), scale);
  // With next to nothing paid, no work starts. Similarity finds its own limits only once it has started.
  function isAdmitted(scale) {
    const [route, body] = at(scale);
    const { status, text } = post(instance, route, body, route === "similarity" ? 1e9 : 1e-9);
    return status !== 413 && !text?.includes("matrix_too_large");
  }
  if (isAdmitted(1)) return at(1);
  let [low, high] = [0.001, 1];
  for (let step = 0; step < 8; step++) {
    const middle = Math.sqrt(low * high);
    if (isAdmitted(middle)) low = middle;
    else high = middle;
  }
  return isAdmitted(low) ? at(low) : undefined;
}
