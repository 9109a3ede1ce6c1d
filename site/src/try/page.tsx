import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { Reasons } from "../explain/reasons.tsx";
import { ResultSummary } from "../explain/summary.tsx";
import { marker } from "../marker/marker.ts";
import { WhenLoaded } from "../marker/status.tsx";
import { useLatest } from "../marker/use-latest.ts";
import { Choice, TextField } from "../parts/fields.tsx";
import { Notice, Problem } from "../parts/notice.tsx";
import { PageHead } from "../parts/page-head.tsx";
import type { PageProps } from "../shell/route.ts";
import { Concepts } from "./concepts.tsx";
import { examples } from "./examples.ts";
import { HeatMap } from "./heat-map.tsx";
import { Onward } from "./onward.tsx";
import { ShareButton } from "./share.tsx";
import { Source } from "./source.tsx";
import { itemOf, type Texts, type TrialProps, textNames, views } from "./trial.ts";
import { useTrial } from "./use-trial.ts";
import "./try.css";

export function TryPage({ query }: PageProps): JSX.Element {
  const { trial, own, onChange, showTexts } = useTrial(query);
  const [isContextOpen, setContextOpen] = useState(false);
  useLayoutEffect(() => {
    if (trial.context) setContextOpen(true);
  }, [trial.context]);

  const field = (name: keyof Texts, label: string): JSX.Element => (
    <TextField label={label} name={name} value={trial[name]} onChange={(text) => onChange({ [name]: text })} />
  );
  return (
    <>
      <PageHead
        title="Mark a written answer, and see why"
        lead="Change any of the texts. The mark follows as you type, with no server and no account."
      >
        <ShareButton trial={trial} />
      </PageHead>
      <div class="stack">
        <section class="card stack" aria-label="The texts">
          <div class="trial-extras">
            <fieldset class="row chips" aria-label="Examples">
              <span class="quiet" aria-hidden="true">
                Examples
              </span>
              {Object.entries(own ? { ...examples, "Your own": own } : examples).map(([name, texts]) => (
                <button
                  key={name}
                  type="button"
                  aria-pressed={textNames.every((each) => texts[each] === trial[each])}
                  onClick={() => showTexts(texts)}
                >
                  {name}
                </button>
              ))}
            </fieldset>
            <details open={isContextOpen} onToggle={(event) => setContextOpen(event.currentTarget.open)}>
              <summary>Context</summary>
              {field("context", "The problem, or what was said before")}
            </details>
          </div>
          <div class="trial-texts">
            {field("question", "Question")}
            {field("reference", "Model answer")}
            {field("answer", "Student’s answer")}
          </div>
        </section>
        <section class="card stack trial-outcome" aria-label="The mark">
          <WhenLoaded>
            {trial.reference.trim() ? (
              <Outcome trial={trial} onChange={onChange} />
            ) : (
              <Notice tone="info">Write a model answer to mark against.</Notice>
            )}
          </WhenLoaded>
        </section>
        <Onward />
      </div>
    </>
  );
}

function Outcome({ trial, onChange }: TrialProps): JSX.Element | null {
  const reply = useLatest(trial, (asked) => marker.grade(itemOf(asked), asked.answer));
  if (!reply) return null;
  const { value: result, problem, input: marked } = reply;
  if (!result) return <Problem>{problem.replace("references[0]", "the model answer")}</Problem>;
  return (
    <div class="stack reply" aria-busy={reply.outdated}>
      <ResultSummary result={result} />
      <div class="trial-views">
        <Choice label="View" name="view" options={views} value={trial.view} onChange={(view) => onChange({ view })} />
      </div>
      {trial.view === "mark" && <Reasons item={itemOf(marked)} answer={marked.answer} evidence={result.evidence} />}
      {trial.view === "code" && <Source texts={marked} result={result} />}
      {trial.view === "similarity" && (
        <>
          <HeatMap trial={trial} onChange={onChange} />
          <Concepts trial={trial} onChange={onChange} />
        </>
      )}
    </div>
  );
}
