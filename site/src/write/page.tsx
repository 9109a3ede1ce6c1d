import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Lesson } from "../../../wasm/js/types.ts";
import { downloadForClassroom } from "../classroom/download.ts";
import { type Draft, parseExactly, storedDraftText, unstoredDraft } from "../lesson/draft.ts";
import { exampleLessons } from "../lesson/examples.ts";
import { checkedLessonText, downloadLesson, finished, lessonTypes } from "../lesson/file.ts";
import { marker } from "../marker/marker.ts";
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
      {draft ? (
        <Workshop draft={draft} example={query.get("copy")} onChange={setDraft} />
      ) : (
        <UnreadDraft problem={problem} onChange={setDraft} />
      )}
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
  const [place, setPlace] = useState<Place>(0);
  const [offered, setOffered] = useState<Lesson>();
  const [openings, setOpenings] = useState(0);
  const task = useTask();
  // The author may type on, or leave the page, while a button waits for the marker.
  const latest = useRef<Draft | undefined>(undefined);
  latest.current = draft;
  useEffect(
    () => () => {
      latest.current = undefined;
    },
    [],
  );

  function replace(lesson: Lesson): void {
    onChange({ lesson, unsaved: false });
    setPlace(0);
    setOpenings((count) => count + 1);
  }
  function offer(lesson: Lesson): void {
    if (latest.current?.unsaved) setOffered(lesson);
    else if (latest.current) replace(lesson);
  }
  const open = (file: File): Promise<void> =>
    task.run(async () => offer(parseExactly<Lesson>(await checkedLessonText(file))));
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
        await use(await finished(draft.lesson));
      } catch (cause) {
        const { message } = cause as Error;
        setPlace(placeNamedIn(message) ?? place);
        throw new Error(inFormTerms(message).replace(/^item/, "question"), { cause });
      }
    });
  function save(lesson: Lesson): void {
    downloadLesson(lesson);
    if (latest.current?.lesson === draft.lesson) onChange({ ...draft, unsaved: false });
  }
  async function rehearse(lesson: Lesson): Promise<void> {
    await marker.tutor(lesson, null);
    if (!latest.current) return;
    onChange(latest.current);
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
          <button type="button" aria-busy={task.busy} onClick={() => withLesson(save)}>
            <Icon name="download" /> Save
          </button>
          {draft.unsaved && <span class="quiet">Not yet saved as a file</span>}
        </div>
        <div class="row">
          <button type="button" aria-busy={task.busy} onClick={() => withLesson(rehearse)}>
            <Icon name="play" /> Try in the tutor
          </button>
          <button
            type="button"
            class="primary"
            aria-busy={task.busy}
            onClick={() => task.busy || withLesson(downloadForClassroom)}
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
