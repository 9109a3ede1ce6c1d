import type { Item, Lesson } from "gistmark/internal";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { TextField } from "../parts/fields.tsx";
import type { Change } from "./history.ts";
import { ItemForm } from "./item-form.tsx";
import { IconButton, without } from "./lists.tsx";
import { Outline } from "./outline.tsx";
import type { Place } from "./place.ts";
import { useReviews } from "./review.ts";
import { SettingsForm } from "./settings-form.tsx";
import { TestBox } from "./test-box.tsx";
import { blankItem } from "./use-draft.ts";

interface Props {
  lesson: Lesson;
  place: Place;
  onGo(place: Place): void;
  /** `change` is for an edit that the two lessons do not explain. */
  onChange(lesson: Lesson, change?: Change): void;
}

export function Editor({ lesson, place, onGo, onChange }: Props): JSX.Element {
  const { items } = lesson;
  const index = place === "settings" ? -1 : Math.min(place, items.length - 1);
  const item = items[index];
  const reviews = useReviews(items, index);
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
  function changeItem(change: Partial<Item>): void {
    onChange({ ...lesson, items: items.with(index, { ...item, ...change }) });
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
    const rest = items.length > 1 ? without(items, index) : [blankItem([])];
    onChange({ ...lesson, items: rest }, { what: `removing question ${index + 1}`, isRemoval: true });
    go(index);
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
    </div>
  );
}
