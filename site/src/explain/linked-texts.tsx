import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { type Band, type End, type Passage, runsOf, type Tie, type TieKind, tieLooks } from "./ties.ts";
import "./explain.css";

interface Props {
  bands: Band[];
  ties: Tie[];
  /** The index of a tie to pick out from the rest. */
  picked?: number;
}

interface Line {
  tie: number;
  kind: TieKind;
  path: string;
}

/** Texts above one another, with lines between tied words. The caller also says in words what the lines show. */
export function LinkedTexts({ bands, ties, picked }: Props): JSX.Element {
  const frame = useRef<HTMLDivElement>(null);
  const [lines, setLines] = useState<Line[]>([]);
  const [hovered, setHovered] = useState<number>();
  const shown = hovered ?? picked;

  useLayoutEffect(() => {
    const element = frame.current as HTMLElement;
    const draw = (): void => setLines(measureLines(element, ties));
    const resizing = new ResizeObserver(draw);
    resizing.observe(element);
    document.fonts.addEventListener("loadingdone", draw);
    setHovered(undefined);
    draw();
    return () => {
      resizing.disconnect();
      document.fonts.removeEventListener("loadingdone", draw);
    };
  }, [ties]);

  const words = (passage: Passage): (JSX.Element | string)[] =>
    runsOf(passage, ties).map(({ start, end, tie }) => {
      const text = passage.text.slice(start, end);
      const kind = ties[tie ?? -1]?.kind;
      if (!kind) return text;
      return (
        <mark
          key={start}
          {...looks(kind)}
          data-start={start}
          data-end={end}
          data-picked={tie === shown || undefined}
          onPointerEnter={() => setHovered(tie)}
          onPointerLeave={() => setHovered(undefined)}
        >
          {text}
        </mark>
      );
    });

  return (
    <div ref={frame} class="linked" data-picking={shown !== undefined || undefined}>
      <svg aria-hidden="true">
        {lines.map(({ tie, kind, path }) => (
          <path key={`${tie}${path}`} d={path} {...looks(kind)} data-picked={tie === shown || undefined} />
        ))}
      </svg>
      {bands.map(({ label, passages }) => (
        <div key={label} class="band">
          <p class="eyebrow">{label}</p>
          <div>
            {passages.map((passage) => (
              <p key={passage.id} data-passage={passage.id}>
                {words(passage)}
              </p>
            ))}
          </div>
        </div>
      ))}
    </div>
  );
}

function looks(kind: TieKind): Record<string, string> {
  return { "data-kind": kind, "data-tone": tieLooks[kind].tone };
}

/** A kind's name, marked as its words are. */
export function KindLabel({ kind, name }: { kind: TieKind; name?: string }): JSX.Element {
  return <mark {...looks(kind)}>{name ?? tieLooks[kind].name}</mark>;
}

/** Where a line may end: over or under the middle of a word, at the edge of the mark that holds it. */
interface Anchor {
  x: number;
  top: number;
  bottom: number;
}

function anchorOf({ start, end }: End, mark: HTMLElement | undefined, origin: DOMRect): Anchor | undefined {
  const text = mark?.firstChild as Text | undefined;
  if (!mark || !text) return undefined;
  const range = new Range();
  range.setStart(text, start - Number(mark.dataset.start));
  range.setEnd(text, Math.min(end - Number(mark.dataset.start), text.length));
  const word = range.getClientRects()[0];
  const box = word && [...mark.getClientRects()].find(({ bottom }) => bottom > word.top + word.height / 2);
  if (!word || !box) return undefined;
  return { x: word.left + word.width / 2 - origin.left, top: box.top - origin.top, bottom: box.bottom - origin.top };
}

/** For each passage, the mark that holds each of its offsets. */
function marksIn(frame: HTMLElement): Map<string | undefined, HTMLElement[]> {
  const passages = [...frame.querySelectorAll<HTMLElement>("[data-passage]")].map((passage) => {
    const byOffset = Array<HTMLElement>(passage.textContent.length);
    for (const mark of passage.querySelectorAll("mark"))
      byOffset.fill(mark, Number(mark.dataset.start), Number(mark.dataset.end));
    return [passage.dataset.passage, byOffset] as const;
  });
  return new Map(passages);
}

function measureLines(frame: HTMLElement, ties: Tie[]): Line[] {
  const marks = marksIn(frame);
  const origin = frame.getBoundingClientRect();
  return ties.flatMap(({ kind, ends }, tie) => {
    const [first, ...others] = ends.map((end) => anchorOf(end, marks.get(end.passage)?.[end.start], origin));
    return others.flatMap((other) => (first && other ? [{ tie, kind, path: curve(first, other) }] : []));
  });
}

function curve(a: Anchor, b: Anchor): string {
  const [from, to] = a.top < b.top ? [a, b] : [b, a];
  const middle = (from.bottom + to.top) / 2;
  return `M${from.x} ${from.bottom}C${from.x} ${middle} ${to.x} ${middle} ${to.x} ${to.top}`;
}
