import type { JSX } from "preact";
import { Icon } from "../../parts/icon.tsx";
import { verdictLooks } from "../../parts/verdict.tsx";
import type { Tally } from "../tally.ts";
import { verdicts } from "../work.ts";

/** A bar chart that reads as a list. A full bar is the whole class. */
export function VerdictChart({ tally }: { tally: Tally }): JSX.Element {
  return (
    <ul class="mark-bars">
      {verdicts.map((verdict) => (
        <li key={verdict} data-tone={verdictLooks[verdict].tone}>
          <span>
            <Icon name={verdictLooks[verdict].icon} />
            {verdictLooks[verdict].name}
          </span>
          <span class="mark-track">
            <span style={{ width: `${(100 * tally.verdicts[verdict]) / tally.answers}%` }} />
          </span>
          <strong>{tally.verdicts[verdict].toLocaleString("en")}</strong>
        </li>
      ))}
    </ul>
  );
}
