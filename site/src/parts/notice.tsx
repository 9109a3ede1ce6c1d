import type { ComponentChildren, JSX } from "preact";
import { Icon, type IconName } from "./icon.tsx";
import { sentence } from "./words.ts";

/** Names a pair of colours in tokens.css. */
export type Tone = "good" | "warn" | "bad" | "info" | "plain";

const icons: Record<Tone, IconName> = { good: "tick", warn: "warning", bad: "warning", info: "info", plain: "info" };

/** A message in a box. A bad one is read out at once. */
export function Notice({ tone, children }: { tone: Tone; children: ComponentChildren }): JSX.Element {
  return (
    <div class="notice" data-tone={tone} role={tone === "bad" ? "alert" : undefined}>
      <Icon name={icons[tone]} />
      <div>{children}</div>
    </div>
  );
}

/** Shows an error's message, if there is one. */
export function Problem({ children }: { children: string | undefined }): JSX.Element | null {
  return children ? <Notice tone="bad">{sentence(children)}</Notice> : null;
}
