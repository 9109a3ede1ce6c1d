// Makes a lesson into what is sent out.

import { authorsText, type Lesson, withoutMeta } from "gistmark/internal";
import { downloadForClassroom } from "../classroom/download.ts";
import { fileName } from "../lesson/file.ts";
import { marker } from "../marker/marker.ts";
import { download } from "../parts/files.tsx";
import { type Practice, type Quiz, type Shown, toFragment, version } from "./link.ts";
import quizScript from "./quiz.ts?script";
import quizStyle from "./quiz-page.css?inline";
import { quizFolder, quizPage } from "./quiz-page.ts";
import type { Assignment } from "./sitting.ts";

export interface Prepared {
  /** The link, from the site's folder on. */
  address: string;
  download(): unknown;
}

export async function prepare(lesson: Lesson, kind: Assignment["kind"]): Promise<Prepared> {
  const questions = await marker.questionsOf(lesson);
  if (kind === "practice") {
    await marker.tutor(lesson, null);
    const practice: Practice = { version, lesson: withoutMeta(lesson), tags: questions.map(({ tag }) => tag) };
    return {
      address: `#/homework?set=${await toFragment(practice)}`,
      download: () => downloadForClassroom(practice.lesson, practice.tags),
    };
  }
  const asked = questions.map(async ({ text, context, ...rest }) => ({
    ...rest,
    text: await typeset(text),
    context: context ? await typeset(context) : undefined,
  }));
  const quiz: Quiz = { version, title: lesson.title, questions: await Promise.all(asked) };
  const page = quizPage(await quizScript(), quizStyle, quiz);
  return {
    address: `${quizFolder}#${await toFragment(quiz)}`,
    download: () => download(fileName(lesson, "quiz.html"), new Blob([page], { type: "text/html" })),
  };
}

async function typeset(text: string): Promise<Shown[]> {
  const parts = authorsText(text).map(async (part) => {
    if (typeof part === "string") return part ? [part] : [];
    await new Promise((drawn) => part.addEventListener("load", drawn));
    return [...part.childNodes].map(treeOf);
  });
  return (await Promise.all(parts)).flat();
}

function treeOf(node: Node): Shown {
  if (!(node instanceof Element)) return node.textContent ?? "";
  const attributes = [...node.attributes].filter(({ name }) => name !== "class" && name !== "style");
  return [
    node.localName,
    Object.fromEntries(attributes.map(({ name, value }) => [name, value])),
    ...[...node.childNodes].map(treeOf),
  ];
}
