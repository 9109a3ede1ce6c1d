import type { Question, Verdict } from "gistmark/internal";
import type { JSX } from "preact";
import { Reasons } from "../../explain/reasons.tsx";
import { useLatest } from "../../marker/use-latest.ts";
import { Dialog } from "../../parts/dialog.tsx";
import { Problem } from "../../parts/notice.tsx";
import { once } from "../../parts/once.ts";
import { VerdictBadge, verdictLooks } from "../../parts/verdict.tsx";
import { plural } from "../../parts/words.ts";
import { besideVerdict } from "../parts/feedback.ts";
import type { Session } from "../session.ts";
import { questionId, taughtItem, verdicts } from "../work.ts";

export interface Opened {
  question: Question;
  /** Indexes the question's answers. */
  answer: number;
  student?: string;
}

/** One answer, its mark as the downloads will have it, the reasons, and the teacher's own say. */
export function Why(props: Opened & { session: Session; onClose(): void }): JSX.Element {
  const { session, question, answer, student, onClose } = props;
  const text = question.answers[answer] ?? "";
  const count = question.counts[answer] ?? 1;
  const mark = session.remarking.marksOf(question)?.[answer];
  const reply = useLatest(mark, async () => (mark?.verdict ? session.explain(question, text) : undefined));
  // A row of blanks is marked blank by blank, and the marker's reasons for the whole would be beside the point.
  const found = !reply?.outdated && reply?.value?.result.verdict === mark?.verdict ? reply?.value : undefined;
  const own = taughtItem(session.work, question)?.marked?.find((each) => each.answer === text)?.verdict;
  const pressed = own ?? (mark?.teacher ? mark.verdict : undefined);
  function decide(verdict: Verdict): void {
    session.remarking.favourite = question;
    if (verdict !== own) session.decide({ question: questionId(question), answers: [text], verdict });
  }
  return (
    <Dialog title={student ?? "The mark and why"} onClose={onClose}>
      <div class="stack mark-why" aria-busy={session.remarking.isBehind(question)}>
        <p class="quiet">{question.name}</p>
        {/* The focus starts here, and not on a mark, which a second Enter would give. */}
        <blockquote tabIndex={-1} autofocus>
          {text || <span class="quiet">(blank)</span>}
        </blockquote>
        <Problem>{session.remarking.problemOf(question)}</Problem>
        {mark && (
          <output class="stack tight" aria-label="The mark">
            {mark.verdict && (
              <span class="row">
                <VerdictBadge verdict={mark.verdict} />
                <strong>
                  {mark.earned} of {plural(mark.worth, "point")}
                </strong>
                <span class="quiet">{mark.teacher ? "Marked by you" : "Marked by gistmark"}</span>
              </span>
            )}
            <span>{besideVerdict(mark)}</span>
          </output>
        )}
        {text && (
          <fieldset class="row chips">
            <legend class="quiet">
              {mark?.review && mark.verdict ? "Confirm the mark, or change it" : "Your mark"}
              {count > 1 && `, for all ${count} students who wrote this`}
            </legend>
            {verdicts.map((verdict) => (
              <button
                key={verdict}
                type="button"
                aria-pressed={verdict === pressed}
                onClick={once(() => decide(verdict))}
              >
                {verdictLooks[verdict].name}
              </button>
            ))}
          </fieldset>
        )}
        {found && <Reasons item={found.item} answer={text} evidence={found.result.evidence} />}
      </div>
    </Dialog>
  );
}
