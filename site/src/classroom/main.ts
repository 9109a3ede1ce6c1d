// The script of a lesson that was downloaded for the classroom.

import { BackgroundMarker } from "../../../wasm/js/background/marker.ts";
import { scriptURL, startWorker } from "../../../wasm/js/background/start-worker.ts";
import type { TutorCalls } from "../../../wasm/js/calls/tutor.ts";
import { workerScript } from "../../../wasm/js/element/worker-script.js";
import { embeddedClassroom, unpackMarker } from "../offline/embedded.ts";
import { createTutor } from "../tutor/element.ts";

function element(tag: string, ...children: (Node | string)[]): HTMLElement {
  const made = document.createElement(tag);
  made.append(...children);
  return made;
}

const marker = new BackgroundMarker<TutorCalls>({
  worker: () =>
    startWorker([() => new Worker(scriptURL(workerScript))], "save the file, and open it in an up-to-date browser"),
  files: unpackMarker,
});
const { lesson, licences } = embeddedClassroom();
document.body.append(
  element("main", element("h1", lesson.title), createTutor(lesson, marker)),
  element(
    "footer",
    element("p", "Made with gistmark. It needs no network, and your answers stay on this device."),
    element("details", element("summary", "Licences"), element("pre", licences)),
  ),
);
