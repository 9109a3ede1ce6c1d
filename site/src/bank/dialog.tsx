import type { BankFile, BankNote, Imported, Lesson } from "gistmark/internal";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { marker } from "../marker/marker.ts";
import type { Attempt } from "../parts/attempt.ts";
import { Dialog } from "../parts/dialog.tsx";
import { Checkbox, TextField } from "../parts/fields.tsx";
import { Listing } from "../parts/listing.tsx";
import { Problem } from "../parts/notice.tsx";
import { plural } from "../parts/words.ts";

/** What a file chooser offers, beside lessons. */
export const bankTypes = ".gift,.txt,.xml,.qti,.zip,.imscc,.csv,.tsv,.xlsx";

/** A lesson may have been saved under any name, and a bank that starts with a brace does not start with a field. */
export async function isBank(file: File): Promise<boolean> {
  const isLesson = /^\s*(\{\s*"|<!doctype html|<html)/i.test(await file.slice(0, 100).text());
  return !isLesson && !/\.(json|html?)$/i.test(file.name);
}

interface Props {
  /** Without one, the questions are pasted. */
  file?: BankFile;
  /** The lesson that they may be added to. */
  draft: Lesson;
  onOpen(lesson: Lesson): void;
  onAdd(lesson: Lesson): void;
  onClose(): void;
}

/** Shows what would come of a question bank, before it changes the draft. */
export function BankDialog({ file, draft, onOpen, onAdd, onClose }: Props): JSX.Element {
  const [pasted, setPasted] = useState("");
  const [choices, setChoices] = useState(false);
  const [reading, setReading] = useState<Attempt<Imported> & { pasted: string; choices: boolean }>();
  useEffect(() => {
    if (!file && !pasted.trim()) return setReading(undefined);
    const read = (): Promise<void> =>
      marker.importBank(file ?? { name: "", text: pasted }, choices).then(
        (value) => setReading({ value, pasted, choices }),
        ({ message }: Error) =>
          setReading({ problem: file ? `“${file.name}” was not opened: ${message}` : message, pasted, choices }),
      );
    const pause = setTimeout(read, file ? 0 : 200);
    return () => clearTimeout(pause);
  }, [file, pasted, choices]);

  const imported = reading?.value;
  const isCurrent = reading?.pasted === pasted && reading.choices === choices;
  const lesson = isCurrent && imported?.lesson.items.length ? imported.lesson : undefined;
  const actions = (
    <>
      {draft.items.some(({ question }) => question) && (
        <button type="submit" disabled={!lesson} onClick={() => lesson && onAdd(joined(draft, lesson))}>
          Add to this lesson
        </button>
      )}
      <button type="submit" class="primary" disabled={!lesson} onClick={() => lesson && onOpen(lesson)}>
        Open as a new lesson
      </button>
    </>
  );
  return (
    <Dialog title="Bring questions in" dismissal="Cancel" actions={actions} onClose={onClose}>
      {!file && (
        <TextField
          label="Questions and answers"
          name="bank"
          note="Two columns copied from a spreadsheet, or Moodle’s GIFT or XML. Open takes those as files, and Canvas’s QTI zip."
          value={pasted}
          onChange={setPasted}
        />
      )}
      <Problem>{reading?.problem}</Problem>
      <p role="status">
        {imported
          ? `${imported.lesson.items.length} of ${plural(imported.lesson.items.length + imported.leftOut.length, "question")} can be used.`
          : file && !reading && "Reading the file…"}
      </p>
      {imported && imported.choices > 0 && (
        <Checkbox
          label={`Turn ${plural(imported.choices, "multiple-choice question")} into free text`}
          name="choices"
          checked={choices}
          onChange={setChoices}
        />
      )}
      <Listing title="Left out" lines={imported?.leftOut.map(worded)} />
      <Listing title="To check" lines={imported?.changed.map(worded)} />
    </Dialog>
  );
}

function worded({ place, question, reason }: BankNote): string {
  return `“${question}” (${place}): ${reason}.`;
}

function joined(draft: Lesson, { items }: Lesson): Lesson {
  const taken = new Set(draft.items.map(({ id }) => id));
  const added = items.map((item) => {
    let { id } = item;
    for (let number = 2; taken.has(id); number++) id = `${item.id} (${number})`;
    taken.add(id);
    return { ...item, id };
  });
  return { ...draft, items: [...draft.items, ...added] };
}
