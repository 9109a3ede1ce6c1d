import type { GistmarkTutor } from "gistmark/element";

/** The element's attributes, and the properties that React 19 and Preact set on it. */
export interface TutorAttributes
  extends Partial<
    Pick<GistmarkTutor, "src" | "endpoint" | "wasm" | "model" | "remember" | "lesson" | "grader" | "state" | "actor">
  > {
  "lesson-id"?: string;
  "ongistmark-verdict"?(event: GlobalEventHandlersEventMap["gistmark-verdict"]): void;
  "ongistmark-done"?(event: GlobalEventHandlersEventMap["gistmark-done"]): void;
  "ongistmark-xapi"?(event: GlobalEventHandlersEventMap["gistmark-xapi"]): void;
  "ongistmark-error"?(event: GlobalEventHandlersEventMap["gistmark-error"]): void;
}
