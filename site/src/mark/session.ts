import type { Class, Item, Layout, Lesson, Question, Result } from "gistmark/internal";
import { marker } from "../marker/marker.ts";
import type { Format } from "./files/write.ts";
import { type Gradebook, gradebookOf } from "./gradebook.ts";
import { Offers } from "./offers.ts";
import { refitted } from "./refit.ts";
import { Remarking } from "./remarking.ts";
import type { StorageProblem, WorkStorage } from "./storage.ts";
import { type Decision, type Key, keyOf, questionId, type Sheet, taughtItem, taughtLesson, type Work } from "./work.ts";

/** One class's marking while the page is open. Every change is stored at once, and starts the marker again. */
export class Session {
  readonly #storage: WorkStorage;
  readonly remarking: Remarking;
  readonly offers: Offers;
  #stored: Work;
  /** The stored work, refitted to the class. */
  #work: Work;
  #class: Class;
  #gradebook: { from: unknown[]; value: Gradebook } | undefined;
  #erased = false;
  storageProblem: StorageProblem | undefined;
  /** Called after any change that the page should show. */
  onChange: () => void = () => {};

  /** Throws if the work's layout or lesson is unsound. */
  static async open(work: Work, storage: WorkStorage): Promise<Session> {
    if (work.lesson !== undefined) await marker.parseLesson(JSON.stringify(work.lesson));
    return new Session(work, await marker.readClass(work.sheet.rows, work.layout), storage);
  }

  private constructor(work: Work, group: Class, storage: WorkStorage) {
    this.#stored = work;
    this.#work = refitted(work, group);
    this.#class = group;
    this.#storage = storage;
    this.remarking = new Remarking(() => this.onChange());
    this.offers = new Offers(this.remarking);
    this.#remark();
  }

  get work(): Work {
    return this.#work;
  }

  get class(): Class {
    return this.#class;
  }

  get questions(): Question[] {
    return this.#class.questions;
  }

  /** The same object until a mark changes. */
  get gradebook(): Gradebook {
    const marked = new Map(this.included.map((question) => [question, this.remarking.marksOf(question)]));
    const from = [this.#class, ...[...marked].flat()];
    const known = this.#gradebook;
    if (known?.from.length === from.length && known.from.every((part, index) => part === from[index]))
      return known.value;
    this.#gradebook = { from, value: gradebookOf(this.#class, marked) };
    return this.#gradebook.value;
  }

  /** The questions that the teacher has not left out. */
  get included(): Question[] {
    return this.questions.filter((question) => keyOf(this.#work, question).included);
  }

  setKey(question: Question, change: Partial<Key>): void {
    this.#change({
      keys: { ...this.#stored.keys, [questionId(question)]: { ...keyOf(this.#work, question), ...change } },
    });
  }

  setPartialShare(partialShare: number): void {
    this.#change({ partialShare });
  }

  async setLayout(layout: Layout): Promise<void> {
    this.#class = await marker.readClass(this.#work.sheet.rows, layout);
    this.#change({ layout });
    await this.#pair((question) => !(questionId(question) in this.#work.keys));
  }

  /** Takes the sheet with more rows. The keys and marks stay, since they go by question and answer. */
  async setSheet(sheet: Sheet): Promise<void> {
    this.#class = await marker.readClass(sheet.rows, this.#work.layout);
    this.#change({ sheet });
  }

  async setHeader(header: number): Promise<void> {
    await this.setLayout(await marker.detect(this.#work.sheet.rows, this.#expected(), header));
  }

  async setLesson(lesson: Lesson): Promise<void> {
    const isUntouched = Object.keys(this.#work.keys).length === 0 && this.#work.decisions.length === 0;
    this.#change({ lesson });
    if (isUntouched) {
      // The lesson's questions may reveal headings that did not look like questions.
      const { sheet, layout } = this.#work;
      const plain = await marker.detect(sheet.rows, []);
      if (JSON.stringify(plain) === JSON.stringify(layout))
        await this.setLayout(await marker.detect(sheet.rows, this.#expected()));
    }
    await this.#pair(() => true);
  }

  decide(decision: Decision): void {
    this.#change({ decisions: [...this.#stored.decisions, decision] });
  }

  /** Takes back the latest decision, and returns it. */
  undo(): Decision | undefined {
    const latest = this.#work.decisions.at(-1);
    if (latest) this.#change({ decisions: this.#stored.decisions.slice(0, -1) });
    return latest;
  }

  /** An answer's whole result, and the item that its evidence points into. */
  async explain(question: Question, answer: string): Promise<{ item: Item; result: Result }> {
    const item = taughtItem(this.#work, question) ?? {};
    return { item, result: await marker.grade(item, answer) };
  }

  /** Waits until every mark is up to date. Throws if a question cannot be marked. */
  async finished(): Promise<void> {
    await this.remarking.settled();
    for (const question of this.questions) {
      const problem = this.remarking.problemOf(question);
      if (problem) throw new Error(`“${question.name}” cannot be marked: ${problem}.`);
    }
  }

  async markedSheet(format: Format): Promise<Blob> {
    await this.finished();
    const marks = this.questions.map((question) => this.remarking.marksOf(question) ?? []);
    return marker.write(this.#work.sheet, this.#work.layout, marks, format);
  }

  /** Throws if the marks would make a lesson that cannot be used. */
  async markedLesson(): Promise<Lesson> {
    const lesson = taughtLesson(this.#work, this.included);
    await marker.parseLesson(JSON.stringify(lesson));
    return lesson;
  }

  /** What "Save work" writes. */
  workFile(): Blob {
    return new Blob([JSON.stringify(this.#stored)], { type: "application/json" });
  }

  async save(): Promise<void> {
    if (this.#erased) return;
    const problem = await this.#storage.save(this.#stored);
    if (problem === this.storageProblem) return;
    this.storageProblem = problem;
    this.onChange();
  }

  async erase(): Promise<void> {
    await this.#storage.erase();
    this.#erased = true;
    this.remarking.require(new Map(), 0);
  }

  #expected(): string[] {
    return this.#work.lesson?.items.flatMap(({ question }) => question ?? []) ?? [];
  }

  async #pair(isFree: (question: Question) => boolean): Promise<void> {
    const items = this.#work.lesson?.items;
    if (!items) return;
    const questions = this.questions;
    const paired = await marker.pair(questions, items);
    const keys = { ...this.#stored.keys };
    questions.forEach((question, index) => {
      if (!isFree(question)) return;
      keys[questionId(question)] = { ...keyOf(this.#work, question), itemId: items[paired[index] ?? -1]?.id ?? "" };
    });
    this.#change({ keys });
  }

  #change(change: Partial<Work>): void {
    this.#stored = { ...this.#stored, ...change };
    this.#work = refitted(this.#stored, this.#class);
    this.#remark();
    this.onChange();
    void this.save();
  }

  #remark(): void {
    const items = new Map<Question, Item>();
    for (const question of this.included) {
      const item = taughtItem(this.#work, question);
      if (item) items.set(question, item);
    }
    this.remarking.require(items, this.#work.partialShare);
  }
}
