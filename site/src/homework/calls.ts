// The slow work of bringing questions in, setting them and taking them back. It runs in the worker.

import { strToU8, zipSync } from "fflate";
import {
  type BankFile,
  type Engine,
  type HomeworkCalls,
  homeworkCalls,
  type Source,
  sheetCalls,
} from "gistmark/internal";
import { openBank } from "../bank/read.ts";
import { sourcesIn } from "../mark/hand-ins/read.ts";

export interface TeachersCalls extends HomeworkCalls {
  openBank(file: File): Promise<BankFile>;
  sourcesIn(files: File[]): Promise<Source[]>;
  zip(texts: Record<string, string>): Blob;
}

export function teachersCalls(engine: Engine): TeachersCalls {
  const sheets = sheetCalls(engine);
  return {
    ...homeworkCalls(engine),
    openBank: (file) => openBank(file, sheets),
    sourcesIn: (files) => sourcesIn(files, sheets),
    zip(texts) {
      const files = Object.fromEntries(Object.entries(texts).map(([name, text]) => [name, strToU8(text)]));
      return new Blob([zipSync(files, { level: 1 }) as Uint8Array<ArrayBuffer>], { type: "application/zip" });
    },
  };
}
