import type { Collection, Source } from "gistmark/internal";
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { lessonTypes } from "../../lesson/file.ts";
import { marker } from "../../marker/marker.ts";
import { Dialog } from "../../parts/dialog.tsx";
import { TextField } from "../../parts/fields.tsx";
import { FileButton } from "../../parts/files.tsx";
import { Listing } from "../../parts/listing.tsx";
import { Problem } from "../../parts/notice.tsx";
import { useTask } from "../../parts/task.ts";
import { plural } from "../../parts/words.ts";
import { useDrop } from "../parts/drop.ts";
import type { Session } from "../session.ts";
import { handInTypes } from "./code.ts";
import { addLate, pastedCodes, reports } from "./take.ts";

/** Says why hand-ins gave no class, and asks for their lesson if that is what is missing. */
export function Unplaced({ report, onLesson }: { report: Collection; onLesson(file: File): void }): JSX.Element {
  return (
    <section class="card stack mark-hand-ins">
      <p role="alert">
        {report.title
          ? `These hand-ins answer ${report.title}. They hold no model answers, so choose that lesson’s file.`
          : "No hand-in could be read."}
      </p>
      {report.title && (
        <div class="row">
          <FileButton accept={lessonTypes} class="primary" onFile={onLesson}>
            Choose the lesson
          </FileButton>
        </div>
      )}
      <Listing title="Left out" lines={report.leftOut} />
    </section>
  );
}

/** Counts a class's hand-ins, names those that were left out, and takes late ones. */
export function HandIns({ session }: { session: Session }): JSX.Element {
  const [pasted, setPasted] = useState<string>();
  const task = useTask();
  // Each addition starts from the rows that the one before has left.
  const queue = useRef<Promise<unknown>>(Promise.resolve());
  function add(read: () => Source[] | Promise<Source[]>): void {
    queue.current = queue.current.then(() => task.run(async () => addLate(session, await read())));
  }
  const addFiles = (files: File[]): void => add(() => marker.sourcesIn(files));
  const dragging = useDrop(addFiles);
  const { sheet } = session.work;
  const report = reports.get(sheet);
  const total = sheet.rows.length - 1;
  const confirm = (
    <button
      type="submit"
      class="primary"
      disabled={!pasted?.trim()}
      onClick={() => add(() => pastedCodes(pasted ?? "").sources)}
    >
      Add them
    </button>
  );
  return (
    <section class="card stack tight mark-hand-ins" aria-label="Hand-ins" data-dragging={dragging}>
      <div class="row spread">
        <p role="status">
          <strong>{plural(total, "hand-in")}</strong>
          {report && report.added < total && `, ${report.added} just added`}
        </p>
        <div class="row">
          <FileButton accept={handInTypes} onFiles={addFiles}>
            Add late hand-ins
          </FileButton>
          <button type="button" onClick={() => setPasted("")}>
            Paste codes
          </button>
        </div>
      </div>
      <Problem>{task.problem}</Problem>
      <Listing title="Left out" lines={report?.leftOut} />
      <Listing title="To check" lines={report?.doubts} />
      {pasted !== undefined && (
        <Dialog title="Add hand-ins" dismissal="Cancel" actions={confirm} onClose={() => setPasted(undefined)}>
          <TextField label="Codes, with any text round them" name="codes" value={pasted} onChange={setPasted} />
        </Dialog>
      )}
    </section>
  );
}
