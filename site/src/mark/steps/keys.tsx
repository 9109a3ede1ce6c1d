import type { Class, Item, Lesson, Question } from "gistmark/internal";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { loadDraft } from "../../lesson/draft.ts";
import { finished, lessonTypes, readLessonFile } from "../../lesson/file.ts";
import { useLatest } from "../../marker/use-latest.ts";
import { Checkbox, TextField, WorthField } from "../../parts/fields.tsx";
import { FileButton } from "../../parts/files.tsx";
import { Problem } from "../../parts/notice.tsx";
import { useTask } from "../../parts/task.ts";
import { plural } from "../../parts/words.ts";
import { columnLetter } from "../files/grid.ts";
import { markable } from "../offers.ts";
import type { Session } from "../session.ts";
import { sum } from "../tally.ts";
import { baseItem, type Key, keyOf, questionId, taughtItem, usualWorth } from "../work.ts";
import { Columns } from "./columns.tsx";
import { KeyReading } from "./key-reading.tsx";

/** A wrong column can make a question of every row. */
const questionsAtOnce = 50;

export function KeysStep({ session, onDone }: { session: Session; onDone(): void }): JSX.Element {
  const task = useTask();
  const [shown, setShown] = useState(questionsAtOnce);
  const draft = useLatest(null, soundDraft)?.value;
  const { questions, work } = session;
  const addLesson = (file: File): Promise<void> => task.run(async () => session.setLesson(await readLessonFile(file)));
  return (
    <div class="stack">
      <div class="mark-heading">
        <div>
          <h2 tabIndex={-1}>
            {questions.length > 0 ? `Found ${plural(questions.length, "question")}` : "Where are the answers?"}
          </h2>
          <p>{summary(session)}</p>
        </div>
        <div class="row">
          {draft && (
            <button type="button" onClick={() => task.run(() => session.setLesson(draft))}>
              Use the lesson you are writing
            </button>
          )}
          <FileButton accept={lessonTypes} onFile={addLesson}>
            {work.lesson ? "Use another lesson" : "Use a lesson file"}
          </FileButton>
        </div>
      </div>
      <Problem>{task.problem}</Problem>
      {questions.slice(0, shown).map((question) => (
        <KeyCard key={questionId(question)} session={session} question={question} />
      ))}
      {questions.length > shown && (
        <button type="button" onClick={() => setShown(shown + questionsAtOnce)}>
          Show more questions
        </button>
      )}
      <LeftOut group={session.class} />
      <Columns session={session} />
      <div class="row">
        <button type="button" class="primary" disabled={session.included.length === 0} onClick={onDone}>
          Start marking
        </button>
      </div>
    </div>
  );
}

/** A sheet may have thousands. */
const namedAtOnce = 60;

function LeftOut({ group: { otherColumns, otherRows } }: { group: Class }): JSX.Element | null {
  const line = (lead: string, names: string[]): JSX.Element | false =>
    names.length > 0 && (
      <p>
        <strong>{lead}:</strong> {names.slice(0, namedAtOnce).join(", ")}
        {names.length > namedAtOnce && ` and ${names.length - namedAtOnce} more`}.
      </p>
    );
  if (otherColumns.length + otherRows.length === 0) return null;
  return (
    <div class="stack tight quiet mark-left-out">
      {line("Columns that are kept, and not marked", otherColumns)}
      {line("Rows that are kept, and not marked", otherRows)}
    </div>
  );
}

/** The draft from Write a lesson, if there is one. Rejects if it has a mistake. */
async function soundDraft(): Promise<Lesson | undefined> {
  const draft = loadDraft();
  return draft && finished(draft.lesson);
}

