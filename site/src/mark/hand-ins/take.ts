// Makes marking work of hand-ins, and adds late ones to it.

import type { Collection, Lesson, Source } from "gistmark/internal";
import { lessonsSet } from "../../homework/lessons-set.ts";
import { loadDraft } from "../../lesson/draft.ts";
import { finished, readLessonFile } from "../../lesson/file.ts";
import { marker } from "../../marker/marker.ts";
import type { Session } from "../session.ts";
import { keyOf, newWork, questionId, type Sheet, type Work } from "../work.ts";

/** Hand-ins, with any lessons that came along with them. */
export interface Delivery {
  sources: Source[];
  lessons: Lesson[];
}

/** What came of the hand-ins that last changed a sheet. */
export const reports = new WeakMap<Sheet, Collection>();

export function pastedCodes(text: string): Delivery {
  return { sources: [{ name: "The pasted text", text }], lessons: [] };
}

/** Nothing, if the files are one that opens in another way. */
export async function deliveryOf(files: File[]): Promise<Delivery | undefined> {
  if (files.length === 1 && /\.(csv|tsv|xlsx|json)$/i.test(files[0]?.name ?? "")) return undefined;
  const isLesson = ({ name }: File): boolean => /\.json$/i.test(name);
  const sources = await marker.sourcesIn(files.filter((file) => !isLesson(file)));
  if (files.length === 1 && !sources.some(({ text }) => text)) return undefined;
  const lessons: Lesson[] = [];
  for (const file of files.filter(isLesson)) {
    await readLessonFile(file).then(
      (lesson) => lessons.push(lesson),
      () => sources.push({ name: file.name, text: "", problem: "it is neither a hand-in nor a sound lesson" }),
    );
  }
  return { sources, lessons };
}

/** The draft comes before the lessons as they were set, since its key may have been mended. */
async function knownLessons(): Promise<Lesson[]> {
  const draft = await (async () => [await finished(loadDraft()?.lesson as Lesson)])().catch(() => []);
  return [...draft, ...(await lessonsSet())];
}

/** There is no work if no hand-in is to a lesson that is known. */
export async function workOf({ sources, lessons: given }: Delivery): Promise<{ work?: Work; report: Collection }> {
  const lessons = given.length > 0 ? given : await knownLessons();
  const report = await marker.collect(sources, { lessons });
  const { register, layout } = report;
  const lesson = lessons[report.lesson];
  if (!register || !lesson) return { report };
  const sheet = { name: lesson.title, rows: register.rows, separator: "," };
  const work: Work = { ...newWork(sheet, layout), lesson, homework: register.tags };
  const { questions } = await marker.readClass(sheet.rows, layout);
  for (const [index, question] of questions.entries()) {
    work.keys[questionId(question)] = { ...keyOf(work, question), itemId: lesson.items[index]?.id ?? "" };
  }
  reports.set(sheet, report);
  return { work, report };
}

export async function addLate(session: Session, sources: Source[]): Promise<void> {
  const { sheet, homework: tags = [] } = session.work;
  const report = await marker.collect(sources, { register: { tags, rows: sheet.rows } });
  const longer = { ...sheet, rows: report.register?.rows ?? sheet.rows };
  reports.set(longer, report);
  await session.setSheet(longer);
}
