import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Item, Lesson } from "../../../wasm/js/types.ts";
import { TextField } from "../parts/fields.tsx";
import { ItemForm } from "./item-form.tsx";
import { IconButton, without } from "./lists.tsx";
import { Outline, type Place } from "./outline.tsx";
import { useReviews } from "./review.ts";
import { SettingsForm } from "./settings-form.tsx";
import { TestBox } from "./test-box.tsx";
import { blankItem } from "./use-draft.ts";

interface Props {
  lesson: Lesson;
  place: Place;
  onGo(place: Place): void;
  onChange(lesson: Lesson): void;
}

/** How to take a removal back. It holds only while the lesson is still `after`. */
interface Removal {
  before: Lesson;
  after: Lesson;
  place: Place;
}

/** How many filled entries the lists within a value have. An edit that lowers it has removed something. */
function countEntries(value: unknown): number {
  if (typeof value !== "object" || value === null) return 0;
  const inner: unknown[] = Object.values(value);
  return inner.reduce<number>(
    (sum, each) => sum + countEntries(each),
    Array.isArray(value) ? inner.filter(Boolean).length : 0,
  );
}

export function Editor({ lesson, place, onGo, onChange }: Props): JSX.Element {
  const { items } = lesson;
  const index = place === "settings" ? -1 : Math.min(place, items.length - 1);
  const item = items[index];
  const reviews = useReviews(items, index);
  const [removal, setRemoval] = useState<Removal>();
  const form = useRef<HTMLElement>(null);
  const focusNext = useRef<string>(undefined);
  useLayoutEffect(() => {
    if (focusNext.current) form.current?.querySelector<HTMLElement>(focusNext.current)?.focus();
    focusNext.current = undefined;
  });

  function go(to: Place, focus = "h2"): void {
    focusNext.current = focus;
    onGo(to);
  }
  function remove(rest: Item[]): void {
    const after = { ...lesson, items: rest };
    setRemoval({ before: lesson, after, place });
    onChange(after);
  }
  function changeItem(change: Partial<Item>): void {
    const changed = items.with(index, { ...item, ...change });
    if (countEntries(changed[index]) < countEntries(item)) remove(changed);
    else onChange({ ...lesson, items: changed });
  }
  function add(): void {
    onChange({ ...lesson, items: [...items, blankItem(items)] });
    go(items.length, "[name=question]");
  }
  function move(to: number): void {
    onChange({ ...lesson, items: items.with(index, items[to] as Item).with(to, item as Item) });
    go(to);
  }
  function removeItem(): void {
    remove(items.length > 1 ? without(items, index) : [blankItem([])]);
    go(index);
  }
  function undo({ before, place }: Removal): void {
    onChange(before);
    go(place);
  }

  return (
    <div class="editor">
      <div class="stack">
        <TextField
          label="Lesson title"
          name="title"
          placeholder="The water cycle"
          value={lesson.title}
          onChange={(title) => onChange({ ...lesson, title })}
        />
        <Outline items={items} reviews={reviews} place={item ? index : "settings"} onGo={go} onAdd={add} />
      </div>
      <section ref={form} class="card stack" aria-labelledby="editing">
        <div class="row spread">
          <h2 id="editing" tabIndex={-1}>
            {item ? `Question ${index + 1}` : "Lesson settings"}
          </h2>
          {item && (
            <div>
              <IconButton label="Move up" icon="up" disabled={index === 0} onClick={() => move(index - 1)} />
              <IconButton
                label="Move down"
                icon="down"
                disabled={index === items.length - 1}
                onClick={() => move(index + 1)}
              />
              <IconButton label="Remove the question" icon="bin" onClick={removeItem} />
            </div>
          )}
        </div>
        {item ? (
          <ItemForm key={index} item={item} onChange={changeItem} />
        ) : (
          <SettingsForm lesson={lesson} onChange={(change) => onChange({ ...lesson, ...change })} />
        )}
      </section>
      {item && <TestBox key={index} item={item} review={reviews[index]} onChange={changeItem} />}
      <div class="undo" role="status">
        {removal?.after === lesson && (
          <p class="card row">
            Removed.
            <button type="button" onClick={() => undo(removal)}>
              Undo
            </button>
          </p>
        )}
      </div>
    </div>
  );
}
