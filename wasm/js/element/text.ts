import { element } from "./dom.ts";

/** Single dollars hug their maths, and no letter or digit follows them, so "$5 and $10" is money. */
const maths =
  /(\\\((?:(?!\\\().)+?\\\)|\\\[(?:(?!\\\[).)+?\\\]|\$\$[^$]+\$\$|\$[^\s$](?:[^$\n]*[^\s$\\])?\$(?![\p{L}\p{N}]))/su;

/** An author's text. Its LaTeX stays as typed until it is drawn, and for good if it cannot be. */
export function authorsText(text: string): (string | HTMLElement)[] {
  return text.split(maths).map((part, index) => (index % 2 === 0 ? part : formula(part)));
}

function formula(source: string): HTMLElement {
  const isDisplayed = /^(\$\$|\\\[)/.test(source);
  const mark = isDisplayed || source.startsWith("\\") ? 2 : 1;
  const holder = element("span", { class: isDisplayed ? "maths displayed" : "maths" }, source);
  import("./maths.ts").then(
    ({ typeset }) => {
      typeset(source.slice(mark, -mark), holder, isDisplayed);
      holder.dispatchEvent(new Event("load"));
    },
    () => {},
  );
  return holder;
}
