// The entry `gistmark/jsx/preact`: types for <gistmark-tutor> in Preact's JSX.

import type { GistmarkTutor } from "gistmark/element";
import type { HTMLAttributes } from "preact";
import type { TutorAttributes } from "./attributes.js";

declare module "preact/jsx-runtime" {
  namespace JSX {
    interface IntrinsicElements {
      "gistmark-tutor": HTMLAttributes<GistmarkTutor> & TutorAttributes;
    }
  }
}
