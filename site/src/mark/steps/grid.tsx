import type { Question } from "gistmark/internal";
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { NumberField, privateText } from "../../parts/fields.tsx";
import { Icon } from "../../parts/icon.tsx";
import { verdictLooks } from "../../parts/verdict.tsx";
import { percent, plural } from "../../parts/words.ts";
import { type Entry, type Gradebook, hundredths, type Line, shareOf } from "../gradebook.ts";
import { TotalPoints } from "../parts/total.tsx";
import type { Session } from "../session.ts";
import { verdicts } from "../work.ts";
import { type Opened, Why } from "./why.tsx";

interface Props {
  session: Session;
  onPick(question: Question): void;
  onUndo(): void;
}

const linesAtOnce = 100;

/** A wrong column can make a question of every row. */
const mostQuestions = 100;

const orders: Record<string, (a: Line, b: Line) => number> = {
  "As in the sheet": () => 0,
  Name: (a, b) => a.label.localeCompare(b.label, undefined, { numeric: true }),
  "Lowest first": (a, b) => shareOf(a.total) - shareOf(b.total),
  "Most to check": (a, b) => b.total.flagged - a.total.flagged,
};

/** Students by questions, with totals both ways. A cell opens its answer. */
export function Grid({ session, onPick, onUndo }: Props): JSX.Element {
  const { gradebook, work, remarking } = session;
  const [order, setOrder] = useState("As in the sheet");
  const [sought, setSought] = useState("");
  const [shown, setShown] = useState(linesAtOnce);
  const [opened, setOpened] = useState<Opened>();
  // The lines are put in order when that is chosen, so that one stays put when its marks change.
  const listed = useMemo(() => {
    const text = sought.trim().toLowerCase();
    return [...gradebook.lines.entries()]
      .filter(([, { label }]) => label.toLowerCase().includes(text))
      .sort(([, a], [, b]) => orders[order]?.(a, b) ?? 0)
      .map(([index]) => index);
  }, [order, sought, gradebook.lines.length]);
  // The page is drawn again at each step of the progress bar, and the table need not be.
  const table = useMemo(
    () => <Table gradebook={gradebook} listed={listed.slice(0, shown)} onOpen={setOpened} onPick={onPick} />,
    [gradebook, listed, shown],
  );
  const { progress } = remarking;
  return (
    <section class="card stack" aria-label="Students by questions">
      <div class="mark-heading">
        <h2>Who understood what</h2>
        <label class="mark-picker">
          <span>Student</span>
          <input
            type="search"
            name="student"
            size={12}
            {...privateText}
            value={sought}
            onInput={(event) => setSought(event.currentTarget.value)}
          />
        </label>
        <label class="mark-picker">
          <span>Order</span>
          <select name="order" value={order} onChange={(event) => setOrder(event.currentTarget.value)}>
            {Object.keys(orders).map((name) => (
              <option key={name}>{name}</option>
            ))}
          </select>
        </label>
      </div>
      <div class="mark-grid" aria-busy={progress !== undefined}>
        {table}
      </div>
      <div class="row spread">
        <ul class="row mark-legend" aria-label="Signs">
          {verdicts.map((verdict) => (
            <li key={verdict} data-tone={verdictLooks[verdict].tone}>
              <Icon name={verdictLooks[verdict].icon} /> {verdictLooks[verdict].name}
            </li>
          ))}
          <li data-tone="info">
            <Icon name="question" /> To check
          </li>
        </ul>
        <span class="quiet">
          {progress && `Marking: ${progress.done} of ${plural(progress.total, "different answer")}. `}
          {gradebook.questions.length > mostQuestions && `Showing the first ${mostQuestions} questions. `}
          {listed.length > shown && `Showing ${shown} of ${plural(listed.length, "student")}.`}
        </span>
        {listed.length > shown && (
          <button type="button" onClick={() => setShown(shown * 3)}>
            Show more students
          </button>
        )}
      </div>
      <div class="row spread">
        <NumberField
          label="A partly right answer earns"
          unit="% of the points, unless a rubric says"
          name="partialShare"
          min={0}
          max={100}
          value={hundredths(work.partialShare * 100)}
          onChange={(share = 50) => session.setPartialShare(share / 100)}
        />
        <button type="button" aria-keyshortcuts="U" disabled={work.decisions.length === 0} onClick={onUndo}>
          Undo <kbd>U</kbd>
        </button>
      </div>
      {opened && <Why session={session} {...opened} onClose={() => setOpened(undefined)} />}
    </section>
  );
}

