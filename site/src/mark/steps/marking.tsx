import type { Verdict } from "gistmark/internal";
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Icon } from "../../parts/icon.tsx";
import { Notice, Problem } from "../../parts/notice.tsx";
import { once } from "../../parts/once.ts";
import { verdictLooks } from "../../parts/verdict.tsx";
import { plural } from "../../parts/words.ts";
import type { Offer } from "../offers.ts";
import { useKeys } from "../parts/keys.ts";
import { QuestionPicker, type QuestionProps } from "../parts/question-picker.tsx";
import { sum } from "../tally.ts";
import { baseItem, type Decision, decisionsOn, keyOf, questionId, verdicts } from "../work.ts";
import { ModelAnswer } from "./keys.tsx";
import { Meters } from "./meters.tsx";

interface Props extends QuestionProps {
  onUndo(): void;
  onDone(): void;
}

/** The marker's reply, and what it was a reply to. */
interface Offered {
  offer?: Offer;
  problem?: string;
  decisions: Decision[];
  skipped: ReadonlySet<number>;
}

/** After this many marks, the page suggests moving on. */
const enoughMarks = 10;

/** The next answer waits this many milliseconds, so that a key that bounces or is struck twice finds none to mark. */
const pauseAfterMark = 300;

export function MarkingStep(props: Props): JSX.Element {
  return (
    <div class="stack">
      <QuestionPicker {...props} />
      <div class="mark-desk">
        <OfferCard key={questionId(props.question)} {...props} />
        <Meters {...props} />
      </div>
    </div>
  );
}

function OfferCard({ session, question, onPick, onUndo, onDone }: Props): JSX.Element {
  const { work } = session;
  const [skipped, setSkipped] = useState<ReadonlySet<number>>(new Set());
  const [leftOut, setLeftOut] = useState<number[]>([]);
  const [offered, setOffered] = useState<Offered>();
  const answered = useRef<Offered | undefined>(undefined);

  useLayoutEffect(() => {
    const unwanted = new AbortController();
    const show = (reply: Pick<Offered, "offer" | "problem">): void => {
      if (unwanted.signal.aborted) return;
      setOffered({ ...reply, decisions: work.decisions, skipped });
      setLeftOut([]);
    };
    const pause = new Promise((resume) => setTimeout(resume, answered.current ? pauseAfterMark : 0));
    Promise.all([session.offers.next(work, question, skipped, unwanted.signal), pause]).then(
      ([offer]) => show({ offer }),
      (error: Error) => show({ problem: error.message }),
    );
    return () => unwanted.abort();
  }, [work.decisions, skipped]);

  const waiting = offered?.decisions !== work.decisions || offered.skipped !== skipped;
  const chosen = offered?.offer?.wordings.filter((index) => !leftOut.includes(index)) ?? [];

  /** Acts once on an offer, so that a key pressed twice never marks an answer unseen. */
  function respond(act: () => void): void {
    if (waiting || chosen.length === 0 || answered.current === offered) return;
    answered.current = offered;
    act();
  }
  const decide = (verdict: Verdict): void =>
    respond(() => {
      const answers = chosen.map((index) => question.answers[index] ?? "");
      session.decide({ question: questionId(question), answers, verdict, predicted: offered?.offer?.predicted });
    });
  const skip = (): void => respond(() => setSkipped(new Set([...skipped, ...chosen])));
  const following = session.included[session.included.indexOf(question) + 1];
  const moveOn = (): void => (following ? onPick(following) : onDone());

  const keys = Object.fromEntries(verdicts.map((verdict, index) => [index + 1, () => decide(verdict)]));
  useKeys({ ...keys, s: skip, n: moveOn });

  const item = baseItem(work, question);
  const decisions = decisionsOn(work, question);
  const aim = Math.min(enoughMarks, question.answers.filter(Boolean).length);
  const isDone = decisions.length >= enoughMarks || (offered !== undefined && !offered.offer && !offered.problem);
  return (
    <section class="card stack" aria-busy={waiting}>
      <div class="mark-heading">
        <h2 tabIndex={-1}>{item.question ?? (keyOf(work, question).question || question.name)}</h2>
        <p class="badge quiet" data-tone={isDone ? "good" : "plain"} role="status">
          {isDone && <Icon name="tick" />}
          {isDone
            ? `${plural(decisions.length, "mark")}: enough to go on`
            : `${decisions.length} of about ${plural(aim, "mark")}`}
        </p>
      </div>
      <ModelAnswer item={item} />
      <div class="mark-offer" aria-live="polite">
        {!offered && <p class="quiet">Choosing an answer for you…</p>}
        <Problem>{offered?.problem}</Problem>
        {offered?.offer && <Wordings {...{ question, leftOut, setLeftOut }} wordings={offered.offer.wordings} />}
        {offered && !offered.offer && !offered.problem && (
          <Notice tone="good">No other answer to this question would teach gistmark more.</Notice>
        )}
      </div>
      {offered?.offer && (
        <div class="mark-verdicts">
          {verdicts.map((verdict, index) => (
            <button
              key={verdict}
              type="button"
              data-tone={verdictLooks[verdict].tone}
              aria-keyshortcuts={`${index + 1}`}
              onClick={once(() => decide(verdict))}
            >
              <Icon name={verdictLooks[verdict].icon} />
              {verdictLooks[verdict].name}
              <kbd>{index + 1}</kbd>
            </button>
          ))}
        </div>
      )}
      <div class="row">
        <button type="button" aria-keyshortcuts="U" disabled={work.decisions.length === 0} onClick={onUndo}>
          Undo <kbd>U</kbd>
        </button>
        <button type="button" aria-keyshortcuts="S" disabled={!offered?.offer} onClick={once(skip)}>
          Skip <kbd>S</kbd>
        </button>
        <button
          type="button"
          class={isDone ? "mark-onward primary" : "mark-onward"}
          aria-keyshortcuts="N"
          onClick={once(moveOn)}
        >
          {following ? "Next question" : "See the results"} <kbd>N</kbd>
        </button>
      </div>
      <Latest decision={decisions.at(-1)} />
    </section>
  );
}

