import type { Concept, ConceptResult } from "gistmark/internal";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { KindLabel, LinkedTexts } from "../explain/linked-texts.tsx";
import type { End, Tie } from "../explain/ties.ts";
import { marker } from "../marker/marker.ts";
import { useLatest } from "../marker/use-latest.ts";
import { Choice } from "../parts/fields.tsx";
import { Problem } from "../parts/notice.tsx";
import type { TrialProps } from "./trial.ts";
import { itemOf, type Texts, type Trial, textNames } from "./trial.ts";

const labels: Texts = { context: "Context", question: "Question", reference: "Model answer", answer: "Student" };

const features = {
  ecc: "Model answer covered (ECC)",
  pcc: "An opposite is used (PCC)",
  ucra: "Its concepts left over (UCRA)",
  ucsr: "The student’s left over (UCSR)",
  probability: "Chance of being correct",
};

const kindNames = { match: "Aligned", implied: "Given", missing: "Missing", other: "Extra", clash: "" };

async function align(trial: Trial): Promise<{ on: ConceptResult; off: ConceptResult }> {
  return {
    on: await marker.concepts(itemOf(trial), trial.answer, { implicit: true }),
    off: await marker.concepts(itemOf(trial), trial.answer, { implicit: false }),
  };
}

/** The second paper: phrases aligned across the texts, with and without its rules for what the question gives. */
export function Concepts({ trial, onChange }: TrialProps): JSX.Element {
  const reply = useLatest(trial, align);
  const ties = useMemo(
    () => (reply?.value ? tiesOf(reply.value[trial.rules ? "on" : "off"]) : []),
    [reply?.value, trial.rules],
  );
  if (!reply?.value) return <Problem>{reply?.problem}</Problem>;
  const { on, off } = reply.value;
  const texts: Texts = reply.input;
  const bands = textNames
    .filter((id) => texts[id].trim())
    .map((id) => ({ label: labels[id], passages: [{ id, text: texts[id] }] }));
  const quote = ({ passage, start, end }: End): string => `“${texts[passage as keyof Texts].slice(start, end)}”`;
  return (
    <section class="study reply" aria-labelledby="concepts" aria-busy={reply.outdated}>
      <div class="stack">
        <h2 id="concepts">Concepts</h2>
        <p class="quiet">
          Phrases are aligned in place of words. With the rules on, what the question or its context gives earns no
          credit and need not be repeated.
        </p>
        <Choice
          label="Rules"
          name="rules"
          options={{ on: "Rules on", off: "Rules off" }}
          value={trial.rules ? "on" : "off"}
          onChange={(rules) => onChange({ rules: rules === "on" })}
        />
        <table class="features" data-rules={trial.rules ? "on" : "off"}>
          <thead>
            <tr>
              <th scope="col">Feature</th>
              <th scope="col">On</th>
              <th scope="col">Off</th>
            </tr>
          </thead>
          <tbody>
            {(Object.keys(features) as (keyof typeof features)[]).map((name) => (
              <tr key={name}>
                <th scope="row">{features[name]}</th>
                <td>{on[name].toFixed(2)}</td>
                <td>{off[name].toFixed(2)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <div class="stack">
        <LinkedTexts bands={bands} ties={ties} />
        <p class="row quiet" aria-hidden="true">
          {(["match", "implied", "missing", "other"] as const).map((kind) => (
            <KindLabel key={kind} kind={kind} name={kindNames[kind]} />
          ))}
        </p>
        <ul class="unseen" aria-label="Concepts">
          {ties.map(({ kind, ends }, index) => (
            <li key={index}>{`${kindNames[kind]}: ${ends.map(quote).join(" with ")}`}</li>
          ))}
        </ul>
      </div>
    </section>
  );
}

/** One tie for each concept of the model answer, and for each of the student's that has no partner there. */
function tiesOf(result: ConceptResult): Tie[] {
  const endOf = (passage: keyof Texts, { start, end }: Concept): End => ({ passage, start, end });
  const partners = ({ links }: Concept, ...passages: (keyof Texts)[]): End[] =>
    passages.flatMap((passage) =>
      result[passage].filter(({ id }) => links.includes(id)).map((each) => endOf(passage, each)),
    );

  const wanted = result.reference.map((concept): Tie => {
    const [own, said] = [endOf("reference", concept), partners(concept, "answer")];
    if (concept.given)
      return { kind: "implied", ends: [own, ...partners(concept, "question", "context").slice(0, 1), ...said] };
    return { kind: said.length > 0 ? "match" : "missing", ends: [own, ...said] };
  });
  const surplus = result.answer
    .filter((concept) => partners(concept, "reference").length === 0)
    .map((concept): Tie => ({ kind: concept.given ? "implied" : "other", ends: [endOf("answer", concept)] }));
  return [...wanted, ...surplus];
}
