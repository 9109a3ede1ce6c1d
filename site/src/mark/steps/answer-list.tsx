import type { Mark, Question } from "gistmark/internal";
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { privateText } from "../../parts/fields.tsx";
import { Icon } from "../../parts/icon.tsx";
import { once } from "../../parts/once.ts";
import { verdictLooks } from "../../parts/verdict.tsx";
import { plural } from "../../parts/words.ts";
import type { Session } from "../session.ts";
import { longestAnswer, questionId, verdicts } from "../work.ts";
import { Why } from "./why.tsx";

interface Props {
  session: Session;
  question: Question;
  marks: Mark[];
  onUndo(): void;
}

const pageSize = 25;

const filters: Record<string, (mark: Mark) => boolean> = {
  "All answers": () => true,
  "To review": (mark) => mark.review,
  "Marked by you": (mark) => mark.teacher,
  ...Object.fromEntries(
    verdicts.map((verdict) => [verdictLooks[verdict].name, (mark: Mark) => mark.verdict === verdict]),
  ),
};

/** The indexes of the answers that pass a filter and hold a text: those to review first, then the commonest. */
function listOf({ answers, counts }: Question, marks: Mark[], filter: string, sought: string): number[] {
  const text = sought.trim().toLowerCase();
  const doubt = (index: number): number => Number(marks[index]?.review);
  return marks
    .flatMap((mark, index) => (filters[filter]?.(mark) && answers[index]?.toLowerCase().includes(text) ? index : []))
    .sort((a, b) => doubt(b) - doubt(a) || (counts[b] ?? 0) - (counts[a] ?? 0));
}

/** Every different answer with its mark, which the teacher can confirm or change. */
export function AnswerList({ session, question, marks, onUndo }: Props): JSX.Element {
  const [filter, setFilter] = useState("All answers");
  const [page, setPage] = useState(0);
  const [sought, setSought] = useState("");
  const [explained, setExplained] = useState<number>();
  // The list is drawn up when the filter is chosen, so that a row stays put when its mark changes.
  const listed = useMemo(() => listOf(question, marks, filter, sought), [filter, sought, question]);
  const start = page * pageSize;
  const end = Math.min(start + pageSize, listed.length);

  function row(index: number): JSX.Element | undefined {
    const answer = question.answers[index] ?? "";
    const mark = marks[index];
    if (!mark) return undefined;
    const { verdict, teacher, review } = mark;
    const looks = verdict ? verdictLooks[verdict] : undefined;
    const confirm = (click: MouseEvent): void => {
      (click.currentTarget as Element).closest("tr")?.querySelector("button")?.focus(); // this button is about to go
      if (verdict) session.decide({ question: questionId(question), answers: [answer], verdict });
    };
    return (
      <tr key={index}>
        <th scope="row">{answer ? answer.slice(0, longestAnswer) : <span class="quiet">(blank)</span>}</th>
        <td class="quiet">× {question.counts[index]}</td>
        <td>
          <button
            type="button"
            data-tone={looks?.tone ?? "plain"}
            aria-haspopup="dialog"
            onClick={() => setExplained(index)}
          >
            {looks && <Icon name={looks.icon} />}
            {looks?.name ?? "Too long to mark"}
          </button>
        </td>
        <td>
          {review && verdict ? (
            <button type="button" onClick={once(confirm)}>
              Unsure: confirm
            </button>
          ) : (
            <span class="quiet">{teacher ? "You" : verdict && "gistmark"}</span>
          )}
        </td>
      </tr>
    );
  }

  return (
    <section class="card stack">
      <div class="mark-heading">
        <h2>Check the answers</h2>
        <label class="mark-picker">
          <span>Find</span>
          <input
            type="search"
            name="sought"
            size={14}
            {...privateText}
            value={sought}
            onInput={(event) => {
              setSought(event.currentTarget.value);
              setPage(0);
            }}
          />
        </label>
        <label class="mark-picker">
          <span>Show</span>
          <select
            name="filter"
            value={filter}
            onChange={(event) => {
              setFilter(event.currentTarget.value);
              setPage(0);
            }}
          >
            {Object.keys(filters).map((name) => (
              <option key={name}>{name}</option>
            ))}
          </select>
        </label>
      </div>
      {listed.length > 0 && (
        <table class="mark-answers" aria-busy={session.remarking.isBehind(question)}>
          <thead class="eyebrow">
            <tr>
              <th scope="col">Answer</th>
              <th scope="col">Given</th>
              <th scope="col">Mark</th>
              <th scope="col">Decided by</th>
            </tr>
          </thead>
          <tbody>{listed.slice(start, end).map(row)}</tbody>
        </table>
      )}
      <div class="row">
        <button type="button" disabled={session.work.decisions.length === 0} onClick={onUndo}>
          Undo
        </button>
        <span class="quiet mark-onward" role="status">
          {listed.length > 0
            ? `${start + 1} to ${end} of ${plural(listed.length, "different answer")}`
            : "No such answers"}
        </span>
        {listed.length > pageSize && (
          <>
            <button type="button" disabled={page === 0} onClick={() => setPage(page - 1)}>
              Previous
            </button>
            <button type="button" disabled={end === listed.length} onClick={() => setPage(page + 1)}>
              Next
            </button>
          </>
        )}
      </div>
      {explained !== undefined && (
        <Why session={session} question={question} answer={explained} onClose={() => setExplained(undefined)} />
      )}
    </section>
  );
}
