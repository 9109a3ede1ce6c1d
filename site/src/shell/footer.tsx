import { version } from "gistmark/internal";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { licences } from "../licences.ts";
import { downloadSite } from "../offline/copy.ts";
import { isSingleFile } from "../offline/embedded.ts";
import { Dialog } from "../parts/dialog.tsx";
import { Icon } from "../parts/icon.tsx";
import { Problem } from "../parts/notice.tsx";
import { useTask } from "../parts/task.ts";

/** The single file is its own copy, and the development server has no bundle to copy. */
const isHosted = import.meta.env.PROD && !isSingleFile;

export function Footer({ stored }: { stored: boolean }): JSX.Element {
  const [reading, setReading] = useState(false);
  const task = useTask();
  return (
    <footer class="footer quiet">
      <div class="column row spread">
        <p>gistmark {version} marks English answers. It can be wrong, so check the marks that matter.</p>
        <div class="row">
          {stored && (
            <p class="row stored">
              <Icon name="tick" /> Works offline
            </p>
          )}
          {isHosted && (
            <button
              type="button"
              class="plain"
              aria-busy={task.busy}
              onClick={() => task.busy || task.run(downloadSite)}
            >
              <Icon name="download" /> Download for a USB stick
            </button>
          )}
          <button type="button" class="plain" onClick={() => setReading(true)}>
            Licences
          </button>
        </div>
        <Problem>{task.problem}</Problem>
      </div>
      {reading && (
        <Dialog title="Licences" onClose={() => setReading(false)}>
          <textarea class="licences" aria-label="Licences" readOnly value={licences} />
        </Dialog>
      )}
    </footer>
  );
}
