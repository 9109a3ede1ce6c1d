import { GistmarkError } from "../errors.ts";

/** More UTF-16 units than any text within the limit of 10,000 characters has. */
const surelyTooLong = 20_002;

/** Spares a huge text its copy into wasm memory: what is left of it is refused just the same. */
export function bounded(text: string): string {
  return text.length > surelyTooLong ? text.slice(0, surelyTooLong) : text;
}

export function checkedAnswer(answer: unknown): string {
  if (typeof answer !== "string") throw new GistmarkError("invalid_answer", "answer must be a string");
  return bounded(answer);
}

export function checkList(answers: unknown): void {
  if (!Array.isArray(answers)) throw new GistmarkError("invalid_argument", "answers must be an array of strings");
}
