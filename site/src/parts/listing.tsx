import type { JSX } from "preact";
import "./listing.css";

/** Sentences under a heading, which scroll if they are many. With none, it shows nothing. */
export function Listing({ title, lines = [] }: { title: string; lines?: string[] }): JSX.Element | null {
  if (lines.length === 0) return null;
  return (
    <div class="listing stack tight">
      <strong>
        {title} ({lines.length})
      </strong>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it */}
      <ul tabIndex={0} aria-label={title}>
        {lines.map((line, index) => (
          <li key={index}>{line}</li>
        ))}
      </ul>
    </div>
  );
}
