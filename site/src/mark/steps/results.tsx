import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Problem } from "../../parts/notice.tsx";
import { Bars, VerdictChart } from "../parts/charts.tsx";
import { QuestionPicker, type QuestionProps } from "../parts/question-picker.tsx";
import { type Counted, commonWrong, mostMissed, tally } from "../tally.ts";
import { baseItem, decisionsOn, questionId } from "../work.ts";
import { AnswerList } from "./answer-list.tsx";
import { Downloads } from "./downloads.tsx";

type Props = QuestionProps & { onUndo(): void };

export function ResultsStep(props: Props): JSX.Element {
  return (
    <div class="stack">
      <Downloads session={props.session} />
      <QuestionPicker {...props} />
      <QuestionResults key={questionId(props.question)} {...props} />
    </div>
  );
}

function QuestionResults({ session, question, onUndo }: Props): JSX.Element {
  const marks = session.remarking.marksOf(question);
  const counts = tally(question, marks);
  const problem = session.remarking.problemOf(question);
  const { references, points } = baseItem(session.work, question);
  const [groups, setGroups] = useState<number[][]>();
  useEffect(() => {
    const unwanted = new AbortController();
    // A refused item is reported with the marks.
    session.offers
      .groups(session.work, question, unwanted.signal)
      .then(setGroups, () => unwanted.signal.aborted || setGroups([]));
    return () => unwanted.abort();
  }, [question, marks === undefined]);

  const ranking = (title: string, bars: Counted[] | undefined, nothing: string): JSX.Element => (
    <section class="stack tight">
      <h3 class="eyebrow">{title}</h3>
      {bars?.length ? (
        <Bars bars={bars} total={counts.answers} wide />
      ) : (
        <p class="quiet">{bars ? nothing : "Working…"}</p>
      )}
    </section>
  );
  return (
    <>
      <section class="card stack">
        <h2>{question.name}</h2>
        <Problem>{problem}</Problem>
        {problem && decisionsOn(session.work, question).length > 0 && (
          <div class="row">
            <button type="button" onClick={onUndo}>
              Undo the last mark
            </button>
          </div>
        )}
        {marks && (
          <div class="mark-charts">
            <section class="stack tight">
              <h3 class="eyebrow">Verdicts</h3>
              <VerdictChart tally={counts} />
            </section>
            {ranking(
              "Most-missed points",
              mostMissed(question, marks),
              references || points ? "Nothing was missed." : "This needs a model answer.",
            )}
            {ranking(
              "Common wrong answers",
              groups && commonWrong(question, marks, groups),
              "None that gistmark is sure of.",
            )}
          </div>
        )}
        {!marks && !problem && (
          <p class="quiet">
            {session.remarking.progress
              ? "Marking…"
              : "To have this question marked, give it a model answer or mark a few of its answers."}
          </p>
        )}
      </section>
      {marks && <AnswerList session={session} question={question} marks={marks} onUndo={onUndo} />}
    </>
  );
}
