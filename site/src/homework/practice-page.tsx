import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { background } from "../marker/marker.ts";
import type { PageProps } from "../shell/route.ts";
import { showProblem } from "./frame.ts";
import { fromFragment, type Practice } from "./link.ts";
import { showPractice } from "./practice.ts";
import "./homework.css";

/** Where a link to practice leads. */
export function PracticePage({ query }: PageProps): JSX.Element {
  const holder = useRef<HTMLDivElement>(null);
  const fragment = query.get("set") ?? "";
  useEffect(() => {
    const place = holder.current as HTMLDivElement;
    const shown = fromFragment<Practice>(fragment)
      .then((practice) => showPractice(place, practice, background))
      .catch((error: Error) => showProblem(place, error.message));
    return () => void shown.then((stop) => stop?.());
  }, [fragment]);
  return <div key={fragment} ref={holder} />;
}
