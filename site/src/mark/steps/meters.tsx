import type { JSX } from "preact";
import { Icon } from "../../parts/icon.tsx";
import { plural } from "../../parts/words.ts";
import { VerdictChart } from "../parts/charts.tsx";
import type { QuestionProps } from "../parts/question-picker.tsx";
import { predictions, tally } from "../tally.ts";
import { decisionsOn } from "../work.ts";

const recentPredictions = 10;

/** How far one question's marking has come. */
export function Meters({ session, question }: Omit<QuestionProps, "onPick">): JSX.Element {
  const counts = tally(question, session.remarking.marksOf(question));
  const decisions = decisionsOn(session.work, question);
  const guesses = predictions(decisions);
  const moved = session.remarking.movedIn(question) ?? 0;
  const recent = guesses.slice(-recentPredictions);
  return (
    <div class="card stack mark-meters">
      <section class="stack tight">
        <h3 class="eyebrow">Sure of</h3>
        <p class="mark-figure" data-figure="sure">
          <strong>{counts.sure.toLocaleString("en")}</strong> of {plural(counts.answers, "answer")}
        </p>
        <div class="mark-track">
          <span style={{ width: `${(100 * counts.sure) / counts.answers}%` }} />
        </div>
        <p class="quiet">
          {counts.byTeacher.toLocaleString("en")} marked by you, {(counts.answers - counts.sure).toLocaleString("en")}{" "}
          to review
        </p>
      </section>
      <section class="stack tight">
        <h3 class="eyebrow">Predicted before you marked</h3>
        <p class="mark-figure" data-figure="predicted">
          <strong>{guesses.filter(Boolean).length}</strong> of {plural(guesses.length, "mark")}
        </p>
        <ol class="mark-guesses" aria-label="The latest predictions">
          {Array.from({ length: recentPredictions }, (_, index) => {
            const right = recent[index];
            if (right === undefined) return <li key={index} data-tone="plain" aria-hidden="true" />;
            return (
              <li key={index} data-tone={right ? "good" : "bad"}>
                <Icon name={right ? "tick" : "cross"} />
                <span class="unseen">{right ? "predicted" : "missed"}</span>
              </li>
            );
          })}
        </ol>
        <p class="quiet">Correct or not, on the hardest answers</p>
      </section>
      <section class="stack tight">
        <h3 class="eyebrow">The class so far</h3>
        <VerdictChart tally={counts} />
        <p class="quiet mark-latest">
          {decisions.length > 0 && moved > 0 && `Your last change re-marked ${plural(moved, "other answer")}`}
        </p>
      </section>
    </div>
  );
}
