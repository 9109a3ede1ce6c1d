import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { attempt } from "../../parts/attempt.ts";
import { Dialog } from "../../parts/dialog.tsx";
import { Choice, TextField } from "../../parts/fields.tsx";
import { download } from "../../parts/files.tsx";
import { Notice, Problem } from "../../parts/notice.tsx";
import { plural } from "../../parts/words.ts";
import type { Gradebook } from "../gradebook.ts";
import { defaultTitle, forCanvas, forMoodle } from "../imports.ts";

const writers = { Moodle: forMoodle, Canvas: forCanvas };

/** Downloads each student's total for a gradebook to import. */
export function ImportDialog(props: { gradebook: Gradebook; name: string; onClose(): void }): JSX.Element {
  const { gradebook, name, onClose } = props;
  const isFromCanvas = gradebook.lines.some(({ student }) => student.canvasId);
  const [target, setTarget] = useState<keyof typeof writers>(isFromCanvas ? "Canvas" : "Moodle");
  const [typed, setTyped] = useState(defaultTitle(name));
  const title = typed.trim() || defaultTitle(name);
  const { value: file, problem } = attempt(() => writers[target](gradebook, title));
  const save = (): void => file && download(`${title} - ${target}.csv`, new Blob([file.csv], { type: "text/csv" }));
  const { flagged } = gradebook.total;
  const action = (
    <button type="submit" class="primary" disabled={!file} onClick={save}>
      Download for {target}
    </button>
  );
  return (
    <Dialog title="Totals for your gradebook" dismissal="Cancel" actions={action} onClose={onClose}>
      <Choice<keyof typeof writers>
        label="Gradebook"
        name="target"
        options={{ Moodle: "Moodle", Canvas: "Canvas" }}
        value={target}
        onChange={(chosen) => setTarget(chosen)}
      />
      <TextField oneLine label="The column’s name in the gradebook" name="title" value={typed} onChange={setTyped} />
      <Problem>{problem}</Problem>
      {file && (
        <p>
          {target === "Moodle"
            ? `In the course’s grades, import a CSV file. Map “${file.identifier}” to the same, and “${title}” to a grade item. A new item is out of 100, so for one of those map “${title} (%)”.`
            : "In the course’s gradebook, choose Import. Canvas asks about any student or assignment that it does not know."}{" "}
          Of a student’s several attempts, the best counts.
        </p>
      )}
      {file && file.leftOut.length > 0 && (
        <Notice tone="warn">
          Left out, for want of {file.identifier}: {file.leftOut.join(", ")}.
        </Notice>
      )}
      {flagged > 0 && (
        <Notice tone="warn">The totals include {plural(flagged, "mark")} that you have yet to check.</Notice>
      )}
    </Dialog>
  );
}
