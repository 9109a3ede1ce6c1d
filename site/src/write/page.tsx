import type { BankFile, Lesson } from "gistmark/internal";
import type { JSX } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { BankDialog, bankTypes, isBank } from "../bank/dialog.tsx";
import { downloadForClassroom } from "../classroom/download.ts";
import { SetDialog } from "../homework/set-dialog.tsx";
import { type Draft, storedDraftText, unstoredDraft } from "../lesson/draft.ts";
import { exampleLessons } from "../lesson/examples.ts";
import { downloadLesson, finished, lessonTypes } from "../lesson/file.ts";
import { marker } from "../marker/marker.ts";
import { Confirmation } from "../parts/dialog.tsx";
import { download, FileButton } from "../parts/files.tsx";
import { Icon } from "../parts/icon.tsx";
import { LastingStorage } from "../parts/lasting.tsx";
import { Notice, Problem } from "../parts/notice.tsx";
import { PageHead } from "../parts/page-head.tsx";
import { useTask } from "../parts/task.ts";
import { type Said, Toast } from "../parts/toast.tsx";
import { sentence } from "../parts/words.ts";
import type { PageProps } from "../shell/route.ts";
import { downloadDraft, readForEditing } from "./draft-file.ts";
import { Editor } from "./editor.tsx";
import { type Change, describeChange, History } from "./history.ts";
import type { Place } from "./place.ts";
import { inFormTerms, placeNamedIn } from "./review.ts";
import { blankLesson, useDraft } from "./use-draft.ts";
import "./write.css";

interface DraftProps {
  draft: Draft;
  onChange(draft: Draft): void;
}

