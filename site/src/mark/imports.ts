// Totals in the files that Moodle's and Canvas's gradebooks import.

import type { Student } from "gistmark/internal";
import Papa from "papaparse";
import { type Gradebook, hundredths, type Line, shareOf } from "./gradebook.ts";

export interface Import {
  csv: string;
  /** The column by which the gradebook is to know the students. */
  identifier: string;
  /** The labels of those whom it could not know, and who are not in the file. */
  leftOut: string[];
}

/** A gradebook takes one mark a student, so of several attempts this keeps the best, as both do by default. */
function bestAttempts({ lines }: Gradebook, identify: (student: Student) => string | undefined): Line[] {
  const best = new Map<string | Line, Line>();
  for (const line of lines.filter(({ total }) => total.possible > 0)) {
    const who = identify(line.student)?.toLowerCase() ?? line;
    if (line.total.earned > (best.get(who)?.total.earned ?? -1)) best.set(who, line);
  }
  return [...best.values()];
}

/** Neither gradebook wants a byte order mark. A cell that would run as a formula gets an apostrophe. */
function csvOf(rows: (string | number | undefined)[][]): string {
  return `${Papa.unparse(rows, { escapeFormulae: true })}\r\n`;
}

/** A name for the gradebook's column. Canvas would take the "(1)" of a file downloaded twice for an assignment's id. */
export function defaultTitle(name: string): string {
  return name.replace(/(\s*\(\d+\)| - marked)+$/, "").trim() || "Quiz";
}

const moodleIdentifiers = { email: "Email address", username: "Username", number: "ID number" } as const;

/** Moodle gives up a whole import at a student that it cannot find, so one without the identifier is left out. */
export function forMoodle(gradebook: Gradebook, title: string): Import {
  const count = (field: keyof typeof moodleIdentifiers): number =>
    gradebook.lines.filter(({ student }) => student[field]).length;
  const field = (["email", "username", "number"] as const).reduce((a, b) => (count(b) > count(a) ? b : a));
  if (count(field) === 0) {
    throw new Error(
      "Moodle knows students by email address, username or ID number, and this class has none. Add such a column to the sheet.",
    );
  }
  const lines = bestAttempts(gradebook, (student) => student[field]);
  const rows = lines
    .filter(({ student }) => student[field])
    .map(({ student, total }) => [student[field], student.name, total.earned, hundredths(100 * shareOf(total))]);
  return {
    csv: csvOf([[moodleIdentifiers[field], "Name", title, `${title} (%)`], ...rows]),
    identifier: moodleIdentifiers[field],
    leftOut: lines.filter(({ student }) => !student[field]).map(({ label }) => label),
  };
}

const canvasHeadings = ["Student", "ID", "SIS User ID", "SIS Login ID", "Section"];

/** Canvas passes over a column with one of these in its heading. */
const canvasReadOnly = /(Current|Final) (Score|Points|Grade)|Override (Score|Grade)/;

/** Canvas knows a student by the first of ID, SIS User ID, SIS Login ID and name that fits, and asks about the rest. */
export function forCanvas(gradebook: Gradebook, title: string): Import {
  if (canvasReadOnly.test(title) || canvasHeadings.includes(title)) {
    throw new Error(`Canvas keeps the name “${title}” for a column of its own. Choose another.`);
  }
  const lines = bestAttempts(
    gradebook,
    ({ canvasId, number, username, email }) => canvasId ?? number ?? username ?? email,
  );
  const possible = lines.reduce((most, { total }) => Math.max(most, total.possible), 0);
  const rows = lines.map(({ student: { name, canvasId, number, username, email, section }, total }) => [
    name.replaceAll("Points Possible", "Points possible"), // which would be read as the row above
    canvasId,
    number,
    username ?? email,
    section,
    total.earned,
  ]);
  return {
    csv: csvOf([[...canvasHeadings, title], ["Points Possible", "", "", "", "", possible], ...rows]),
    identifier: "ID",
    leftOut: [],
  };
}
