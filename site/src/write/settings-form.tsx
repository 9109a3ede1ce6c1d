import type { Lesson } from "gistmark/internal";
import type { JSX } from "preact";
import { marker } from "../marker/marker.ts";
import { WhenLoaded } from "../marker/status.tsx";
import { useLatest } from "../marker/use-latest.ts";
import { Choice, TextField } from "../parts/fields.tsx";
import { Problem } from "../parts/notice.tsx";
import { Fold } from "./fold.tsx";

/** Carries phrases to the tutor for its check, whatever state the draft's items are in. */
const soundLesson: Lesson = { version: 1, title: "Phrases", items: [{ id: "1", references: ["yes"] }] };

const modeNotes = {
  practice: "Students see hints and, in the end, the answers.",
  test: "For marking only: the tutor refuses a test, since it would give the answers away.",
};

/** When the tutor says the phrases whose own words do not tell. The rest are known by their stock text. */
const occasions: Record<string, string> = {
  question: "When a question is left empty",
  correction: "Your reply to a misconception",
  hint: "Giving one of your hints",
  gloss: "Explaining a word",
};

interface Props {
  lesson: Lesson;
  onChange(change: Partial<Lesson>): void;
}

export function SettingsForm({ lesson, onChange }: Props): JSX.Element {
  const { mode = "practice", id = "", phrases = {} } = lesson;
  const stockPhrases = useLatest(null, () => marker.stockPhrases())?.value ?? {};
  const problem = useLatest(lesson.phrases, (asked) => marker.tutor({ ...soundLesson, phrases: asked }, null))?.problem;
  function rephrase(name: string, text: string): void {
    const kept = Object.entries({ ...phrases, [name]: text }).filter(([, each]) => each !== "");
    onChange({ phrases: kept.length > 0 ? Object.fromEntries(kept) : undefined });
  }
  return (
    <>
      <div class="field">
        <Choice
          label="Use"
          name="mode"
          options={{ practice: "Practice", test: "Test" }}
          value={mode}
          onChange={(mode) => onChange({ mode })}
        />
        <p class="quiet">{modeNotes[mode]}</p>
      </div>
      <TextField
        oneLine
        label="Id"
        name="lessonId"
        note="Optional. Names the lesson in programs."
        value={id}
        onChange={(id) => onChange({ id })}
      />
      <Problem>{problem}</Problem>
      <Fold title="The tutor’s phrases" count={Object.keys(phrases).length}>
        <p class="quiet">Type over any that you would say differently. The tutor fills in the words in braces.</p>
        {Object.keys({ ...stockPhrases, ...phrases }).map((name) => (
          <TextField
            key={name}
            label={occasions[name] ?? `In place of “${stockPhrases[name] ?? name}”`}
            name={`phrases.${name}`}
            placeholder={stockPhrases[name]}
            value={phrases[name] ?? ""}
            onChange={(text) => rephrase(name, text)}
          />
        ))}
      </Fold>
      <WhenLoaded />
    </>
  );
}
