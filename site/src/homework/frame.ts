// What a quiz and practice share: the name above the work, and "Hand in" below it.

import { element } from "gistmark/internal";
import { button, handInPanel, handInText, longestName } from "./hand-in.ts";
import { type Assignment, Sitting } from "./sitting.ts";

type Work = (sitting: Sitting) => Node[];

/** Returns what stops it following other tabs. */
export function showHomework(holder: HTMLElement, assignment: Assignment, work: Work): () => void {
  let sitting: Sitting;
  function draw(): void {
    sitting = new Sitting(assignment);
    holder.replaceChildren(frame(sitting, work, draw));
  }
  // A tab that fell behind would write its older answers over the newer.
  const follow = ({ key }: StorageEvent): unknown => key === sitting.key && draw();
  draw();
  addEventListener("storage", follow);
  return () => removeEventListener("storage", follow);
}

export function showProblem(holder: HTMLElement, message: string): void {
  const problem = element("p", { role: "alert", class: "homework-warning" }, message);
  holder.replaceChildren(element("div", { class: "homework" }, element("h1", {}, "Homework"), problem));
}

function frame(sitting: Sitting, work: Work, redraw: () => void): HTMLElement {
  const name = element("input", { id: "student", maxlength: `${longestName}`, autocomplete: "name" });
  name.value = sitting.work.name;
  name.addEventListener("input", () => sitting.change({ name: name.value }));
  const keeping = element("p", { class: "homework-note" }, "You can stop, and come back on this device.");
  const outcome = element("div", { "aria-live": "polite" });
  sitting.onChange = (isStored) => {
    outcome.replaceChildren(); // its code is out of date
    if (isStored) return;
    keeping.className = "homework-warning";
    keeping.textContent = "This browser will not keep your answers. Hand in before you close the page.";
  };

  async function handIn(): Promise<void> {
    try {
      outcome.replaceChildren(handInPanel(await handInText(sitting), sitting));
      outcome.querySelector("h2")?.focus();
      outcome.scrollIntoView({ block: "nearest" });
    } catch (error) {
      outcome.replaceChildren(element("p", { class: "homework-warning" }, (error as Error).message));
      if (!name.value.trim()) name.focus();
    }
  }
  function startAfresh(): void {
    if (!confirm("Erase the name and the answers on this device?")) return;
    sitting.erase();
    redraw();
  }
  return element(
    "div",
    { class: "homework" },
    element("h1", {}, sitting.assignment.title),
    element("div", { class: "homework-card" }, element("label", { for: name.id }, "Your full name"), name, keeping),
    ...work(sitting),
    element(
      "div",
      { class: "homework-row" },
      button("Hand in", handIn, "primary"),
      button("Not you? Start afresh", startAfresh),
    ),
    outcome,
  );
}
