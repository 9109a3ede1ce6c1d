import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Icon } from "./icon.tsx";

/** Code to read or copy. Where the browser offers no clipboard, as on plain HTTP, it is selected by hand. */
export function Code({ title, text }: { title: string; text: string }): JSX.Element {
  const [copied, setCopied] = useState<string>();
  const copy = (): Promise<void> =>
    navigator.clipboard.writeText(text).then(
      () => setCopied(text),
      () => setCopied(undefined),
    );
  return (
    <figure class="code">
      <figcaption class="row spread">
        <span class="eyebrow">{title}</span>
        {isSecureContext && (
          <button type="button" class="plain" aria-live="polite" onClick={copy}>
            <Icon name={copied === text ? "tick" : "copy"} /> {copied === text ? "Copied" : "Copy"}
          </button>
        )}
      </figcaption>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it */}
      <pre tabIndex={0}>{text}</pre>
    </figure>
  );
}
