// Takes out what the form leaves blank, and nothing else: a sound lesson comes through as it was.

import type { Item, Lesson } from "gistmark/internal";

function isFilled(text: string | undefined): boolean {
  return Boolean(text?.trim());
}

/** Drops the fields that are undefined, "" or []. `meta` is the author's, whatever it holds. */
function compact<Fields extends object>(fields: Fields): Fields {
  const isEmpty = (value: unknown): boolean =>
    value === undefined || value === "" || (Array.isArray(value) && value.length === 0);
  return Object.fromEntries(
    Object.entries(fields).filter(([name, value]) => name === "meta" || !isEmpty(value)),
  ) as Fields;
}

export function tidyItem(item: Item): Item {
  return compact({
    ...item,
    references: item.references?.filter(isFilled),
    hints: item.hints?.filter(isFilled),
    points: item.points?.map((point) =>
      compact({ ...point, references: point.references.filter(isFilled), hints: point.hints?.filter(isFilled) }),
    ),
    misconceptions: item.misconceptions
      ?.filter(({ text, feedback }) => isFilled(text) || isFilled(feedback))
      .map(compact),
    glosses: item.glosses?.filter(({ term, meaning }) => isFilled(term) || isFilled(meaning)),
    synonyms: item.synonyms?.map((group) => group.filter(isFilled)).filter((group) => group.length > 0),
  });
}

export function tidyLesson(lesson: Lesson): Lesson {
  return compact({ ...lesson, items: lesson.items.map(tidyItem) });
}
