// The script of a lesson that was downloaded for the classroom.

import { BackgroundMarker, element, scriptURL, startWorker, type TutorCalls, workerScript } from "gistmark/internal";
import { showPractice } from "../homework/practice.ts";
import { embeddedClassroom, unpackMarker } from "../offline/embedded.ts";
import { reportToLMS } from "../scorm/runtime.ts";
import { hasPassedCheck } from "../shell/browser-check.ts";
import { createTutor } from "../tutor/element.ts";

const marker = new BackgroundMarker<TutorCalls>({
  worker: () =>
    startWorker([() => new Worker(scriptURL(workerScript))], "save the file, and open it in an up-to-date browser"),
  files: unpackMarker,
});

function start(): void {
  const { lesson, licences, tags, scorm } = embeddedClassroom();
  const main = element("main");
  const promise = scorm
    ? "Your answers go to your course."
    : "It needs no network, and your answers stay on this device.";
  document.body.append(
    main,
    element(
      "footer",
      {},
      element("p", {}, `Made with gistmark. ${promise}`),
      element("details", {}, element("summary", {}, "Licences"), element("pre", {}, licences)),
    ),
  );

  if (!lesson) {
    main.append("This is the player for gistmark scorm. It has no lesson of its own.");
  } else if (tags) {
    showPractice(main, { lesson, tags }, marker);
  } else {
    const tutor = createTutor(lesson, marker);
    const warning = element("p", { role: "alert", class: "homework-warning", hidden: "" });
    const warn = (news: string): unknown => Object.assign(warning, { textContent: news, hidden: !news });
    main.append(element("h1", {}, lesson.title), warning);
    if (scorm) reportToLMS(tutor, lesson, warn).finally(() => main.append(tutor));
    else main.append(tutor);
  }
}

if (hasPassedCheck()) start();
