import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Grader, Result } from "../../../wasm/js/index.ts";
import { useMarker, WhenLoaded } from "../marker/context.tsx";

const example = {
  question: "Why does a puddle disappear on a hot day?",
  reference: "The water evaporates.",
  answer: "Because the water has evaporated.",
};
type Texts = typeof example;

const labels: Texts = { question: "Question", reference: "Model answer", answer: "Answer" };

export function TryPage(): JSX.Element {
  return (
    <WhenLoaded>
      <TryIt />
    </WhenLoaded>
  );
}

function TryIt(): JSX.Element {
  const { grader } = useMarker();
  const [texts, setTexts] = useState(example);
  return (
    <>
      <h1>gistmark</h1>
      {(Object.keys(labels) as (keyof Texts)[]).map((name) => (
        <p key={name}>
          <label>
            {labels[name]}
            <br />
            <textarea
              name={name}
              cols={60}
              value={texts[name]}
              onInput={({ currentTarget: { value } }) => setTexts((earlier) => ({ ...earlier, [name]: value }))}
            />
          </label>
        </p>
      ))}
      <Mark grader={grader} texts={texts} />
    </>
  );
}

function Mark({ grader, texts }: { grader: Grader; texts: Texts }): JSX.Element {
  let result: Result;
  try {
    result = grader.grade({ question: texts.question, references: [texts.reference] }, texts.answer);
  } catch (error) {
    return <p role="alert">{(error as Error).message}</p>;
  }
  const pairs = result.evidence
    .filter(({ kind }) => kind === "match")
    .map(({ spans }) => spans.map(({ source, start, end }) => texts[source as keyof Texts].slice(start, end)));
  return (
    <>
      <p>
        <output>{result.verdict}</output>: {result.feedback}
      </p>
      <ul aria-label="Paired words">
        {pairs.map((pair) => (
          <li key={pair.join()}>{pair.join(" ↔ ")}</li>
        ))}
      </ul>
    </>
  );
}
