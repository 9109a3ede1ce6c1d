import type { JSX } from "preact";
import { Icon } from "../../parts/icon.tsx";
import type { Total } from "../gradebook.ts";

/** Points, and how many of the marks in them are flagged. */
export function TotalPoints({ total: { earned, possible, flagged } }: { total: Total }): JSX.Element | null {
  if (possible === 0) return null;
  return (
    <span class="mark-total">
      <span>
        <strong>{earned}</strong> / {possible}
      </span>
      {flagged > 0 && (
        <span class="mark-flagged" title={`${flagged} to check`}>
          {" "}
          <Icon name="question" />
          {flagged}
          <span class="unseen"> to check</span>
        </span>
      )}
    </span>
  );
}
