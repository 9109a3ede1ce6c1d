import type { Item } from "gistmark/internal";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { marker } from "../../marker/marker.ts";
import { useLatest } from "../../marker/use-latest.ts";
import { Checkbox } from "../../parts/fields.tsx";
import { Notice } from "../../parts/notice.tsx";

interface Props {
  item: Item | undefined;
  asWritten: boolean;
  onChange(asWritten: boolean): void;
}

/** How the marker reads a question's key, and which of the teacher's marks disagree with it. */
export function KeyReading({ item, asWritten, onChange }: Props): JSX.Element {
  // The item is made anew at each render.
  const asked = useMemo(() => item, [JSON.stringify(item)]);
  const notes = useLatest(asked, async (item) => (item ? (await marker.lintSome([item]))[0]?.value : []))?.value ?? [];
  const [readings, conflicts] = ["read_as", "mark_conflicts"].map((code) => notes.filter((note) => note.code === code));
  return (
    <>
      {readings?.map(({ message }, index) => (
        <p key={index} class="quiet" data-reading>
          {message}
        </p>
      ))}
      {(asWritten || Boolean(readings?.length)) && (
        <Checkbox
          label="Take the model answer just as it is written"
          name="asWritten"
          checked={asWritten}
          onChange={onChange}
        />
      )}
      {conflicts?.map(({ message }, index) => (
        <Notice key={index} tone="warn">
          {message}
        </Notice>
      ))}
    </>
  );
}
