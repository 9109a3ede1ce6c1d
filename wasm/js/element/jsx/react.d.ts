// The entry `gistmark/jsx/react`: types for <gistmark-tutor> in React's JSX.

import type { GistmarkTutor } from "gistmark/element";
import type { DetailedHTMLProps, HTMLAttributes } from "react";
import type { TutorAttributes } from "./attributes.js";

declare module "react" {
  namespace JSX {
    interface IntrinsicElements {
      "gistmark-tutor": DetailedHTMLProps<HTMLAttributes<GistmarkTutor>, GistmarkTutor> & TutorAttributes;
    }
  }
}