function summary({ questions, work }: Session): string {
  if (work.layout.columns.length === 0) return "gistmark cannot tell which columns hold them. Choose them below.";
  if (questions.length === 0) return "The sheet has headings but no answers below them.";
  if (!work.lesson && questions.every(({ key }) => key))
    return "The model answers are from the sheet. Check them, and add other ways to say them.";
  if (!work.lesson) return "Give each a model answer, in the words you would accept from a student.";
  const paired = questions.filter((question) => keyOf(work, question).itemId).length;
  return `${paired} of them paired with an item of “${work.lesson.title}”.`;
}

function KeyCard({ session, question }: { session: Session; question: Question }): JSX.Element {
  const key = keyOf(session.work, question);
  const items = session.work.lesson?.items;
  const set = (change: Partial<Key>): void => session.setKey(question, change);
  const commonest = question.answers[markable(question)[0] ?? -1];
  return (
    <section class="card stack" aria-label={`${question.name}, column ${columnLetter(question.column)}`}>
      <div class="mark-heading">
        <div>
          <h3>{question.name}</h3>
          <p class="quiet mark-clipped">
            Column {columnLetter(question.column)} · {plural(sum(question.counts), "answer")}
            {question.marked && ` · ${plural(question.marked.length, "mark")} of yours found`}
            {commonest && `, such as “${commonest.slice(0, 120)}”`}
          </p>
        </div>
        <Checkbox
          label="Mark this question"
          name="included"
          checked={key.included}
          onChange={(included) => set({ included })}
        />
      </div>
      {key.included && items && (
        <label class="field">
          <span>Item of the lesson</span>
          <select name="item" value={key.itemId} onChange={(event) => set({ itemId: event.currentTarget.value })}>
            <option value="">None: I will give the model answer</option>
            {items.map(({ id, question }) => (
              <option key={id} value={id}>
                {question ? `${id}: ${question.slice(0, 90)}` : id}
              </option>
            ))}
          </select>
        </label>
      )}
      {key.included &&
        (key.itemId ? (
          <ModelAnswer item={baseItem(session.work, question)} />
        ) : (
          <OwnKey value={key} question={question} set={set} />
        ))}
      {key.included && (
        <KeyReading
          item={taughtItem(session.work, question)}
          asWritten={key.asWritten ?? false}
          onChange={(asWritten) => set({ asWritten })}
        />
      )}
      {key.included && (
        <WorthField value={key.worth} usual={usualWorth(session.work, question)} onChange={(worth) => set({ worth })} />
      )}
      <Problem>{session.remarking.problemOf(question)}</Problem>
    </section>
  );
}

function OwnKey({
  value,
  question,
  set,
}: {
  value: Key;
  question: Question;
  set(change: Partial<Key>): void;
}): JSX.Element {
  const hasLines = value.modelAnswers.trim().includes("\n");
  const note = value.modelAnswers.trim()
    ? "Put each further way to say it, or each separate point, on a line of its own."
    : "Without one, gistmark goes by your marks alone and needs more of them.";
  return (
    <>
      {question.text === "" && (
        <TextField
          label="The question, as it was asked"
          name="asked"
          oneLine
          value={value.question}
          onChange={(question) => set({ question })}
        />
      )}
      <TextField
        label="Model answer"
        name="model"
        value={value.modelAnswers}
        note={note}
        onChange={(modelAnswers) => set({ modelAnswers })}
      />
      {(hasLines || value.asPoints) && (
        <Checkbox
          label="Each line is a separate point, and full credit needs them all"
          name="points"
          checked={value.asPoints}
          onChange={(asPoints) => set({ asPoints })}
        />
      )}
    </>
  );
}

export function ModelAnswer({ item }: { item: Item }): JSX.Element | null {
  const lines = item.references ?? item.points?.map(({ references }) => references[0] ?? "");
  if (!lines) return null;
  return (
    <dl class="mark-model">
      <dt class="eyebrow">
        {item.points ? `Points${item.pointsNeeded ? `, any ${item.pointsNeeded}` : ""}` : "Model answer"}
      </dt>
      {lines.map((line, index) => (
        <dd key={index}>{line}</dd>
      ))}
    </dl>
  );
}
