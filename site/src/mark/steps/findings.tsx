import type { JSX } from "preact";
import type { Finding } from "../insights.ts";

interface Props {
  title: string;
  /** Absent while they are being worked out. */
  findings?: Finding[];
  /** What the students did, as in "3 of 30 missed". */
  verb: string;
  classSize: number;
  nothing: string;
}

const namesAtOnce = 12;

/** Whole sentences, each with the students that it holds for. */
export function Findings({ title, findings, verb, classSize, nothing }: Props): JSX.Element {
  return (
    <section class="stack tight">
      <h3 class="eyebrow">{title}</h3>
      {!findings?.length && <p class="quiet">{findings ? nothing : "Working…"}</p>}
      {findings?.map(({ text, students }) => (
        <div key={text} class="mark-finding">
          <p>
            <strong>
              {students.length} of {classSize}
            </strong>{" "}
            {verb} “{text}”
          </p>
          {students.length <= namesAtOnce ? (
            <p class="quiet">{students.join(", ")}</p>
          ) : (
            <details class="quiet">
              <summary>Who</summary>
              {students.join(", ")}
            </details>
          )}
        </div>
      ))}
    </section>
  );
}
