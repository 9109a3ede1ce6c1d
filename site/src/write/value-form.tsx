import type { Item } from "gistmark/internal";
import type { JSX } from "preact";
import { Checkbox } from "../parts/fields.tsx";
import type { ItemProps } from "./key-form.tsx";

/** The settings that have three states, with their labels for yes and for no. */
const switches = {
  unitRequired: ["The unit", "is required", "may be left out"],
  caseSensitive: ["Capital letters", "matter", "do not matter"],
  ordered: ["A list’s order", "matters", "does not matter"],
} as const;

const unset = {
  tolerance: undefined,
  tolerancePercent: undefined,
  unitRequired: undefined,
  caseSensitive: undefined,
  ordered: undefined,
} satisfies Partial<Item>;

export function countValueSettings(item: Item): number {
  return (
    (Object.keys(unset) as (keyof Item)[]).filter((name) => item[name] !== undefined).length + (item.prose ? 1 : 0)
  );
}

/** What an author can say outright about a key that is a number, a formula or a list. */
export function ValueForm({ item, onChange }: ItemProps): JSX.Element {
  return (
    <>
      {!item.prose && <Settings item={item} onChange={onChange} />}
      <Checkbox
        label="Mark it as ordinary writing, even if it looks like a value"
        name="prose"
        checked={item.prose ?? false}
        onChange={(prose) => onChange({ ...unset, prose: prose || undefined })}
      />
    </>
  );
}

function Settings({ item, onChange }: ItemProps): JSX.Element {
  // The box keeps its own text, so that a render halfway through "0.5" does not rewrite it.
  const margin = (name: "tolerance" | "tolerancePercent", label: string): JSX.Element => (
    <label class="row weight">
      {label}
      <input
        type="number"
        name={name}
        min={0}
        step="any"
        defaultValue={item[name] ?? ""}
        disabled={item[name] === undefined && (item.tolerance ?? item.tolerancePercent) !== undefined}
        onInput={({ currentTarget: { value } }) => onChange({ [name]: value ? Number(value) : undefined })}
      />
    </label>
  );
  return (
    <>
      <div class="row">
        {margin("tolerance", "Allow ±")}
        {margin("tolerancePercent", "or ± per cent")}
      </div>
      {(Object.keys(switches) as (keyof typeof switches)[]).map((name) => {
        const [label, yes, no] = switches[name];
        return (
          <label key={name} class="row">
            {label}
            <select
              name={name}
              value={String(item[name] ?? "")}
              onChange={({ currentTarget: { value } }) => onChange({ [name]: value ? value === "true" : undefined })}
            >
              <option value="">as the question says</option>
              <option value="true">{yes}</option>
              <option value="false">{no}</option>
            </select>
          </label>
        );
      })}
    </>
  );
}
