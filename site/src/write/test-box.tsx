import type { Verdict } from "gistmark/internal";
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { Reasons } from "../explain/reasons.tsx";
import { ResultSummary } from "../explain/summary.tsx";
import { tidyItem } from "../lesson/tidy.ts";
import { marker } from "../marker/marker.ts";
import { WhenLoaded } from "../marker/status.tsx";
import { useLatest } from "../marker/use-latest.ts";
import { TextField } from "../parts/fields.tsx";
import { Notice, Problem } from "../parts/notice.tsx";
import { once } from "../parts/once.ts";
import { verdictLooks } from "../parts/verdict.tsx";
import { sentence } from "../parts/words.ts";
import type { ItemProps } from "./key-form.tsx";
import { inFormTerms, isReading, type Review } from "./review.ts";

/** The item's warnings, and a box in which to try answers on it. */
export function TestBox({ item, review, onChange }: ItemProps & { review: Review | undefined }): JSX.Element {
  const [answer, setAnswer] = useState("");
  const { value: warnings, problem } = review ?? {};
  return (
    <section class="card stack test-box" aria-labelledby="test-box">
      <h2 id="test-box">Test it</h2>
      <div class="stack tight warnings" role="status">
        {problem && <Notice tone="info">{sentence(inFormTerms(problem))}</Notice>}
        {warnings?.map((warning, index) => (
          <Notice key={index} tone={isReading(warning) ? "info" : "warn"}>
            {warning.message}
          </Notice>
        ))}
        {warnings?.every(isReading) && <Notice tone="good">No warnings for this question.</Notice>}
      </div>
      <TextField
        label="A student’s answer"
        name="answer"
        placeholder="Try a right one, then a wrong one"
        value={answer}
        onChange={setAnswer}
      />
      <WhenLoaded>
        {warnings && answer.trim() && <Outcome item={item} answer={answer} onChange={onChange} />}
      </WhenLoaded>
    </section>
  );
}

const ownVerdicts: Verdict[] = ["correct", "partial", "incorrect"];

function Outcome({ item, answer, onChange }: ItemProps & { answer: string }): JSX.Element {
  const trial = useMemo(() => ({ item: tidyItem(item), answer }), [item, answer]);
  const reply = useLatest(trial, (asked) => marker.grade(asked.item, asked.answer));
  if (!reply?.value) return <Problem>{reply?.problem}</Problem>;
  const result = reply.value;
  const { marked = [] } = item;
  const own = marked.findLast((mark) => mark.answer === answer)?.verdict;
  function toggle(verdict: Verdict): void {
    const others = marked.filter((mark) => mark.answer !== answer);
    onChange({ marked: verdict === own ? others : [...others, { answer, verdict }] });
  }
  return (
    <div class="stack reply" aria-busy={reply.outdated}>
      <ResultSummary result={result} />
      <fieldset class="row chips" aria-label="Your own mark">
        <span class="quiet" aria-hidden="true">
          Your mark
        </span>
        {ownVerdicts.map((verdict) => (
          <button key={verdict} type="button" aria-pressed={verdict === own} onClick={once(() => toggle(verdict))}>
            {verdictLooks[verdict].name}
          </button>
        ))}
      </fieldset>
      <Reasons {...reply.input} evidence={result.evidence} />
    </div>
  );
}
