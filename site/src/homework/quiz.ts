// The script of the quiz page, which has its questions in its link or in itself. It has no marker and no key.

import { element } from "gistmark/internal";
import { hasPassedCheck } from "../shell/browser-check.ts";
import { showHomework, showProblem } from "./frame.ts";
import { fromFragment, type Quiz, type Shown } from "./link.ts";
import type { Sitting } from "./sitting.ts";

/** Anyone can write a link, so only MathML's own tags and its attributes for layout are made. */
const mathsTag = /^m[a-z]+$/;
const mathsAttribute =
  /^(display|displaystyle|scriptlevel|mathvariant|stretchy|fence|separator|form|accent|accentunder|largeop|movablelimits|symmetric|linethickness|[lr]space|m(in|ax)size|width|height|depth|voffset|columnalign|notation)$/;

function drawn(shown: Shown): Node | string {
  if (!Array.isArray(shown)) return String(shown);
  const [tag, attributes, ...children] = shown;
  const made = document.createElementNS("http://www.w3.org/1998/Math/MathML", mathsTag.test(tag) ? tag : "mrow");
  for (const [name, value] of Object.entries(attributes)) if (mathsAttribute.test(name)) made.setAttribute(name, value);
  made.append(...children.map(drawn));
  return made;
}

function card({ text, context, picture, worth }: Quiz["questions"][number], index: number, sitting: Sitting): Node {
  // Browsers' spelling checkers may send text to a server.
  const box = element("textarea", { id: `answer-${index + 1}`, rows: "3", spellcheck: "false", autocomplete: "off" });
  box.value = sitting.work.tries[index]?.[0] ?? "";
  box.addEventListener("input", () => sitting.setTries(index, box.value ? [box.value] : []));
  const blanks = text.flatMap((part) => (typeof part === "string" && part.match(/_{3,}/g)) || []);
  return element(
    "section",
    { class: "homework-card" },
    element("h2", { class: "homework-note" }, `Question ${index + 1} · ${worth} ${worth === 1 ? "point" : "points"}`),
    context ? element("p", {}, ...context.map(drawn)) : "",
    picture?.src.startsWith("data:image/") ? element("img", { src: picture.src, alt: picture.alt }) : "",
    element("label", { for: box.id }, ...(text.length > 0 ? text : ["Your answer"]).map(drawn)),
    blanks.length > 1 ? element("p", { class: "homework-note" }, "Fill the blanks in order, with commas between.") : "",
    box,
  );
}

async function start(main: HTMLElement): Promise<void> {
  const embedded = document.querySelector("#embedded-quiz")?.textContent;
  const { title, questions }: Quiz = embedded ? JSON.parse(embedded) : await fromFragment(location.hash.slice(1));
  if (!(questions?.length <= 200)) throw new Error("This link is not a quiz. Ask your teacher for it again.");
  document.title = title;
  showHomework(main, { kind: "quiz", title: String(title), tags: questions.map(({ tag }) => tag) }, (sitting) =>
    questions.map((question, index) => card(question, index, sitting)),
  );
}

if (hasPassedCheck()) {
  const main = document.body.appendChild(element("main"));
  start(main).catch((error: Error) => showProblem(main, error.message));
  addEventListener("hashchange", () => location.reload());
}
