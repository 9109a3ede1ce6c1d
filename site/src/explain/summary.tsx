import type { Result } from "gistmark/internal";
import type { JSX } from "preact";
import { Icon } from "../parts/icon.tsx";
import { VerdictBadge } from "../parts/verdict.tsx";
import { percent } from "../parts/words.ts";

/** A result's verdict, feedback and figures. A screen reader hears the verdict whenever it changes. */
export function ResultSummary({ result }: { result: Result }): JSX.Element {
  return (
    <div class="summary">
      <output class="row" aria-label="Verdict">
        <VerdictBadge verdict={result.verdict} />
        {result.review && (
          <span class="badge unsure" data-tone="plain">
            <Icon name="question" />
            Unsure: for a person to check
          </span>
        )}
      </output>
      <dl class="feedback">
        <dt class="eyebrow">The student is told</dt>
        <dd>{result.feedback}</dd>
      </dl>
      <dl class="figures">
        <div>
          <dt class="eyebrow">Credit</dt>
          <dd>{percent(result.score)}</dd>
        </div>
        <div>
          <dt class="eyebrow">Confidence</dt>
          <dd>{percent(result.confidence)}</dd>
        </div>
      </dl>
    </div>
  );
}
