import type { Item, Question } from "gistmark/internal";
import { type JSX, render } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { Dialog } from "../../parts/dialog.tsx";
import { Checkbox } from "../../parts/fields.tsx";
import { Notice } from "../../parts/notice.tsx";
import { VerdictBadge } from "../../parts/verdict.tsx";
import { plural } from "../../parts/words.ts";
import type { Gradebook, Line } from "../gradebook.ts";
import { besideVerdict } from "../parts/feedback.ts";
import { ModelAnswer } from "./keys.tsx";

interface Props {
  gradebook: Gradebook;
  title: string;
  itemOf(question: Question): Item;
  onClose(): void;
}

/** While this is open, printing gives a page of feedback for each student, in place of the site. */
export function PrintDialog({ gradebook, title, itemOf, onClose }: Props): JSX.Element {
  const [only, setOnly] = useState(-1);
  const [withKeys, setWithKeys] = useState(false);
  useLayoutEffect(() => {
    const paper = document.body.appendChild(
      Object.assign(document.createElement("div"), { className: "mark-printout" }),
    );
    const items = new Map(gradebook.questions.map((question) => [question, itemOf(question)]));
    const lines = gradebook.lines.filter((_, index) => only < 0 || index === only);
    render(
      lines.map((line, index) => <Feedback key={index} {...{ line, title, items, withKeys }} />),
      paper,
    );
    return () => paper.remove();
  }, [gradebook, only, withKeys]);

  const { flagged } = gradebook.lines[only]?.total ?? gradebook.total;
  const action = (
    <button type="button" class="primary" onClick={() => print()}>
      Print
    </button>
  );
  return (
    <Dialog title="A page of feedback for each student" actions={action} onClose={onClose}>
      <label class="field">
        <span>For</span>
        <select name="only" value={only} onChange={(event) => setOnly(Number(event.currentTarget.value))}>
          <option value={-1}>All {plural(gradebook.lines.length, "student")}</option>
          {gradebook.lines.map(({ label }, index) => (
            <option key={index} value={index}>
              {label.slice(0, 80)}
            </option>
          ))}
        </select>
      </label>
      <Checkbox
        label="Give the model answer where they missed it"
        name="withKeys"
        checked={withKeys}
        onChange={setWithKeys}
      />
      {flagged > 0 && (
        <Notice tone="warn">What you have yet to check is printed as provisional: {plural(flagged, "mark")}.</Notice>
      )}
      <p class="quiet">To keep them as a file, choose PDF as the printer.</p>
    </Dialog>
  );
}

interface FeedbackProps {
  line: Line;
  title: string;
  items: Map<Question, Item>;
  withKeys: boolean;
}

function Feedback({ line: { label, entries, total }, title, items, withKeys }: FeedbackProps): JSX.Element {
  return (
    <article>
      <header class="row spread">
        <div>
          <h1>{label}</h1>
          <p>{title}</p>
        </div>
        <p>
          <strong>
            {total.earned} of {plural(total.possible, "point")}
          </strong>
          {total.flagged > 0 && `, with ${plural(total.flagged, "provisional mark")}`}
        </p>
      </header>
      {entries.flat().map(({ question, answer, mark }, index) => {
        const item = items.get(question) ?? {};
        return (
          <section key={index} class="stack tight">
            <h2>{item.question ?? question.name}</h2>
            <blockquote>{question.answers[answer] || "(no answer)"}</blockquote>
            {mark?.verdict ? (
              <p class="row">
                <VerdictBadge verdict={mark.verdict} /> {mark.earned} of {mark.worth}. {besideVerdict(mark)}
              </p>
            ) : (
              <p>Not marked.</p>
            )}
            {withKeys && mark?.verdict !== "correct" && <ModelAnswer item={item} />}
          </section>
        );
      })}
    </article>
  );
}