const history = new History();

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
        <button type="button" onClick={() => onChange({ lesson: blankLesson(), unsaved: false, untouched: true })}>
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
  const [said, setSaid] = useState<Said & { canPutBack?: boolean }>();
  const [savedAsDraft, setSavedAsDraft] = useState("");
  const [bank, setBank] = useState<{ file?: BankFile }>();
  const [setting, setSetting] = useState<Lesson>();
  const task = useTask();
  useMemo(() => history.follow(draft.lesson), [draft.lesson]);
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
    history.record({
      what: "replacing the draft",
      before: latest.current?.lesson ?? draft.lesson,
      after: lesson,
      place,
    });
    onChange({ lesson, unsaved: false, untouched: true });
    setSaid(undefined);
    setSavedAsDraft("");
    setPlace(0);
    setOpenings((count) => count + 1);
  }
  function offer(lesson: Lesson): void {
    if (latest.current?.untouched) replace(lesson);
    else if (latest.current) setOffered(lesson);
  }
  const open = (file: File): Promise<void> =>
    task.run(async () =>
      (await isBank(file)) ? setBank({ file: await marker.openBank(file) }) : offer(await readForEditing(file)),
    );
  useEffect(() => {
    const copied = exampleLessons.get(example ?? "");
    if (!copied) return;
    location.replace("#/write");
    offer(copied);
  }, [example]);

  function showMistake(cause: unknown): string {
    const { message } = cause as Error;
    setPlace(placeNamedIn(message) ?? place);
    return inFormTerms(message).replace(/^item/, "question");
  }
  /** Does something with the lesson, or shows the item that has a mistake. */
  const withLesson = (use: (lesson: Lesson) => unknown): Promise<void> =>
    task.run(async () => {
      try {
        await use(await finished(draft.lesson));
      } catch (cause) {
        throw new Error(showMistake(cause), { cause });
      }
    });
  /** A lesson with a mistake is saved too, as a draft. */
  async function save(): Promise<void> {
    try {
      downloadLesson(await finished(draft.lesson));
      setSavedAsDraft("");
    } catch (cause) {
      const name = downloadDraft(draft.lesson);
      setSavedAsDraft(
        `Saved as “${name}”, which opens only here until the lesson is finished. ${sentence(showMistake(cause))}`,
      );
    }
    if (latest.current?.lesson === draft.lesson) onChange({ ...draft, unsaved: false });
  }
  async function rehearse(lesson: Lesson): Promise<void> {
    await marker.tutor(lesson, null);
    if (!latest.current) return;
    onChange(latest.current);
    location.hash = "#/tutor?draft";
  }
  function show(lesson: Lesson, news: typeof said): void {
    onChange({ lesson, unsaved: true });
    setSaid(news);
    setSavedAsDraft("");
    if (task.problem) task.run(() => {});
  }
  function edit(lesson: Lesson, change: Change = describeChange(draft.lesson, lesson)): void {
    history.record({ ...change, before: draft.lesson, after: lesson, place });
    show(
      lesson,
      change.isRemoval ? { text: sentence(change.what.replace("removing", "removed")), canPutBack: true } : undefined,
    );
  }
  function retrace(isUndo: boolean): void {
    const step = isUndo ? history.undo() : history.redo();
    if (!step) return;
    show(isUndo ? step.before : step.after, { text: `${isUndo ? "Undid" : "Redid"} ${step.what}.` });
    setPlace(step.place);
  }
  useEffect(() => {
    // A text box has the browser's own Undo.
    const press = (event: KeyboardEvent): void => {
      const typing = (event.target as Element).closest("dialog, textarea, input:not([type=checkbox], [type=radio])");
      if (typing || !(event.ctrlKey || event.metaKey) || event.key.toLowerCase() !== "z") return;
      event.preventDefault();
      retrace(!event.shiftKey);
    };
    document.addEventListener("keydown", press);
    return () => document.removeEventListener("keydown", press);
  });

  return (
    <div class="stack">
      <div class="row spread toolbar">
        <div class="row">
          <button type="button" onClick={() => task.run(() => offer(blankLesson()))}>
            <Icon name="plus" /> New
          </button>
          <FileButton accept={`${lessonTypes},${bankTypes}`} onFile={open}>
            <Icon name="folder" /> Open
          </FileButton>
          <button type="button" onClick={() => setBank({})}>
            <Icon name="copy" /> Paste questions
          </button>
          <button type="button" aria-busy={task.busy} onClick={() => task.run(save)}>
            <Icon name="download" /> Save
          </button>
          <button type="button" class="plain" disabled={!history.canUndo} onClick={() => retrace(true)}>
            Undo
          </button>
          <button type="button" class="plain" disabled={!history.canRedo} onClick={() => retrace(false)}>
            Redo
          </button>
          {draft.unsaved && <span class="quiet">Not yet saved as a file</span>}
        </div>
        <div class="row">
          <button type="button" aria-busy={task.busy} onClick={() => withLesson(rehearse)}>
            <Icon name="play" /> Try in the tutor
          </button>
          <button type="button" aria-busy={task.busy} onClick={() => task.busy || withLesson(downloadForClassroom)}>
            <Icon name="download" /> Download for the classroom
          </button>
          <button type="button" class="primary" aria-busy={task.busy} onClick={() => withLesson(setSetting)}>
            <Icon name="link" /> Set as homework
          </button>
        </div>
      </div>
      <Problem>{task.problem}</Problem>
      <div role="status" class="saved-as-draft">
        {savedAsDraft && <Notice tone="warn">{savedAsDraft}</Notice>}
      </div>
      {unstoredDraft && (
        <Notice tone="bad">
          This browser will not store the draft, so it will be lost when the tab closes. Save it as a file.
        </Notice>
      )}
      <Editor key={openings} lesson={draft.lesson} place={place} onGo={setPlace} onChange={edit} />
      {!draft.untouched && !unstoredDraft && <LastingStorage remedy="Save gives you a copy of your own." />}
      <Toast said={said}>
        {said?.canPutBack && (
          <button type="button" onClick={() => retrace(true)}>
            Put it back
          </button>
        )}
      </Toast>
      {bank && (
        <BankDialog
          file={bank.file}
          draft={draft.lesson}
          onOpen={offer}
          onAdd={(lesson) => edit(lesson, { what: "adding questions" })}
          onClose={() => setBank(undefined)}
        />
      )}
      {setting && <SetDialog lesson={setting} onClose={() => setSetting(undefined)} />}
      {offered && (
        <Confirmation
          title="Replace your draft?"
          action="Replace"
          onConfirm={() => replace(offered)}
          onClose={() => setOffered(undefined)}
        >
          <p>
            {draft.unsaved
              ? "It has changes that you have not saved as a file."
              : "Check that Save gave you its file: this page cannot tell if the download was cancelled."}
          </p>
        </Confirmation>
      )}
    </div>
  );
}
