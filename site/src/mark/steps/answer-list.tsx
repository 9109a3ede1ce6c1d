import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Mark, Question } from "../../../../wasm/js/calls/sheet.ts";
import type { Verdict } from "../../../../wasm/js/types.ts";
import { privateText } from "../../parts/fields.tsx";
import { verdictLooks } from "../../parts/verdict.tsx";
import { plural } from "../../parts/words.ts";
import type { Session } from "../session.ts";
import { questionId, taughtItem, verdicts } from "../work.ts";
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
  const [explained, setExplained] = useState<string>();
  // The list is drawn up when the filter is chosen, so that a row stays put when its mark changes.
  const listed = useMemo(() => listOf(question, marks, filter, sought), [filter, sought, question]);
  const own = new Map(taughtItem(session.work, question)?.marked?.map(({ answer, verdict }) => [answer, verdict]));
  const start = page * pageSize;
  const end = Math.min(start + pageSize, listed.length);

  function row(index: number): JSX.Element | undefined {
    const answer = question.answers[index] ?? "";
    const mark = marks[index];
    if (!mark) return undefined;
    const verdict = own.get(answer) ?? mark.verdict;
    const byTeacher = mark.teacher || own.has(answer);
    const decide = (verdict: Verdict): void =>
      session.decide({ question: questionId(question), answers: [answer], verdict });
    return (
      <tr key={index}>
        <th scope="row">{answer ? answer.slice(0, 10_000) : <span class="quiet">(blank)</span>}</th>
        <td class="quiet">× {question.counts[index]}</td>
        <td>
          {verdict ? (
            <select
              aria-label={`Mark for “${answer.slice(0, 60)}”`}
              data-tone={verdictLooks[verdict].tone}
              value={verdict}
              disabled={answer === ""}
              onChange={(event) => decide(event.currentTarget.value as Verdict)}
            >
              {verdicts.map((each) => (
                <option key={each} value={each}>
                  {verdictLooks[each].name}
                </option>
              ))}
            </select>
          ) : (
            "Too long to mark"
          )}
        </td>
        <td>
          {mark.review && verdict && !byTeacher ? (
            <button
              type="button"
              onClick={({ currentTarget }) => {
                currentTarget.closest("tr")?.querySelector("select")?.focus(); // this button is about to go
                decide(verdict);
              }}
            >
              Unsure: confirm
            </button>
          ) : (
            <span class="quiet">{byTeacher ? "You" : verdict && "gistmark"}</span>
          )}
        </td>
        <td>
          {answer && verdict && (
            <button
              type="button"
              class="plain"
              aria-label={`Why? “${answer.slice(0, 60)}”`}
              onClick={() => setExplained(answer)}
            >
              Why?
            </button>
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
        <table class="mark-answers">
          <thead class="eyebrow">
            <tr>
              <th scope="col">Answer</th>
              <th scope="col">Given</th>
              <th scope="col">Mark</th>
              <th scope="col">Decided by</th>
              <th scope="col">Reasons</th>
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
