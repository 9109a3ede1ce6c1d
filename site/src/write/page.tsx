import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Lesson } from "../../../wasm/js/types.ts";
import { downloadForClassroom } from "../classroom/download.ts";
import { type Draft, parseExactly, storedDraftText, unstoredDraft } from "../lesson/draft.ts";
import { exampleLessons } from "../lesson/examples.ts";
import { checkedLessonText, downloadLesson, finished, lessonTypes } from "../lesson/file.ts";
import { useMarker, WhenLoaded } from "../marker/context.tsx";
import { Confirmation } from "../parts/dialog.tsx";
import { download, FileButton } from "../parts/files.tsx";
import { Icon } from "../parts/icon.tsx";
import { Notice, Problem } from "../parts/notice.tsx";
import { PageHead } from "../parts/page-head.tsx";
import { useTask } from "../parts/task.ts";
import type { PageProps } from "../shell/pages.ts";
import { Editor } from "./editor.tsx";
import type { Place } from "./outline.tsx";
import { inFormTerms, placeNamedIn } from "./review.ts";
import { blankLesson, useDraft } from "./use-draft.ts";
import "./write.css";

interface DraftProps {
  draft: Draft;
  onChange(draft: Draft): void;
}

export function WritePage({ query }: PageProps): JSX.Element {
  const [{ value: draft, problem }, setDraft] = useDraft();
  return (
    <>
      <PageHead
        title="Write a lesson"
        lead="Questions, model answers and hints. Your draft stays in this browser as you type."
      />
      <WhenLoaded>
        {draft ? (
          <Workshop draft={draft} example={query.get("copy")} onChange={setDraft} />
        ) : (
          <UnreadDraft problem={problem} onChange={setDraft} />
        )}
      </WhenLoaded>
    </>
  );
}

/** Leaves a draft that cannot be read where it is, until its author decides. */
function UnreadDraft({ problem, onChange }: { problem: string } & Pick<DraftProps, "onChange">): JSX.Element {
  return (
    <div class="stack">
      <Problem>{problem}</Problem>
      <div class="row">
        <button type="button" onClick={() => download("draft.json", new Blob([storedDraftText() ?? ""]))}>
          Download the draft
        </button>
        <button type="button" onClick={() => onChange({ lesson: blankLesson(), unsaved: false })}>
          Discard it and start again
        </button>
      </div>
    </div>
  );
}

function Workshop({ draft, example, onChange }: DraftProps & { example: string | null }): JSX.Element {
  const { engine, grader } = useMarker();
  const [place, setPlace] = useState<Place>(0);
  const [offered, setOffered] = useState<Lesson>();
  const [openings, setOpenings] = useState(0);
  const task = useTask();

  function replace(lesson: Lesson): void {
    onChange({ lesson, unsaved: false });
    setPlace(0);
    setOpenings(openings + 1);
  }
  const offer = draft.unsaved ? setOffered : replace;
  const open = (file: File): Promise<void> =>
    task.run(async () => offer(parseExactly<Lesson>(await checkedLessonText(file, engine))));
  useEffect(() => {
    const copied = exampleLessons.get(example ?? "");
    if (!copied) return;
    location.replace("#/write");
    offer(copied);
  }, [example]);

  /** Does something with the lesson, or shows the item that has a mistake. */
  const withLesson = (use: (lesson: Lesson) => unknown): Promise<void> =>
    task.run(async () => {
      try {
        await use(finished(engine, draft.lesson));
      } catch (cause) {
        const { message } = cause as Error;
        setPlace(placeNamedIn(message) ?? place);
        throw new Error(inFormTerms(message).replace(/^item/, "question"), { cause });
      }
    });
  function save(lesson: Lesson): void {
    downloadLesson(lesson);
    onChange({ ...draft, unsaved: false });
  }
  function rehearse(lesson: Lesson): void {
    grader.tutor(lesson, null);
    onChange(draft);
    location.hash = "#/tutor?draft";
  }
  function edit(lesson: Lesson): void {
    onChange({ lesson, unsaved: true });
    if (task.problem) task.run(() => {});
  }

  return (
    <div class="stack">
      <div class="row spread toolbar">
        <div class="row">
          <button type="button" onClick={() => task.run(() => offer(blankLesson()))}>
            <Icon name="plus" /> New
          </button>
          <FileButton accept={lessonTypes} onFile={open}>
            <Icon name="folder" /> Open
          </FileButton>
          <button type="button" onClick={() => withLesson(save)}>
            <Icon name="download" /> Save
          </button>
          {draft.unsaved && <span class="quiet">Not yet saved as a file</span>}
        </div>
        <div class="row">
          <button type="button" onClick={() => withLesson(rehearse)}>
            <Icon name="play" /> Try in the tutor
          </button>
          <button
            type="button"
            class="primary"
            aria-busy={task.busy}
            onClick={() => task.busy || withLesson((lesson) => downloadForClassroom(lesson, grader))}
          >
            <Icon name="download" /> Download for the classroom
          </button>
        </div>
      </div>
      <Problem>{task.problem}</Problem>
      {unstoredDraft && (
        <Notice tone="bad">
          This browser will not store the draft, so it will be lost when the tab closes. Save it as a file.
        </Notice>
      )}
      <Editor key={openings} lesson={draft.lesson} place={place} onGo={setPlace} onChange={edit} />
      {offered && (
        <Confirmation
          title="Replace your draft?"
          action="Replace"
          onConfirm={() => replace(offered)}
          onClose={() => setOffered(undefined)}
        >
          <p>It has changes that you have not saved as a file.</p>
        </Confirmation>
      )}
    </div>
  );
}
