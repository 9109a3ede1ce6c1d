import type { Collection } from "gistmark/internal";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { readLessonFile } from "../../lesson/file.ts";
import { marker } from "../../marker/marker.ts";
import { TextField } from "../../parts/fields.tsx";
import { FileButton } from "../../parts/files.tsx";
import { Problem } from "../../parts/notice.tsx";
import { useTask } from "../../parts/task.ts";
import { exampleFile } from "../example.ts";
import { codeStart, handInTypes } from "../hand-ins/code.ts";
import { type Delivery, deliveryOf, pastedCodes, workOf } from "../hand-ins/take.ts";
import { Unplaced } from "../hand-ins/views.tsx";
import { useDrop } from "../parts/drop.ts";
import { checkedWork, newWork, type Sheet, type Work } from "../work.ts";

interface Props {
  onWork(work: Work): Promise<void>;
}

/** More than the work on any sheet that can be opened. */
const maxWorkSize = 250 * 2 ** 20;

async function readWork(file: File): Promise<Work> {
  if (file.size > maxWorkSize) throw new Error("The file is too large to be saved marking work.");
  let value: unknown;
  try {
    value = JSON.parse(await file.text());
  } catch (cause) {
    throw new Error("The saved work is damaged or cut short: open another copy.", { cause });
  }
  return checkedWork(value);
}

export function OpenStep({ onWork }: Props): JSX.Element {
  const task = useTask();
  const [choices, setChoices] = useState<Sheet[]>([]);
  const [pasted, setPasted] = useState("");
  const [unplaced, setUnplaced] = useState<{ delivery: Delivery; report: Collection }>();

  const begin = async (sheet: Sheet): Promise<void> => onWork(newWork(sheet, await marker.detect(sheet.rows, [])));

  async function take(delivery: Delivery): Promise<void> {
    const { work, report } = await workOf(delivery);
    if (work) await onWork(work);
    else setUnplaced({ delivery, report });
  }

  function open(files: File[]): void {
    const [file] = files;
    if (task.busy || !file) return;
    setUnplaced(undefined);
    setChoices([]);
    task.run(async () => {
      const delivery = await deliveryOf(files);
      if (delivery) return take(delivery);
      if (/\.json$/i.test(file.name)) return onWork(await readWork(file));
      const sheets = await marker.read(file);
      if (sheets.length === 1 && sheets[0]) await begin(sheets[0]);
      else setChoices(sheets);
    });
  }

  const dragging = useDrop(open);
  return (
    <div class="stack">
      <section class="mark-drop stack" data-dragging={dragging}>
        <svg viewBox="0 0 48 48" aria-hidden="true">
          <path d="M10 5h20l8 8v30H10zM30 5v8h8M16 21h16v16H16zM16 29h16M23 21v16" />
        </svg>
        <h2>Drop the class’s answers here</h2>
        <p>
          Homework hand-ins or a zip of them, an export from Google Forms, Microsoft Forms, Moodle or Canvas, any CSV or
          XLSX sheet, or work that you saved.
        </p>
        <div class="row">
          <FileButton accept={`.csv,.tsv,.xlsx,.json,${handInTypes}`} class="primary" onFiles={open}>
            Choose a file
          </FileButton>
          <button type="button" onClick={() => open([exampleFile()])}>
            Try an example class
          </button>
        </div>
        <p role="status" class="mark-latest">
          {task.busy && "Reading the file…"}
        </p>
      </section>
      <Problem>{task.problem}</Problem>
      {unplaced && (
        <Unplaced
          report={unplaced.report}
          onLesson={(file) =>
            task.run(async () => take({ ...unplaced.delivery, lessons: [await readLessonFile(file)] }))
          }
        />
      )}
      {choices.length > 0 && (
        <section class="card stack">
          <p role="alert">Several sheets hold answers. Which one do you want to mark?</p>
          <div class="row">
            {choices.map((sheet) => (
              <button key={sheet.name} type="button" onClick={() => task.run(() => begin(sheet))}>
                {sheet.name}
              </button>
            ))}
          </div>
        </section>
      )}
      <details class="card mark-more">
        <summary>Or paste a column of answers, or hand-in codes</summary>
        <div class="stack">
          <TextField label="Answers, one a line" name="pasted" value={pasted} onChange={setPasted} />
          <div class="row">
            <button
              type="button"
              disabled={!pasted.trim()}
              onClick={() =>
                task.run(async () =>
                  codeStart.test(pasted) ? take(pastedCodes(pasted)) : begin(await marker.paste(pasted)),
                )
              }
            >
              Use these answers
            </button>
          </div>
        </div>
      </details>
      <ol class="mark-how">
        <li>
          <strong>Give a model answer</strong> One for each question, unless the file has them.
        </li>
        <li>
          <strong>Mark about ten answers</strong> gistmark picks them, hides the names and learns from each mark.
        </li>
        <li>
          <strong>See who understood what</strong> Each student has a total, and the doubtful marks are flagged.
        </li>
      </ol>
    </div>
  );
}
