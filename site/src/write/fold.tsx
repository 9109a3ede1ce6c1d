import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";

/** A section that is rendered only while it is open, since it may hold a thousand rows. */
export function Fold({
  title,
  count = 0,
  children,
}: {
  title: string;
  count?: number;
  children: ComponentChildren;
}): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  return (
    <details class="fold" onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>
        {title} {count > 0 && <span class="count">{count}</span>}
      </summary>
      {isOpen && <div class="stack">{children}</div>}
    </details>
  );
}
