// Writes the hand-in that core/homework reads, and offers it as a file and as a code.

import { toBase32 } from "@exodus/bytes/base32.js";
import { element } from "gistmark/internal";
import { pack } from "./pack.ts";
import { now, type Sitting } from "./sitting.ts";

/** These are core's limits. */
export const longestName = 100;
const longestAnswer = 10_000;
const largestHandIn = 2 ** 20;

/** The student's name, and then the code. Throws if the teacher could not mark it. */
export async function handInText({ assignment: { kind, title, tags }, work }: Sitting): Promise<string> {
  const name = work.name.replace(/[\s\p{Cc}]+/gu, " ").trim();
  if (!/[\p{L}\p{N}]/u.test(name)) throw new Error("Type your name at the top first.");
  if ([...name].length > longestName) throw new Error(`Your name is over ${longestName} characters: shorten it.`);
  const tooLong = work.tries.findIndex(([first = ""]) => [...first].length > longestAnswer);
  if (tooLong >= 0) throw new Error(`Answer ${tooLong + 1} is over 10,000 characters: shorten it.`);
  const answers = tags.map((tag, index) => ({ tag, tries: work.tries[index] }));
  const handIn = { name, title, kind, started: work.started, finished: now(), answers };
  if (new Blob([JSON.stringify(handIn)]).size > largestHandIn) throw new Error("Your answers are over 1 MB in all.");
  // The name only labels the code. Wherever the line is pasted, it must not be taken for a formula, a tag or a code.
  const label = name.replace(/[^\p{L}\p{M}\p{N}]+/gu, " ").trim();
  return `${label}: GISTMARK-1-${toBase32(await pack(handIn), { padding: false })}-END`;
}

export function button(label: string, onClick: () => unknown, className = ""): HTMLButtonElement {
  const made = element("button", { type: "button", class: className }, label);
  made.addEventListener("click", onClick);
  return made;
}

/** A .txt file, since a phone's share sheet takes few other kinds. */
export function handInPanel(text: string, { assignment, work }: Sitting): HTMLElement {
  const words = (phrase: string): string =>
    [...(phrase.match(/[\p{L}\p{M}\p{N}]+/gu) ?? []).join(" ")].slice(0, 30).join("");
  const file = new File([text, "\n"], `${words(work.name)} - ${words(assignment.title)}.txt`, { type: "text/plain" });
  const code = element("textarea", { id: "hand-in-code", readonly: "", rows: "3" }, text);
  const status = element("p", { role: "status" });
  const say = (news: string) => (): void => status.replaceChildren(news);

  const save = (): void => {
    const link = element("a", { href: URL.createObjectURL(file), download: file.name });
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
    say(`Look for “${file.name}” in your downloads.`)();
  };
  const copy = async (): Promise<void> => {
    code.select();
    await navigator.clipboard.writeText(text);
  };
  const share = (): Promise<void> =>
    navigator.share({ files: [file] }).then(say("Shared."), say("It was not shared. Try again, or save the file."));
  const canShare = navigator.canShare?.({ files: [file] });
  const blank = work.tries.flatMap((tries, index) => (tries[0]?.trim() ? [] : index + 1));
  return element(
    "section",
    { class: "homework-card" },
    element("h2", { tabindex: "-1" }, "Now send it to your teacher"),
    blank.length > 0 ? element("p", { class: "homework-warning" }, `Not answered: question ${blank.join(", ")}.`) : "",
    element("p", {}, "Nothing has been sent yet. Send the file, or paste the code, in the way that your school uses."),
    element(
      "div",
      { class: "homework-row" },
      canShare ? button("Share the file", share, "primary") : "",
      button("Save the file", save, canShare ? "" : "primary"),
      button("Copy the code", () => copy().then(say("Copied."), say("The code is selected: copy it from the box."))),
    ),
    status,
    element("label", { for: code.id }, "Your code"),
    code,
  );
}