interface WordingsProps extends Pick<QuestionProps, "question"> {
  wordings: number[];
  leftOut: number[];
  setLeftOut(leftOut: number[]): void;
}

function Wordings({ question, wordings, leftOut, setLeftOut }: WordingsProps): JSX.Element {
  const [first = 0, ...others] = wordings;
  const countOf = (index: number): number => question.counts[index] ?? 0;
  const toggle = (index: number): void =>
    setLeftOut(leftOut.includes(index) ? leftOut.filter((each) => each !== index) : [...leftOut, index]);
  return (
    <>
      <p class="eyebrow">{plural(countOf(first), "student")} wrote</p>
      <blockquote>{question.answers[first]}</blockquote>
      {others.length > 0 && (
        <fieldset>
          <legend class="quiet">
            Give the same mark to{" "}
            {plural(sum(others.filter((index) => !leftOut.includes(index)).map(countOf)), "more answer")}
          </legend>
          {others.map((index) => (
            <label key={index} class="check">
              <input type="checkbox" checked={!leftOut.includes(index)} onChange={() => toggle(index)} />
              <span>{question.answers[index]}</span>
              {countOf(index) > 1 && <small>× {countOf(index)}</small>}
            </label>
          ))}
        </fieldset>
      )}
    </>
  );
}

function Latest({ decision }: { decision?: Decision }): JSX.Element {
  const nameOf = (verdict: Verdict): string => verdictLooks[verdict].name.toLowerCase();
  const guess = ({ predicted, verdict }: Decision): string => {
    if (!predicted) return "";
    return predicted === verdict ? " gistmark had predicted that." : ` gistmark had predicted “${nameOf(predicted)}”.`;
  };
  return (
    <p class="quiet mark-latest" role="status">
      {decision && `Your last mark was “${nameOf(decision.verdict)}”.${guess(decision)}`}
    </p>
  );
}
