// The entry `gistmark/element`. Importing it defines <gistmark-tutor>; where there is no DOM it does nothing.

import { ownMarker } from "./element/own-marker.ts";
import type { TutorMarker } from "./element/source.ts";
import { TutorElement } from "./element/tutor.ts";

export type { TutorEvents } from "./element/tutor.ts";
export type { XapiActor, XapiStatement } from "./element/xapi.ts";

/** `<gistmark-tutor>` leads a student through a lesson. See docs/tutor.md. */
export class GistmarkTutor extends TutorElement {
  protected override marker(): TutorMarker {
    return ownMarker(this.wasm, this.model);
  }
}

declare global {
  interface HTMLElementTagNameMap {
    "gistmark-tutor": GistmarkTutor;
  }
}

if (globalThis.customElements && !customElements.get("gistmark-tutor")) {
  customElements.define("gistmark-tutor", GistmarkTutor);
}
