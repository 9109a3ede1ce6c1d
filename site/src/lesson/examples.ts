import type { Lesson } from "gistmark/internal";

const files = import.meta.glob<Lesson>("../../lessons/*.json", { eager: true, import: "default" });

/** The site's lessons, by their files' names without the extension. */
export const exampleLessons = new Map(
  Object.entries(files).map(([path, lesson]) => [path.replace(/^.*\/|\.json$/g, ""), lesson]),
);
