import type { Excerpt, Measure, Similarity } from "gistmark/internal";
import type { JSX } from "preact";
import { marker } from "../marker/marker.ts";
import { useLatest } from "../marker/use-latest.ts";
import { Choice } from "../parts/fields.tsx";
import { Notice, Problem } from "../parts/notice.tsx";
import type { TrialProps } from "./trial.ts";
import { measures, type Trial } from "./trial.ts";

/** The table grows with the product of the two texts' lengths. */
const maxLength = 600;

const descriptions: Record<Measure, string> = {
  lsa: "Latent semantic analysis: how alike the passages are in which two words are used.",
  path: "The length of the shortest path between two words in WordNet.",
  lch: "Leacock and Chodorow: that path’s length, against the depth of WordNet.",
  wup: "Wu and Palmer: how deep in WordNet the two words’ paths meet.",
  res: "Resnik: how rare the narrowest idea is that covers both words.",
  jcn: "Jiang and Conrath: how much each word adds to the idea that covers both.",
  lin: "Lin: the share of the two words’ information that they have in common.",
};

interface Matchings {
  optimal: Similarity;
  greedy: Similarity;
}

async function compare({ answer, reference, measure }: Trial): Promise<Matchings | undefined> {
  if (Math.max(answer.length, reference.length) > maxLength) return undefined;
  return {
    optimal: await marker.similarity(answer, reference, { measure, matching: "optimal", matrix: true }),
    greedy: await marker.similarity(answer, reference, { measure, matching: "greedy" }),
  };
}

/** The first paper: every word of the answer against every word of the model answer. */
export function HeatMap({ trial, onChange }: TrialProps): JSX.Element | null {
  const reply = useLatest(trial, compare);
  if (!reply) return null;
  if (reply.problem) return <Problem>{reply.problem}</Problem>;
  const matchings = reply.value;
  return (
    <section class="study reply" aria-labelledby="word-similarity" aria-busy={reply.outdated}>
      <div class="stack">
        <h2 id="word-similarity">Word similarity</h2>
        <p class="quiet">
          The student’s words run down, and the model answer’s across. These scores ignore word order and “not”, so they
          are not the mark.
        </p>
        <Choice
          label="Measure"
          name="measure"
          options={measures}
          value={trial.measure}
          onChange={(measure) => onChange({ measure })}
        />
        <p class="quiet">{descriptions[trial.measure]}</p>
        {matchings && (
          <dl class="matchings">
            <dt>
              <span class="swatch" data-optimal /> Optimal pairs{" "}
              <small class="quiet">Each word is used once, for the best total.</small>
            </dt>
            <dd>{matchings.optimal.score.toFixed(2)}</dd>
            <dt>
              <span class="swatch" data-greedy /> Greedy pairs{" "}
              <small class="quiet">Each word takes its closest, even if that is taken.</small>
            </dt>
            <dd>{matchings.greedy.score.toFixed(2)}</dd>
          </dl>
        )}
      </div>
      {matchings ? (
        <Matrix {...matchings} />
      ) : (
        <Notice tone="info">The heat map is for texts of up to {maxLength} characters.</Notice>
      )}
    </section>
  );
}

function pairTest({ pairs }: Similarity): (a: Excerpt, b: Excerpt) => boolean {
  const starts = new Set(pairs.map(({ a, b }) => `${a.start} ${b.start}`));
  return (a, b) => starts.has(`${a.start} ${b.start}`);
}

function Matrix({ optimal, greedy }: Matchings): JSX.Element {
  const { matrix } = optimal;
  const [isOptimal, isGreedy] = [pairTest(optimal), pairTest(greedy)];
  if (!matrix?.a?.length || !matrix.b?.length) return <Notice tone="info">Both answers need words to compare.</Notice>;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
    <section class="heat-map" aria-label="Heat map" tabIndex={0}>
      <table>
        <thead>
          <tr>
            <td />
            {matrix.b.map((word, column) => (
              <th key={column} scope="col">
                <span>{word.text}</span>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {matrix.a.map((said, row) => (
            <tr key={row}>
              <th scope="row">{said.text}</th>
              {matrix.b.map((wanted, column) => (
                <Cell
                  key={column}
                  value={matrix.values[row]?.[column] ?? 0}
                  optimal={isOptimal(said, wanted)}
                  greedy={isGreedy(said, wanted)}
                />
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

function Cell({ value, optimal, greedy }: { value: number; optimal: boolean; greedy: boolean }): JSX.Element {
  return (
    <td style={{ "--heat": `${value * 100}%` }} data-optimal={optimal || undefined} data-greedy={greedy || undefined}>
      {value.toFixed(2)}
      {optimal && <span class="unseen">, optimal pair</span>}
      {greedy && <span class="unseen">, greedy pair</span>}
    </td>
  );
}
