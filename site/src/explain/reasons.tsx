import type { Evidence, Item, Span } from "gistmark/internal";
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { KindLabel, LinkedTexts } from "./linked-texts.tsx";
import { type Band, type Tie, type TieKind, tieLooks } from "./ties.ts";

interface Props {
  item: Item;
  answer: string;
  evidence: Evidence[];
}

type Place = Omit<Span, "start" | "end">;

const otherNames: Record<string, string> = {
  paraphrase: "In other words",
  unchecked: "Not checked",
  unread: "Not read",
  respelled: "Respelled",
  marked: "Marked before",
};

/** A result's evidence, drawn on the texts and listed by kind. */
export function Reasons({ item, answer, evidence }: Props): JSX.Element {
  const [picked, setPicked] = useState<number>();
  const ties = useMemo(() => evidence.map(tieOf), [evidence]);
  // A word that occurs twice is drawn twice and listed once.
  const numbered = [...new Map(evidence.map((each, index) => [each.message, { ...each, index }])).values()];
  const kinds = new Set(["match", "implied", "missing", "clash", ...evidence.map(({ kind }) => kind)]);
  return (
    <div class="stack">
      <LinkedTexts bands={bandsOf(item, answer, evidence)} ties={ties} picked={picked} />
      <dl class="reasons">
        {[...kinds].map((kind) => {
          const found = numbered.filter((each) => each.kind === kind);
          return (
            <div key={kind} data-empty={found.length === 0}>
              <dt>
                <KindLabel kind={tieKind(kind)} name={otherNames[kind]} />
              </dt>
              {found.length === 0 && <dd class="quiet">Nothing</dd>}
              {found.map(({ message, index }) => (
                <dd key={index} onPointerEnter={() => setPicked(index)} onPointerLeave={() => setPicked(undefined)}>
                  {message}
                </dd>
              ))}
            </div>
          );
        })}
      </dl>
    </div>
  );
}

function tieKind(kind: string): TieKind {
  return kind in tieLooks ? (kind as TieKind) : "other";
}

function passageId({ source, point = 0, index = 0 }: Place): string {
  return `${source}-${point}-${index}`;
}

function tieOf({ kind, spans }: Evidence): Tie {
  return { kind: tieKind(kind), ends: spans.map((span) => ({ ...span, passage: passageId(span) })) };
}

function textAt(item: Item, answer: string, { source, point, index = 0 }: Place): string | undefined {
  const references = point === undefined ? item.references : item.points?.[point]?.references;
  return {
    answer,
    question: item.question,
    context: item.context,
    reference: references?.[index],
    misconception: item.misconceptions?.[index]?.text,
    marked: item.marked?.[index]?.answer,
  }[source];
}

/** The question, the answer, each point's model answer that was used, and whatever else the evidence quotes. */
function bandsOf(item: Item, answer: string, evidence: Evidence[]): Band[] {
  const spans = evidence.flatMap((each) => each.spans);
  const quoted = (source: Span["source"]): Place[] => spans.filter((span) => span.source === source);
  const references = (item.points?.map((_, point) => point) ?? [undefined]).flatMap((point): Place[] => {
    const used = quoted("reference").filter((span) => span.point === point);
    return used.length > 0 ? used : [{ source: "reference", point }];
  });
  const places: Record<string, Place[]> = {
    Context: quoted("context"),
    Question: [{ source: "question" }],
    "Model answer": references,
    Student: [{ source: "answer" }],
    Misconception: quoted("misconception"),
    "Marked before": quoted("marked"),
  };
  return Object.entries(places)
    .map(([label, found]) => {
      const texts = new Map(found.map((place) => [passageId(place), textAt(item, answer, place)]));
      return { label, passages: [...texts].flatMap(([id, text]) => (text?.trim() ? [{ id, text }] : [])) };
    })
    .filter(({ passages }) => passages.length > 0);
}
