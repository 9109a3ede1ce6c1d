import type { Question } from "gistmark/internal";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { Confirmation } from "../parts/dialog.tsx";
import { download } from "../parts/files.tsx";
import { Icon } from "../parts/icon.tsx";
import { LastingStorage } from "../parts/lasting.tsx";
import { Notice, Problem } from "../parts/notice.tsx";
import { recall, remember } from "../parts/tab-storage.ts";
import { useTask } from "../parts/task.ts";
import { type Said, Toast } from "../parts/toast.tsx";
import { verdictLooks } from "../parts/verdict.tsx";
import { plural } from "../parts/words.ts";
import { HandIns } from "./hand-ins/views.tsx";
import { useKeys } from "./parts/keys.ts";
import type { Session } from "./session.ts";
import { KeysStep } from "./steps/keys.tsx";
import { MarkingStep } from "./steps/marking.tsx";
import { ResultsStep } from "./steps/results.tsx";
import type { StorageProblem } from "./storage.ts";
import { type Decision, questionId } from "./work.ts";

const steps = ["Model answers", "Mark", "Results"] as const;
type Step = (typeof steps)[number];

const placeKey = "gistmark-marking-place";

/** Where the teacher is, for a reload to return to. */
interface Place {
  step: Step;
  /** Which of the included questions. */
  question: number;
}

function describeUndoing({ answers: [answer = "", ...others], verdict }: Decision): string {
  const more = others.length > 0 ? ` and ${plural(others.length, "other wording")}` : "";
  const quoted = answer.length > 80 ? `${answer.slice(0, 80)}…` : answer;
  return `Undid your mark of “${verdictLooks[verdict].name}” for “${quoted}”${more}.`;
}

const storageNotices: Record<StorageProblem, string> = {
  refused:
    "This browser will not store your work, so it will be lost when the page closes. Use “Save work” to keep it.",
  "other-tab":
    "The work has changed in another tab, so what you do here is not stored. Use “Save work” to keep it, or reload.",
};

/** The three steps of marking an open sheet. */
export function Workspace({ session, onErased }: { session: Session; onErased(): void }): JSX.Element {
  const { work, included, remarking, storageProblem } = session;
  const questionOf = (decision?: Decision): Question | undefined =>
    included.find((each) => questionId(each) === decision?.question);
  const [, redraw] = useState({});
  const [place] = useState(() => (included.length > 0 ? recall<Place>(placeKey) : undefined));
  const [picked, setPicked] = useState(() => included[place?.question ?? -1] ?? questionOf(work.decisions.at(-1)));
  const [step, setStep] = useState<Step>(
    place?.step ?? (picked ? "Mark" : work.homework ? "Results" : "Model answers"),
  );
  const [undone, setUndone] = useState<Said & { left: number }>();
  const [erasing, setErasing] = useState(false);
  const task = useTask();
  const body = useRef<HTMLDivElement>(null);
  const question = picked && included.includes(picked) ? picked : included[0];

  useLayoutEffect(() => {
    session.onChange = () => redraw({});
    remarking.favourite = question;
  }, [session, question]);
  useLayoutEffect(() => {
    remember(placeKey, { step, question: question ? included.indexOf(question) : -1 } satisfies Place);
  }, [step, question]);
  const focusHeading = (): void => body.current?.querySelector<HTMLElement>("h2[tabindex]")?.focus();
  useEffect(focusHeading, [step]);
  useEffect(() => {
    if (document.activeElement === document.body) focusHeading();
  }, [question]);

  function undo(): void {
    const decision = session.undo();
    if (!decision) return;
    setPicked(questionOf(decision) ?? question);
    setUndone({ text: describeUndoing(decision), left: session.work.decisions.length });
  }
  useKeys(step === "Model answers" ? {} : { u: undo });
  const saveWork = (): void => download(`${work.sheet.name} - marking.json`, session.workFile());
  const erase = (): Promise<void> =>
    task.run(async () => {
      await session.erase();
      remember(placeKey, undefined);
      onErased();
    });

  const shared = question && { session, question, onPick: setPicked, onUndo: undo };
  const { progress } = remarking;
  return (
    <div class="stack">
      <div class="row spread mark-bar">
        <nav aria-label="Steps">
          {steps.map((name, index) => (
            <button
              key={name}
              type="button"
              aria-current={name === step ? "step" : undefined}
              disabled={index > 0 && !question}
              onClick={() => setStep(name)}
            >
              <span aria-hidden="true">{index + 1}</span> {name}
            </button>
          ))}
        </nav>
        <div class="row">
          <span class="quiet mark-clipped">{work.sheet.name}</span>
          <button type="button" class="plain" onClick={saveWork}>
            <Icon name="download" />
            Save work
          </button>
          <button type="button" class="plain" onClick={() => setErasing(true)}>
            <Icon name="bin" />
            <span>
              Erase<span class="mark-wide"> and start again</span>…
            </span>
          </button>
        </div>
        {progress && <progress aria-label="Marking the class" value={progress.done} max={progress.total} />}
      </div>
      <Problem>{storageProblem && storageNotices[storageProblem]}</Problem>
      <Problem>{task.problem}</Problem>
      {session.class.warnings.map((warning) => (
        <Notice key={warning} tone="warn">
          {warning}
        </Notice>
      ))}
      {work.homework && <HandIns session={session} />}
      <div ref={body}>
        {step === "Model answers" && <KeysStep session={session} onDone={() => setStep("Mark")} />}
        {step === "Mark" && shared && <MarkingStep {...shared} onDone={() => setStep("Results")} />}
        {step === "Results" && shared && <ResultsStep {...shared} />}
      </div>
      {!storageProblem && <LastingStorage remedy="“Save work” gives you a copy of your own." />}
      <Toast said={undone?.left === work.decisions.length ? undone : undefined} />
      {erasing && (
        <Confirmation
          title="Erase this class?"
          action="Erase"
          precaution={
            <button type="button" onClick={saveWork}>
              Save work first
            </button>
          }
          onConfirm={erase}
          onClose={() => setErasing(false)}
        >
          <p>
            The sheet and your marks will be removed from this browser, and you can open another. Files that you saved
            stay as they are.
          </p>
        </Confirmation>
      )}
    </div>
  );
}
