import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Lesson } from "../../../wasm/js/types.ts";
import { downloadLesson, fileName } from "../lesson/file.ts";
import { Code } from "../parts/code.tsx";
import { Dialog } from "../parts/dialog.tsx";
import { Icon } from "../parts/icon.tsx";

/** Shows a developer how to put this lesson in a page of their own. */
export function EmbedButton({ lesson }: { lesson: Lesson }): JSX.Element {
  const [open, setOpen] = useState(false);
  const html = `<script type="module" src="node_modules/gistmark/dist/npm/element.js"></script>
<gistmark-tutor src="${fileName(lesson, "json")}"></gistmark-tutor>`;
  const save = (
    <button type="button" class="primary" onClick={() => downloadLesson(lesson)}>
      <Icon name="download" /> Download the lesson file
    </button>
  );
  return (
    <>
      <button type="button" class="plain" onClick={() => setOpen(true)}>
        <Icon name="code" /> Embed
      </button>
      {open && (
        <Dialog title="Put this tutor in your page" actions={save} onClose={() => setOpen(false)}>
          <p>Install the gistmark package, keep the lesson file beside your page, and add two lines.</p>
          <Code title="HTML" text={html} />
          <p class="quiet">Students can read the lesson file, with its model answers, so it is for practice.</p>
        </Dialog>
      )}
    </>
  );
}
