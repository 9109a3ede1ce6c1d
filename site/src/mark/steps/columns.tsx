import { type Column, none } from "gistmark/internal";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Problem } from "../../parts/notice.tsx";
import { useTask } from "../../parts/task.ts";
import { columnLetter, isFilled, widthOf } from "../files/grid.ts";
import type { Session } from "../session.ts";

const headerChoices = 30;

/** Lets the teacher correct the header row and the columns that were found. */
export function Columns({ session }: { session: Session }): JSX.Element {
  const [open, setOpen] = useState(session.questions.length === 0);
  return (
    <details class="card mark-more" open={open} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>Correct the rows and columns</summary>
      {open && <LayoutForm session={session} />}
    </details>
  );
}

function LayoutForm({ session }: { session: Session }): JSX.Element {
  const task = useTask();
  const { rows } = session.work.sheet;
  const { header, columns } = session.work.layout;
  const names = Array.from({ length: widthOf(rows) }, (_, column) => {
    const text = (header === none ? rows.find((row) => row[column]) : rows[header])?.[column] ?? "";
    return `${columnLetter(column)}: ${text.trim().slice(0, 70) || "(blank)"}`;
  });
  const topRows = rows.flatMap((row, index) => (isFilled(row) ? index : [])).slice(0, headerChoices);

  function replace(answer: number, column?: Column): void {
    const others = columns.filter((each) => each.answer !== answer);
    const changed = [...others, ...(column ? [column] : [])].sort((a, b) => a.answer - b.answer);
    task.run(() => session.setLayout({ header, columns: changed }));
  }

  return (
    <div class="stack">
      <label class="field">
        <span>Row of headings</span>
        <select
          name="header"
          value={header}
          onChange={({ currentTarget: { value } }) => task.run(() => session.setHeader(Number(value)))}
        >
          <option value={none}>None: the first row holds answers</option>
          {topRows.map((index) => (
            <option key={index} value={index}>
              Row {index + 1}: {rows[index]?.filter(Boolean).join(", ").slice(0, 70)}
            </option>
          ))}
        </select>
      </label>
      <fieldset class="mark-columns">
        <legend>Columns of answers</legend>
        {names.map((name, answer) => {
          const column = columns.find((each) => each.answer === answer);
          const toggle = (): void => replace(answer, column ? undefined : { answer, question: none, key: none });
          const partner = (part: "question" | "key", label: string, nothing: string): JSX.Element | undefined =>
            column && (
              <label class="field">
                <span>{label}</span>
                <select
                  value={column[part]}
                  onChange={(event) => replace(answer, { ...column, [part]: Number(event.currentTarget.value) })}
                >
                  <option value={none}>{nothing}</option>
                  {names.map((other, index) => (
                    <option key={other} value={index} disabled={index === answer}>
                      {other}
                    </option>
                  ))}
                </select>
              </label>
            );
          return (
            <div key={name}>
              <label class="check">
                <input type="checkbox" name="column" value={answer} checked={column !== undefined} onChange={toggle} />
                {name}
              </label>
              {column && (
                <div class="row">
                  {partner("question", "Its question is in", "Its heading")}
                  {partner("key", "Its model answer is in", "No column")}
                </div>
              )}
            </div>
          );
        })}
      </fieldset>
      <Problem>{task.problem}</Problem>
    </div>
  );
}
