// Draws LaTeX as MathML. The package ships this as a file of its own, which is fetched when a text first has maths.

import temml from "temml";

/** Leaves the holder as it is if the LaTeX has a mistake. */
export function typeset(latex: string, holder: HTMLElement, displayMode: boolean): void {
  const drawn = document.createElement("span");
  try {
    temml.render(latex, drawn, { displayMode, throwOnError: true, trust: false, maxSize: [20, 200], maxExpand: 500 });
  } catch {
    return;
  }
  // \ref and \label need no trust.
  for (const link of drawn.querySelectorAll("a")) link.remove();
  for (const named of drawn.querySelectorAll("[id]")) named.removeAttribute("id");
  holder.replaceChildren(...drawn.childNodes);
}