interface TableProps extends Pick<Props, "onPick"> {
  gradebook: Gradebook;
  /** Indexes of its lines. */
  listed: number[];
  onOpen(opened: Opened): void;
}

function Table({ gradebook, listed, onOpen, onPick }: TableProps): JSX.Element {
  const questions = gradebook.questions.slice(0, mostQuestions);
  const lines = listed.map((index) => gradebook.lines[index] as Line);
  const firstEntry = lines.flatMap(({ entries }) => entries.slice(0, mostQuestions).flat())[0];
  return (
    <table onKeyDown={moveFocus}>
      <caption class="unseen">Each student’s marks. The arrow keys move between them, and Enter opens one.</caption>
      <thead>
        <tr>
          <th scope="col">Student</th>
          <th scope="col">Total</th>
          {questions.map((question, place) => (
            <th key={place} scope="col">
              <button type="button" class="plain" title={question.name} onClick={() => onPick(question)}>
                <span>
                  {place + 1}. {question.name.slice(0, 120)}
                </span>
              </button>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {lines.map(({ label, entries, total }, at) => (
          <tr key={listed[at]}>
            <th scope="row">{label.slice(0, 120)}</th>
            <td>
              <TotalPoints total={total} />
            </td>
            {questions.map((_, place) => (
              <td key={place}>
                {entries[place]?.length === 0 && <span class="quiet">Not asked</span>}
                {entries[place]?.map((entry, turn) => (
                  <Cell
                    key={turn}
                    entry={entry}
                    isFirst={entry === firstEntry}
                    onOpen={() => onOpen({ question: entry.question, answer: entry.answer, student: label })}
                  />
                ))}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
      <tfoot>
        <tr>
          <th scope="row">The class</th>
          {[gradebook.total, ...gradebook.totals.slice(0, mostQuestions)].map((total, place) => (
            <td key={place}>
              <TotalPoints total={total} />
              {total.possible > 0 && <span class="quiet"> {percent(shareOf(total))}</span>}
            </td>
          ))}
        </tr>
      </tfoot>
    </table>
  );
}

/** Only the first cell is a stop for the Tab key. */
function Cell({ entry: { mark }, isFirst, onOpen }: { entry: Entry; isFirst: boolean; onOpen(): void }): JSX.Element {
  const looks = mark?.verdict ? verdictLooks[mark.verdict] : undefined;
  const name = looks ? `${looks.name}, ${mark?.earned} of ${mark?.worth}` : "Not marked";
  return (
    <button
      type="button"
      tabIndex={isFirst ? 0 : -1}
      data-tone={looks?.tone ?? "plain"}
      data-flagged={mark?.review}
      aria-label={mark?.review ? `${name}, to check` : name}
      onClick={onOpen}
    >
      {looks && <Icon name={looks.icon} />}
      {looks ? mark?.earned : "…"}
      {mark?.review && <Icon name="question" />}
    </button>
  );
}

const arrows: Record<string, [down: number, across: number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

function moveFocus(event: KeyboardEvent): void {
  const from = (event.target as Element).closest("td");
  const [down, across] = arrows[event.key] ?? [];
  if (!from || down === undefined || across === undefined) return;
  event.preventDefault();
  const row = from.parentElement as HTMLTableRowElement;
  const { rows } = row.parentElement as HTMLTableSectionElement;
  for (let step = 1; ; step++) {
    const cell = rows[row.sectionRowIndex + step * down]?.cells[from.cellIndex + step * across];
    const button = cell?.querySelector("button");
    button?.focus();
    if (!cell || button) return;
  }
}
