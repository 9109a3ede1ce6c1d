// The script of a lesson that was downloaded for the classroom.

import { loadMarker } from "../marker/load.ts";
import { embedded } from "../offline/embedded.ts";
import type { Classroom } from "../offline/single-file.ts";
import { createTutor } from "../tutor/element.ts";

function element(tag: string, ...children: (Node | string)[]): HTMLElement {
  const made = document.createElement(tag);
  made.append(...children);
  return made;
}

const { lesson, licences }: Classroom = JSON.parse(embedded("classroom") ?? "");
const status = element("p", "Starting the tutor…");
status.role = "status";
document.body.append(
  element("main", element("h1", lesson.title), status),
  element(
    "footer",
    element("p", "Made with gistmark. It needs no network, and your answers stay on this device."),
    element("details", element("summary", "Licences"), element("pre", licences)),
  ),
);

loadMarker().then(
  ({ grader }) => status.replaceWith(createTutor(lesson, grader)),
  (error: Error) => {
    status.textContent = `The tutor could not start (${error.message}). Check that the whole file was copied, and that the browser is up to date.`;
  },
);
