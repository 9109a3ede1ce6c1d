import type { JSX } from "preact";

const ring = "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18z";

/** Strokes on a grid of 24. */
const paths = {
  tick: "M5 12.5l5 5L19 7",
  cross: "M6 6l12 12M18 6L6 18",
  half: `${ring}M11 3.5v17M9 4v16M7 5v14M5 7.5v9`,
  unequal: "M5 9h14M5 15h14M16 4L8 20",
  dash: "M6 12h12",
  plus: "M12 5v14M5 12h14",
  question: `${ring}M9.5 9.5a2.5 2.5 0 1 1 3.5 2.3c-.7.4-1 .9-1 1.4M12 16.7v.1`,
  info: `${ring}M12 11v5.5M12 7.5v.1`,
  warning: "M12 4L2.5 20h19zM12 10v4.5M12 17.2v.1",
  lock: "M5 11h14v9H5zM8 11V8a4 4 0 0 1 8 0v3",
  link: "M9 15l6-6M11 6.5l1.5-1.5a4.5 4.5 0 0 1 6.5 6.5L17.5 13M13 17.5L11.5 19A4.5 4.5 0 0 1 5 12.5L6.5 11",
  download: "M12 4v11M7 10.5l5 5 5-5M5 20h14",
  folder: "M3 6h6l2 2.5h10V19H3z",
  pencil: "M4 20l1-5L16 4l4 4L9 19z",
  bin: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
  up: "M12 19V5M6 11l6-6 6 6",
  down: "M12 5v14M6 13l6 6 6-6",
  back: "M19 12H5M11 6l-6 6 6 6",
  onward: "M5 12h14M13 6l6 6-6 6",
  again: "M4 4v5h5M4.5 9A8 8 0 1 1 4 13",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  code: "M8 7l-5 5 5 5M16 7l5 5-5 5",
  play: "M7 5l12 7-12 7z",
};
export type IconName = keyof typeof paths;

/** A decoration: the words beside it carry the meaning. */
export function Icon({ name }: { name: IconName }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={paths[name]} />
    </svg>
  );
}
