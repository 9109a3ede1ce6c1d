import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Dialog } from "../parts/dialog.tsx";
import { Icon } from "../parts/icon.tsx";
import { type Trial, toQuery } from "./trial.ts";

/** Shows a link to the trial, and copies it where the browser allows. */
export function ShareButton({ trial }: { trial: Trial }): JSX.Element {
  const [shared, setShared] = useState<{ link: string; copied: boolean }>();
  async function share(): Promise<void> {
    const link = new URL(`#/try?${toQuery(trial)}`, location.href).href;
    try {
      await navigator.clipboard.writeText(link);
      setShared({ link, copied: true });
    } catch {
      setShared({ link, copied: false });
    }
  }
  return (
    <>
      <button type="button" onClick={share}>
        <Icon name="link" /> Share this example
      </button>
      {shared && (
        <Dialog title={shared.copied ? "Link copied" : "Copy this link"} onClose={() => setShared(undefined)}>
          <input
            aria-label="Link"
            name="link"
            readOnly
            value={shared.link}
            onFocus={(event) => event.currentTarget.select()}
          />
          <p class="quiet">
            The texts are in the link itself, so anyone who has it can read them.
            {location.protocol === "file:" && " It works only where this file has the same path."}
          </p>
        </Dialog>
      )}
    </>
  );
}
