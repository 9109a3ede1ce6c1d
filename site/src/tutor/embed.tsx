import type { Lesson } from "gistmark/internal";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { downloadLesson } from "../lesson/file.ts";
import { Code } from "../parts/code.tsx";
import { Dialog } from "../parts/dialog.tsx";
import { Icon } from "../parts/icon.tsx";
import { Problem } from "../parts/notice.tsx";
import { useTask } from "../parts/task.ts";
import { downloadKit, embedding } from "./kit.ts";

/** Shows a developer how to put this lesson in a page of their own. */
export function EmbedButton({ lesson }: { lesson: Lesson }): JSX.Element {
  const [open, setOpen] = useState(false);
  const task = useTask();
  const save = (
    <>
      <button type="button" onClick={() => downloadLesson(lesson)}>
        Download the lesson file
      </button>
      <button
        type="button"
        class="primary"
        aria-busy={task.busy}
        onClick={() => task.busy || task.run(() => downloadKit(lesson))}
      >
        <Icon name="download" /> Download all the files
      </button>
    </>
  );
  return (
    <>
      <button type="button" class="plain" onClick={() => setOpen(true)}>
        <Icon name="code" /> Embed
      </button>
      {open && (
        <Dialog title="Put this tutor in your page" actions={save} onClose={() => setOpen(false)}>
          <p>
            Download all the files, unzip them beside your page on a web host, and add two lines. The zip file has a
            page that shows how.
          </p>
          <Code title="HTML" text={embedding(lesson)} />
          <Problem>{task.problem}</Problem>
          <p class="quiet">Students can read the lesson file, with its model answers, so it is for practice.</p>
        </Dialog>
      )}
    </>
  );
}
