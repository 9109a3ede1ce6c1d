import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { downloadLesson } from "../../lesson/file.ts";
import { Confirmation } from "../../parts/dialog.tsx";
import { download } from "../../parts/files.tsx";
import { Icon } from "../../parts/icon.tsx";
import { Notice, Problem } from "../../parts/notice.tsx";
import { useTask } from "../../parts/task.ts";
import { plural } from "../../parts/words.ts";
import type { Format } from "../files/write.ts";
import { defaultTitle } from "../imports.ts";
import type { Session } from "../session.ts";
import { sum, tally } from "../tally.ts";
import { baseItem, taughtItem, taughtLesson } from "../work.ts";
import { ImportDialog } from "./import-dialog.tsx";
import { PrintDialog } from "./printout.tsx";

export function Downloads({ session }: { session: Session }): JSX.Element {
  const task = useTask();
  const [dialog, setDialog] = useState<"lesson" | "import" | "print">();
  const close = (): void => setDialog(undefined);
  const { sheet, lesson, decisions } = session.work;
  const tallies = session.included.map((question) => tally(question, session.remarking.marksOf(question)));
  const answers = sum(tallies.map(({ answers }) => answers));
  const marked = sum(tallies.flatMap(({ verdicts }) => Object.values(verdicts)));
  const { gradebook } = session;
  const unsure = gradebook.total.flagged;
  const hasOwnMarks = decisions.length > 0 || session.included.some((question) => question.marked);
  const keyless = session.included.filter((question) => !taughtItem(session.work, question)).length;

  const saveSheet = (format: Format): Promise<void> =>
    task.run(async () => download(`${sheet.name} - marked.${format}`, await session.markedSheet(format)));
  const openWhenMarked = (name: typeof dialog): Promise<void> =>
    task.run(() => session.finished().then(() => setDialog(name)));
  const quoted = (): number =>
    sum(taughtLesson(session.work, session.included).items.map(({ marked = [] }) => marked.length));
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
            {unsure > 0 ? `${plural(unsure, "mark")} flagged for you to check.` : "None is flagged for review."}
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
          <button type="button" disabled={task.busy || marked === 0} onClick={() => openWhenMarked("import")}>
            Moodle or Canvas…
          </button>
          <button type="button" disabled={task.busy || marked === 0} onClick={() => openWhenMarked("print")}>
            Print feedback…
          </button>
          <button type="button" disabled={!hasOwnMarks} onClick={() => setDialog("lesson")}>
            Save marks into {lesson ? "the" : "a"} lesson…
          </button>
        </div>
      </div>
      {task.busy && (
        <p role="status">{session.remarking.progress ? "Finishing the marking first…" : "Writing the file…"}</p>
      )}
      <Problem>{task.problem}</Problem>
      {dialog === "import" && <ImportDialog gradebook={gradebook} name={sheet.name} onClose={close} />}
      {dialog === "print" && (
        <PrintDialog
          gradebook={gradebook}
          title={lesson?.title ?? defaultTitle(sheet.name)}
          itemOf={(question) => baseItem(session.work, question)}
          onClose={close}
        />
      )}
      {dialog === "lesson" && (
        <Confirmation
          title="Put students’ words into a lesson?"
          action="Save the lesson"
          onConfirm={saveLesson}
          onClose={close}
        >
          <p>With your marks in it, the tutor and the Worker will mark this lesson as you do.</p>
          <Notice tone="warn">
            The file will hold <strong>{plural(quoted(), "answer")} word for word</strong>, and anyone who can open the
            lesson can read them. The column of names is left out, but an answer may itself say who wrote it. Read them
            under “Your marks” in Write a lesson before you publish it.
          </Notice>
        </Confirmation>
      )}
    </section>
  );
}
