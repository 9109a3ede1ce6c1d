// The entry `gistmark/jsx`: types for <gistmark-tutor> in React's and Preact's JSX. A library that is absent is passed over.

import type { GistmarkTutor } from "gistmark/element";

/** The element's attributes, and the properties that React 19 and Preact set on it. */
export interface TutorAttributes
  extends Partial<
    Pick<GistmarkTutor, "src" | "endpoint" | "wasm" | "model" | "lesson" | "grader" | "state" | "actor">
  > {
  "lesson-id"?: string;
  "ongistmark-verdict"?(event: GlobalEventHandlersEventMap["gistmark-verdict"]): void;
  "ongistmark-done"?(event: GlobalEventHandlersEventMap["gistmark-done"]): void;
  "ongistmark-xapi"?(event: GlobalEventHandlersEventMap["gistmark-xapi"]): void;
  "ongistmark-error"?(event: GlobalEventHandlersEventMap["gistmark-error"]): void;
}

declare module "react" {
  namespace JSX {
    interface IntrinsicElements {
      "gistmark-tutor": DetailedHTMLProps<HTMLAttributes<GistmarkTutor>, GistmarkTutor> & TutorAttributes;
    }
  }
}

declare module "preact/jsx-runtime" {
  namespace JSX {
    interface IntrinsicElements {
      "gistmark-tutor": import("preact").HTMLAttributes<GistmarkTutor> & TutorAttributes;
    }
  }
}
