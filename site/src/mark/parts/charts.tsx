import type { JSX } from "preact";
import type { IconName } from "../../parts/icon.tsx";
import { Icon } from "../../parts/icon.tsx";
import type { Tone } from "../../parts/notice.tsx";
import { verdictLooks } from "../../parts/verdict.tsx";
import type { Counted, Tally } from "../tally.ts";
import { verdicts } from "../work.ts";

interface Bar extends Counted {
  tone?: Tone;
  icon?: IconName;
}

/** A bar chart that reads as a list. A full bar is `total`. */
export function Bars({ bars, total, wide }: { bars: Bar[]; total: number; wide?: boolean }): JSX.Element {
  return (
    <ul class={wide ? "mark-bars wide" : "mark-bars"}>
      {bars.map(({ text, count, tone, icon }) => (
        <li key={text} data-tone={tone}>
          <span>
            {icon && <Icon name={icon} />}
            {text}
          </span>
          <span class="mark-track">
            <span style={{ width: `${(100 * count) / total}%` }} />
          </span>
          <strong>{count.toLocaleString("en")}</strong>
        </li>
      ))}
    </ul>
  );
}

export function VerdictChart({ tally }: { tally: Tally }): JSX.Element {
  const bars = verdicts.map((kind) => {
    const { name, ...looks } = verdictLooks[kind];
    return { text: name, count: tally.verdicts[kind], ...looks };
  });
  return <Bars bars={bars} total={tally.answers} />;
}
