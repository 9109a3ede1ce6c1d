import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { privateText } from "../parts/fields.tsx";
import { Icon, type IconName } from "../parts/icon.tsx";
import { once } from "../parts/once.ts";

interface IconButtonProps {
  label: string;
  icon: IconName;
  disabled?: boolean;
  onClick(): void;
}

export function IconButton({ label, icon, onClick, ...button }: IconButtonProps): JSX.Element {
  return (
    <button
      type="button"
      class="plain icon-button"
      aria-label={label}
      title={label}
      onClick={once(onClick)}
      {...button}
    >
      <Icon name={icon} />
    </button>
  );
}

export function without<Entry>(entries: Entry[], index: number): Entry[] {
  return entries.filter((_, at) => at !== index);
}

interface ListProps<Entry> {
  legend: string;
  note?: string;
  /** What one entry is called, in lower case. */
  noun: string;
  /** Each entry has several fields, in a box. */
  boxed?: boolean;
  entries: Entry[];
  /** What the button adds. Without it there is no button. */
  blank?: Entry;
  children(entry: Entry, change: (entry: Entry) => void, index: number): ComponentChildren;
  onChange(entries: Entry[]): void;
}

/** Rows that can be added and removed. The focus moves to a new row, and to the list when its row goes. */
export function List<Entry>(props: ListProps<Entry>): JSX.Element {
  const { legend, note, noun, boxed, entries, blank, children, onChange } = props;
  const list = useRef<HTMLFieldSetElement>(null);
  const isAdding = useRef(false);
  useLayoutEffect(() => {
    const rows = list.current?.querySelectorAll(":scope > .entry") ?? [];
    if (isAdding.current) rows[rows.length - 1]?.querySelector<HTMLElement>("textarea, input")?.focus();
    isAdding.current = false;
  });
  function add(entry: Entry): void {
    isAdding.current = true;
    onChange([...entries, entry]);
  }
  function remove(index: number): void {
    list.current?.focus();
    onChange(without(entries, index));
  }
  return (
    <fieldset ref={list} class={boxed ? "field list boxed" : "field list"} tabIndex={-1}>
      <legend>{legend}</legend>
      {note && <p class="quiet">{note}</p>}
      {entries.map((entry, index) => (
        <div key={index} class="entry">
          {children(entry, (changed) => onChange(entries.with(index, changed)), index)}
          <IconButton
            label={`Remove ${noun} ${index + 1}`}
            icon={boxed ? "bin" : "cross"}
            onClick={() => remove(index)}
          />
        </div>
      ))}
      {blank !== undefined && (
        <button type="button" class="plain add" onClick={once(() => add(blank))}>
          <Icon name="plus" /> Add a {noun}
        </button>
      )}
    </fieldset>
  );
}

interface TextListProps extends Pick<ListProps<string>, "legend" | "note" | "noun" | "onChange"> {
  /** The list's path in the lesson file. */
  name: string;
  entries: string[] | undefined;
}

export function TextList({ name, entries = [], ...list }: TextListProps): JSX.Element {
  return (
    <List {...list} entries={entries} blank="">
      {(text, change, index) => (
        <textarea
          {...privateText}
          rows={1}
          name={`${name}[${index}]`}
          aria-label={`${list.noun} ${index + 1}`}
          value={text}
          onInput={(event) => change(event.currentTarget.value)}
        />
      )}
    </List>
  );
}
