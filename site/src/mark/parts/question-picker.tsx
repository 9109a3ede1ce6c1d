import type { Question } from "gistmark/internal";
import type { JSX } from "preact";
import type { Session } from "../session.ts";
import { tally } from "../tally.ts";

export interface QuestionProps {
  session: Session;
  question: Question;
  onPick(question: Question): void;
}

export function QuestionPicker({ session, question, onPick }: QuestionProps): JSX.Element | null {
  const { included } = session;
  if (included.length < 2) return null;
  const pick = (index: string): void => onPick(included[Number(index)] ?? question);
  return (
    <label class="mark-picker">
      <span>Question</span>
      <select name="question" value={included.indexOf(question)} onChange={(event) => pick(event.currentTarget.value)}>
        {included.map((each, index) => {
          const { answers, sure } = tally(each, session.remarking.marksOf(each));
          return (
            <option key={index} value={index}>
              {index + 1} of {included.length}: {each.name.slice(0, 80)} ({answers - sure} to review)
            </option>
          );
        })}
      </select>
    </label>
  );
}
