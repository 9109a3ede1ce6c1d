import type { Lesson } from "gistmark/internal";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { downloadForClassroom } from "../classroom/download.ts";
import { loadDraft } from "../lesson/draft.ts";
import { exampleLessons } from "../lesson/examples.ts";
import { lessonTypes, readLessonFile } from "../lesson/file.ts";
import { tidyLesson } from "../lesson/tidy.ts";
import { background } from "../marker/marker.ts";
import { WhenLoaded } from "../marker/status.tsx";
import { attempt } from "../parts/attempt.ts";
import { FileButton } from "../parts/files.tsx";
import { Icon } from "../parts/icon.tsx";
import { Problem } from "../parts/notice.tsx";
import { PageHead } from "../parts/page-head.tsx";
import { useTask } from "../parts/task.ts";
import { plural } from "../parts/words.ts";
import type { PageProps } from "../shell/route.ts";
import { createTutor } from "./element.ts";
import { EmbedButton } from "./embed.tsx";
import { keepOpened, lastOpened } from "./opened.ts";
import "./theme.css";
import "./tutor.css";

function lessonIn(query: URLSearchParams, opened: Lesson | undefined): Lesson | undefined {
  if (query.has("file")) return opened;
  if (!query.has("draft")) return exampleLessons.get(query.get("lesson") ?? "");
  const draft = attempt(loadDraft).value;
  return draft && tidyLesson(draft.lesson);
}

export function TutorPage({ query }: PageProps): JSX.Element {
  const [file, setFile] = useState<{ query: URLSearchParams; lesson?: Lesson }>();
  useEffect(() => void lastOpened().then((lesson) => setFile({ query, lesson })), [query]);
  const opened = query.has("file") ? file?.lesson : undefined;
  const lesson = useMemo(() => lessonIn(query, opened), [query, opened]);
  if (query.has("file") && file?.query !== query) return <h1 class="unseen">Your lesson</h1>;
  if (!lesson) {
    return (
      <>
        <PageHead
          title="Learn by explaining"
          lead="Answer in your own words. The tutor says what is right, puts mistakes straight and gives a hint when you are stuck."
        />
        <Shelf isLost={query.size > 0} opened={file?.lesson} />
      </>
    );
  }
  const isDraft = query.has("draft");
  return (
    <div class="lesson-page">
      <a class="button plain" href={isDraft ? "#/write" : "#/tutor"}>
        <Icon name="back" /> {isDraft ? "Back to writing" : "All lessons"}
      </a>
      <h1 class="unseen">{lesson.title || "Your draft"}</h1>
      <Dialogue lesson={lesson} example={query.get("lesson")} />
    </div>
  );
}

function Shelf({ isLost, opened }: { isLost: boolean; opened: Lesson | undefined }): JSX.Element {
  const task = useTask();
  const open = (file: File): Promise<void> =>
    task.run(async () => {
      await keepOpened(await readLessonFile(file));
      // The time makes the address differ from that of an earlier file.
      location.hash = `#/tutor?file=${Date.now()}`;
    });
  return (
    <div class="stack">
      <Problem>{task.problem || (isLost ? "That lesson is not here. Choose one, or open its file." : "")}</Problem>
      <ul class="link-cards shelf">
        {[...exampleLessons].map(([name, lesson]) => (
          <LessonCard key={name} name={name} lesson={lesson} />
        ))}
      </ul>
      <div class="row spread own-lesson">
        <div>
          <h2>Your own lesson</h2>
          <p class="quiet">Open a file from your teacher, or write one. It needs no code.</p>
        </div>
        <div class="row">
          {opened && (
            <a class="button" href="#/tutor?file">
              Go on with the last file
            </a>
          )}
          <FileButton accept={lessonTypes} onFile={open}>
            <Icon name="folder" /> Open a lesson
          </FileButton>
          <a class="button" href="#/write">
            <Icon name="pencil" /> Write one
          </a>
        </div>
      </div>
      <WhenLoaded />
    </div>
  );
}

function LessonCard({ name, lesson }: { name: string; lesson: Lesson }): JSX.Element {
  const { subject, summary } = (lesson.meta ?? {}) as { subject?: string; summary?: string };
  return (
    <li class="card stack tight">
      <p class="eyebrow">{subject}</p>
      <h2>
        <a href={`#/tutor?lesson=${name}`}>{lesson.title}</a>
      </h2>
      <p>{summary}</p>
      <blockquote>{lesson.items[0]?.question}</blockquote>
      <p class="row spread quiet">
        {plural(lesson.items.length, "question")}
        <span class="row start" aria-hidden="true">
          Start <Icon name="onward" />
        </span>
      </p>
    </li>
  );
}

function Dialogue({ lesson, example }: { lesson: Lesson; example: string | null }): JSX.Element {
  const holder = useRef<HTMLDivElement>(null);
  const task = useTask();
  useLayoutEffect(() => holder.current?.replaceChildren(createTutor(lesson, background)), [lesson]);
  return (
    <>
      <div ref={holder} />
      <Problem>{task.problem}</Problem>
      <div class="row">
        <button
          type="button"
          class="plain"
          aria-busy={task.busy}
          onClick={() => task.busy || task.run(() => downloadForClassroom(lesson))}
        >
          <Icon name="download" /> Download for the classroom
        </button>
        {example && (
          <a class="button plain" href={`#/write?copy=${example}`}>
            <Icon name="pencil" /> Edit a copy
          </a>
        )}
        <EmbedButton lesson={lesson} />
      </div>
    </>
  );
}
