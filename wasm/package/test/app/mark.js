// The two texts share no word, so only the language model can find the answer right.
const item = { question: "How do the two families feel about each other?", references: ["They are enemies."] };
export const mark = (grader) => grader.grade(item, "they hate one another").verdict;

export function show(results) {
  document.body.append(Object.assign(document.createElement("output"), { value: JSON.stringify(results) }));
}

export const replyOf = (worker) => new Promise((done) => worker.addEventListener("message", ({ data }) => done(data)));
