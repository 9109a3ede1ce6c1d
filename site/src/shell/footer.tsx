import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { version } from "../../../wasm/js/toolchain.js";
import { licences } from "../licences.ts";
import { Dialog } from "../parts/dialog.tsx";
import { Icon } from "../parts/icon.tsx";

export function Footer({ stored }: { stored: boolean }): JSX.Element {
  const [reading, setReading] = useState(false);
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
          <button type="button" class="plain" onClick={() => setReading(true)}>
            Licences
          </button>
        </div>
      </div>
      {reading && (
        <Dialog title="Licences" onClose={() => setReading(false)}>
          <textarea class="licences" aria-label="Licences" readOnly value={licences} />
        </Dialog>
      )}
    </footer>
  );
}
