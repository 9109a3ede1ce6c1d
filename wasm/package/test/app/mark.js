export const mark = (grader) => grader.grade({ references: ["It pumps blood."] }, "it pumps blood").verdict;

export function show(results) {
  document.body.append(Object.assign(document.createElement("output"), { value: JSON.stringify(results) }));
}

export const replyOf = (worker) => new Promise((done) => worker.addEventListener("message", ({ data }) => done(data)));
