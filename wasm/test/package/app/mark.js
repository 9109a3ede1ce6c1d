// The two texts share no weighty word, so only the language model can find the answer right.
const item = { question: "What was life like in the trenches?", references: ["It was harsh and miserable."] };
export const mark = (grader) => grader.grade(item, "it was really hard and bad").verdict;

export function show(results) {
  document.body.append(Object.assign(document.createElement("output"), { value: JSON.stringify(results) }));
}

export const replyOf = (worker) => new Promise((done) => worker.addEventListener("message", ({ data }) => done(data)));
