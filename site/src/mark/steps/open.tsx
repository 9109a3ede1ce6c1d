import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { marker } from "../../marker/marker.ts";
import { TextField } from "../../parts/fields.tsx";
import { FileButton } from "../../parts/files.tsx";
import { Problem } from "../../parts/notice.tsx";
import { useTask } from "../../parts/task.ts";
import { exampleFile } from "../example.ts";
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

  const begin = async (sheet: Sheet): Promise<void> => onWork(newWork(sheet, await marker.detect(sheet.rows, [])));

  function open(file: File): void {
    if (task.busy) return;
    setChoices([]);
    task.run(async () => {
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
          An export from Google Forms, Microsoft Forms, Moodle or Canvas, any CSV or XLSX sheet, or work that you saved.
        </p>
        <div class="row">
          <FileButton accept=".csv,.tsv,.txt,.xlsx,.zip,.json" class="primary" onFile={open}>
            Choose a file
          </FileButton>
          <button type="button" onClick={() => open(exampleFile())}>
            Try an example class
          </button>
        </div>
        <p role="status" class="mark-latest">
          {task.busy && "Reading the file…"}
        </p>
      </section>
      <Problem>{task.problem}</Problem>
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
        <summary>Or paste a column of answers</summary>
        <div class="stack">
          <TextField label="Answers, one a line" name="pasted" value={pasted} onChange={setPasted} />
          <div class="row">
            <button
              type="button"
              disabled={!pasted.trim()}
              onClick={() => task.run(async () => begin(await marker.paste(pasted)))}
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

/** Takes a file dropped anywhere on the page, and says whether one is being dragged over it. */
function useDrop(onFile: (file: File) => void): boolean {
  const [dragging, setDragging] = useState(false);
  useEffect(() => {
    const listening = new AbortController();
    const handle = (event: DragEvent): void => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      setDragging(event.type === "dragover");
      const file = event.dataTransfer.files[0];
      if (event.type === "drop" && file) onFile(file);
    };
    for (const type of ["dragover", "dragleave", "drop"] as const) addEventListener(type, handle, listening);
    return () => listening.abort();
  }, [onFile]);
  return dragging;
}
