import type { Item, Lesson } from "gistmark/internal";
import { useEffect, useState } from "preact/hooks";
import { type Draft, draftKey, loadDraft, storeDraft, unstoredDraft } from "../lesson/draft.ts";
import { type Attempt, attempt } from "../parts/attempt.ts";

/** An item whose id none of the others has. */
export function blankItem(others: Item[]): Item {
  const taken = new Set(others.map(({ id }) => id));
  let number = others.length + 1;
  while (taken.has(`q${number}`)) number++;
  return { id: `q${number}`, question: "", references: [""] };
}

export function blankLesson(): Lesson {
  return { version: 1, title: "", items: [blankItem([])] };
}

function current(): Attempt<Draft> {
  return attempt(() => loadDraft() ?? { lesson: blankLesson(), unsaved: false, untouched: true });
}

/** The draft, stored at every change. It follows what other tabs store, so that none writes over another's work. */
export function useDraft(): [Attempt<Draft>, (draft: Draft) => void] {
  const [draft, setDraft] = useState(current);
  useEffect(() => {
    function follow({ key }: StorageEvent): void {
      if (key === draftKey && !unstoredDraft) setDraft(current());
    }
    addEventListener("storage", follow);
    return () => removeEventListener("storage", follow);
  }, []);
  function change(value: Draft): void {
    storeDraft(value);
    setDraft({ value });
  }
  return [draft, change];
}
