import type { JSX } from "preact";
import { Icon } from "../parts/icon.tsx";

const uses = [
  {
    path: "mark",
    title: "Mark a whole class",
    text: "Drop in a spreadsheet and mark about ten answers. gistmark learns from you and marks the rest.",
  },
  {
    path: "tutor",
    title: "Learn with the tutor",
    text: "It asks, gives hints and puts mistakes straight. Two lines put it in any web page.",
  },
  {
    path: "write",
    title: "Write your own lesson",
    text: "Type questions and model answers, and get one file that teaches without a network.",
  },
];

/** Tells a first visitor what the other pages are for. */
export function Onward(): JSX.Element {
  return (
    <ul class="link-cards onward" aria-label="What else it does">
      {uses.map(({ path, title, text }) => (
        <li key={path} class="card stack tight">
          <h2 class="row spread">
            <a href={`#/${path}`}>{title}</a>
            <Icon name="onward" />
          </h2>
          <p>{text}</p>
        </li>
      ))}
    </ul>
  );
}
