import type { Item } from "gistmark/internal";
import type { JSX } from "preact";
import { Icon } from "../parts/icon.tsx";
import { once } from "../parts/once.ts";
import { plural } from "../parts/words.ts";
import type { Place } from "./place.ts";
import { isReading, type Review } from "./review.ts";

interface Props {
  items: Item[];
  reviews: (Review | undefined)[];
  place: Place;
  onGo(place: Place): void;
  onAdd(): void;
}

export function Outline({ items, reviews, place, onGo, onAdd }: Props): JSX.Element {
  return (
    <nav class="outline" aria-label="The lesson">
      <ol>
        {items.map((item, index) => (
          <li key={index}>
            <button type="button" aria-current={index === place} onClick={() => onGo(index)}>
              <span class="count">{index + 1}</span> <span class="name">{item.question?.trim() || "New question"}</span>
              <Flag review={reviews[index]} />
            </button>
          </li>
        ))}
      </ol>
      <button type="button" class="plain add" onClick={once(onAdd)}>
        <Icon name="plus" /> Add a question
      </button>
      <button type="button" aria-current={place === "settings"} onClick={() => onGo("settings")}>
        <Icon name="pencil" /> Lesson settings
      </button>
    </nav>
  );
}

function Flag({ review }: { review: Review | undefined }): JSX.Element | null {
  const warnings = review?.value?.filter((warning) => !isReading(warning));
  if (!review || warnings?.length === 0) return null;
  const label = warnings ? plural(warnings.length, "warning") : "Not finished";
  return (
    <span class="flag" data-tone={warnings ? "warn" : "info"} title={label}>
      <Icon name={warnings ? "warning" : "info"} />
      <span class="unseen">({label})</span>
    </span>
  );
}
