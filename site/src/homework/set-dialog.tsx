import type { Lesson } from "gistmark/internal";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { isSingleFile } from "../offline/embedded.ts";
import { type Attempt, attempt } from "../parts/attempt.ts";
import { Code } from "../parts/code.tsx";
import { Dialog } from "../parts/dialog.tsx";
import { Choice, TextField } from "../parts/fields.tsx";
import { Icon } from "../parts/icon.tsx";
import { Notice, Problem } from "../parts/notice.tsx";
import { useTask } from "../parts/task.ts";
import { downloadForLMS } from "../scorm/download.ts";
import { keepAsSet } from "./lessons-set.ts";
import { longestLink } from "./link.ts";
import { type Prepared, prepare } from "./prepare.ts";
import { longestForCode, QrCode } from "./qr-code.tsx";
import "./set-dialog.css";

const ways = { quiz: "Quiz", practice: "Practice", lms: "In an LMS" };
type Way = keyof typeof ways;

const leads: Record<Way, string> = {
  quiz: "The questions only. Your model answers stay on this device, so it can count.",
  practice:
    "The tutor, with hints. Students get the model answers too, and download the marker. Their first tries come back to you.",
  lms: "A SCORM 1.2 zip for Moodle, Canvas or Blackboard. The tutor reports the score and each answer there. It holds the model answers, so it is for practice.",
};

/** Gives a sound lesson out as a link, a file or a SCORM package. */
export function SetDialog({ lesson, onClose }: { lesson: Lesson; onClose(): void }): JSX.Element {
  const [way, setWay] = useState<Way>("quiz");
  const [ready, setReady] = useState<Attempt<Prepared> & { way: Way }>();
  const [isKept, setKept] = useState(true);
  const task = useTask();
  useEffect(() => void keepAsSet(lesson).then(setKept), [lesson]);
  useEffect(() => {
    if (way === "lms") return;
    let isWanted = true;
    prepare(lesson, way).then(
      (value) => isWanted && setReady({ way, value }),
      ({ message }: Error) => isWanted && setReady({ way, problem: message }),
    );
    return () => {
      isWanted = false;
    };
  }, [lesson, way]);

  const { value: prepared, problem } = ready?.way === way ? ready : { value: undefined, problem: undefined };
  const save = way === "lms" ? () => downloadForLMS(lesson) : prepared?.download;
  const action = (
    <button type="button" disabled={!save} aria-busy={task.busy} onClick={() => task.busy || (save && task.run(save))}>
      <Icon name="download" /> {way === "lms" ? "Download the SCORM zip" : "Download as a file"}
    </button>
  );
  return (
    <Dialog title="Set as homework" actions={action} onClose={onClose}>
      <Choice<Way> label="Kind" name="way" options={ways} value={way} onChange={(chosen) => setWay(chosen)} />
      <p>{leads[way]}</p>
      <Problem>{problem ?? task.problem}</Problem>
      {prepared && <Link address={prepared.address} />}
      {prepared && (
        <p class="quiet">
          Students finish with “Hand in”, and send you a small file or a code. Drop those on Mark a class
          {isKept ? " in this browser, or elsewhere" : ""} with this lesson’s saved file.
        </p>
      )}
    </Dialog>
  );
}

const siteKey = "gistmark-site-address";

/** The site's folder. The single file has none, so its user names a hosted copy. */
function siteFolder(typed: string): URL | undefined {
  const address = isSingleFile ? typed.trim().replace(/^(?!https?:\/\/)(?=.)/, "https://") : location.href;
  const site = attempt(() => new URL(address)).value;
  if (site && !/(\/|\.html?)$/.test(site.pathname)) site.pathname += "/";
  return site && new URL(".", site);
}

function Link({ address }: { address: string }): JSX.Element {
  const [typed, setTyped] = useState(() => attempt(() => localStorage.getItem(siteKey)).value ?? "");
  function type(text: string): void {
    setTyped(text);
    attempt(() => localStorage.setItem(siteKey, text));
  }
  const site = siteFolder(typed);
  const link = `${site?.href ?? ""}${address}`;
  if (link.length > longestLink) {
    return (
      <Notice tone="warn">
        This lesson is too long for a link. Download it as a file, or split it: iPhones and iPads do not run such files.
        Pictures take the most room.
      </Notice>
    );
  }
  return (
    <>
      {isSingleFile && (
        <TextField
          oneLine
          label="The address of your school’s gistmark site"
          name="site"
          note="A link needs one. Without it, download the homework as a file, which iPhones and iPads do not run."
          value={typed}
          onChange={type}
        />
      )}
      {site && (
        <div class="homework-link">
          <Code title="Link" text={link} />
          {link.length <= longestForCode ? (
            <QrCode text={link} />
          ) : (
            <Notice tone="info">It is too long for a QR code. Send the link, or download it as a file.</Notice>
          )}
        </div>
      )}
      {site && /^(localhost|127\.|\[::1\])/.test(site.hostname) && (
        <Notice tone="warn">This link works only on this computer. Publish the site, or download the file.</Notice>
      )}
    </>
  );
}
