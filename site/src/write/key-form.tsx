import type { Item, Point } from "gistmark/internal";
import type { JSX } from "preact";
import { useId } from "preact/hooks";
import { Icon } from "../parts/icon.tsx";
import { List, TextList } from "./lists.tsx";

export interface ItemProps {
  item: Item;
  onChange(change: Partial<Item>): void;
}

const hintsNote = "The tutor gives them in this order. A word that a hint gives away earns no credit.";

/** What earns the credit: model answers, or a rubric of points. */
export function KeyForm({ item, onChange }: ItemProps): JSX.Element {
  if (item.points?.length) return <Rubric item={item} points={item.points} onChange={onChange} />;
  const { references = [""], hints } = item;
  const split = (): void =>
    onChange({ references: undefined, hints: undefined, points: [{ references, hints }, { references: [""] }] });
  return (
    <>
      <TextList
        legend="Model answers"
        note="Any one of them earns full credit."
        noun="model answer"
        name="references"
        entries={references}
        onChange={(references) => onChange({ references })}
      />
      <TextList
        legend="Hints"
        note={hintsNote}
        noun="hint"
        name="hints"
        entries={hints}
        onChange={(hints) => onChange({ hints })}
      />
      <p class="row spread rubric-offer">
        <span class="quiet">Does a full answer need several separate ideas?</span>
        <button type="button" onClick={split}>
          <Icon name="plus" /> Mark by points
        </button>
      </p>
    </>
  );
}

function Rubric({ item, points, onChange }: ItemProps & { points: Point[] }): JSX.Element {
  const id = useId();
  function changePoints(changed: Point[]): void {
    const isStillFewer = item.pointsNeeded !== undefined && item.pointsNeeded <= changed.length;
    onChange({ points: changed, pointsNeeded: isStillFewer ? item.pointsNeeded : undefined });
  }
  return (
    <>
      <List<Point>
        legend="Points"
        note="Separate ideas, each with a share of the credit."
        noun="point"
        boxed
        entries={points}
        blank={{ references: [""] }}
        onChange={changePoints}
      >
        {(point, change, index) => (
          <PointForm point={point} index={index} onChange={(fields) => change({ ...point, ...fields })} />
        )}
      </List>
      <div class="row">
        <label for={id}>Full credit needs</label>
        <select
          id={id}
          name="pointsNeeded"
          value={item.pointsNeeded ?? ""}
          onChange={(event) => onChange({ pointsNeeded: Number(event.currentTarget.value) || undefined })}
        >
          <option value="">every point</option>
          {points.map((_, index) => (
            <option key={index} value={index + 1}>
              any {index + 1}
            </option>
          ))}
        </select>
      </div>
    </>
  );
}

function PointForm({
  point,
  index,
  onChange,
}: {
  point: Point;
  index: number;
  onChange(change: Partial<Point>): void;
}): JSX.Element {
  const name = `points[${index}]`;
  return (
    <fieldset class="stack tight" aria-label={`Point ${index + 1}`}>
      <h3 class="eyebrow">Point {index + 1}</h3>
      <TextList
        legend="Model answers"
        noun="model answer"
        name={`${name}.references`}
        entries={point.references}
        onChange={(references) => onChange({ references })}
      />
      <TextList
        legend="Hints"
        note={index === 0 ? hintsNote : undefined}
        noun="hint"
        name={`${name}.hints`}
        entries={point.hints}
        onChange={(hints) => onChange({ hints })}
      />
      <label class="row weight">
        Weight
        <input
          type="number"
          name={`${name}.weight`}
          min={0}
          step="any"
          placeholder="1"
          value={point.weight ?? ""}
          onChange={({ currentTarget: { value } }) => onChange({ weight: value === "" ? undefined : Number(value) })}
        />
      </label>
    </fieldset>
  );
}
