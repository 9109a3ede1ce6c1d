import type { Mark } from "gistmark/internal";
import { verdictLooks } from "../../parts/verdict.tsx";

/** A mark's feedback without the verdict that it may open with, for where the verdict is shown already. */
export function besideVerdict({ verdict, feedback }: Mark): string {
  const opening = verdict && `${verdictLooks[verdict].name}.`;
  return feedback.startsWith(opening) ? feedback.slice(opening.length).trim() : feedback;
}
