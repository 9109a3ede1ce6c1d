import type { Verdict } from "gistmark/internal";
import type { JSX } from "preact";
import { Icon, type IconName } from "./icon.tsx";
import type { Tone } from "./notice.tsx";

/** Each verdict has a name and a sign as well as a colour. */
export const verdictLooks: Record<Verdict, { name: string; icon: IconName; tone: Tone }> = {
  correct: { name: "Correct", icon: "tick", tone: "good" },
  partial: { name: "Partly right", icon: "half", tone: "warn" },
  incorrect: { name: "Wrong", icon: "cross", tone: "bad" },
  contradictory: { name: "Wrong: conflicts", icon: "unequal", tone: "bad" },
  non_answer: { name: "No answer", icon: "dash", tone: "plain" },
};

export function VerdictBadge({ verdict }: { verdict: Verdict }): JSX.Element {
  const { name, icon, tone } = verdictLooks[verdict];
  return (
    <span class="badge" data-tone={tone} data-verdict={verdict}>
      <Icon name={icon} />
      {name}
    </span>
  );
}
