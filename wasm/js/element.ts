// The entry `gistmark/element`. Importing it defines <gistmark-tutor>; where there is no DOM it does nothing.

import { GistmarkTutor } from "./element/tutor.ts";

export type { TutorEvents } from "./element/tutor.ts";
export { GistmarkTutor };

declare global {
  interface HTMLElementTagNameMap {
    "gistmark-tutor": GistmarkTutor;
  }
}

if (globalThis.customElements && !customElements.get("gistmark-tutor")) {
  customElements.define("gistmark-tutor", GistmarkTutor);
}
