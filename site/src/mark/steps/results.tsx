import type { Question } from "gistmark/internal";
import type { JSX } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { Problem } from "../../parts/notice.tsx";
import { writersOf } from "../gradebook.ts";
import { misconceptions, mostMissed } from "../insights.ts";
import { VerdictChart } from "../parts/charts.tsx";
import { QuestionPicker, type QuestionProps } from "../parts/question-picker.tsx";
import { tally } from "../tally.ts";
import { baseItem, decisionsOn, questionId } from "../work.ts";
import { AnswerList } from "./answer-list.tsx";
import { Downloads } from "./downloads.tsx";
import { Findings } from "./findings.tsx";
import { Grid } from "./grid.tsx";

type Props = QuestionProps & { onUndo(): void };

export function ResultsStep(props: Props): JSX.Element {
  const details = useRef<HTMLDivElement>(null);
  function goTo(question: Question): void {
    props.onPick(question);
    details.current?.focus({ preventScroll: true });
    details.current?.scrollIntoView();
  }
  return (
    <div class="stack">
      <Downloads session={props.session} />
      <Grid {...props} onPick={goTo} />
      <div ref={details} class="stack" tabIndex={-1}>
        <QuestionPicker {...props} />
        <QuestionResults key={questionId(props.question)} {...props} />
      </div>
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

  const { gradebook } = session;
  const writers = useMemo(() => writersOf(gradebook, question), [gradebook, question]);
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
            <Findings
              title="Most-missed points"
              findings={mostMissed(marks, writers)}
              verb="missed"
              classSize={counts.answers}
              nothing={references || points ? "Nothing was missed." : "This needs a model answer."}
            />
            <Findings
              title="Misconceptions"
              findings={groups && misconceptions(question, marks, writers, groups)}
              verb="said something like"
              classSize={counts.answers}
              nothing="None that gistmark is sure of."
            />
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
