import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { downloadLesson } from "../../lesson/file.ts";
import { Confirmation } from "../../parts/dialog.tsx";
import { download } from "../../parts/files.tsx";
import { Icon } from "../../parts/icon.tsx";
import { Notice, Problem } from "../../parts/notice.tsx";
import { useTask } from "../../parts/task.ts";
import { plural } from "../../parts/words.ts";
import type { Format } from "../calls.ts";
import type { Session } from "../session.ts";
import { sum, tally } from "../tally.ts";
import { taughtItem } from "../work.ts";

export function Downloads({ session }: { session: Session }): JSX.Element {
  const task = useTask();
  const [warning, setWarning] = useState(false);
  const { sheet, lesson, decisions } = session.work;
  const tallies = session.included.map((question) => tally(question, session.remarking.marksOf(question)));
  const answers = sum(tallies.map(({ answers }) => answers));
  const marked = sum(tallies.flatMap(({ verdicts }) => Object.values(verdicts)));
  const unsure = marked - sum(tallies.map(({ sure }) => sure));
  const keyless = session.included.filter((question) => !taughtItem(session.work, question)).length;

  const saveSheet = (format: Format): Promise<void> =>
    task.run(async () => download(`${sheet.name} - marked.${format}`, await session.markedSheet(format)));
  const saveLesson = (): Promise<void> =>
    task.run(async () => {
      const taught = await session.markedLesson();
      downloadLesson(taught, `${taught.title} - with marks.json`);
    });

  return (
    <section class="card stack">
      <div class="mark-heading">
        <div>
          <h2 tabIndex={-1}>
            {marked < answers && `${marked.toLocaleString("en")} of `}
            {plural(answers, "answer")} marked
          </h2>
          <p>
            {unsure > 0
              ? `${unsure.toLocaleString("en")} of them will be flagged for review.`
              : "None is flagged for review."}
            {keyless > 0 &&
              ` ${plural(keyless, "question")} will be left blank, for want of a model answer or your marks.`}
          </p>
        </div>
        <div class="row">
          <button type="button" class="primary" disabled={task.busy} onClick={() => saveSheet("xlsx")}>
            <Icon name="download" /> Download XLSX
          </button>
          <button type="button" disabled={task.busy} onClick={() => saveSheet("csv")}>
            Download CSV
          </button>
          <button type="button" disabled={decisions.length === 0} onClick={() => setWarning(true)}>
            Save marks into {lesson ? "the" : "a"} lesson…
          </button>
        </div>
      </div>
      {task.busy && <p role="status">Writing the file…</p>}
      <Problem>{task.problem}</Problem>
      {warning && (
        <Confirmation
          title="Put students’ words into a lesson?"
          action="Save the lesson"
          onConfirm={saveLesson}
          onClose={() => setWarning(false)}
        >
          <p>With your marks in it, the tutor and the Worker will mark this lesson as you do.</p>
          <Notice tone="warn">
            The file will hold{" "}
            <strong>{plural(new Set(decisions.flatMap(({ answers }) => answers)).size, "answer")} word for word</strong>
            , and anyone who can open the lesson can read them. The column of names is left out, but an answer may
            itself say who wrote it. Read them under “Marked by you” before you publish the lesson.
          </Notice>
        </Confirmation>
      )}
    </section>
  );
}
