import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { WhenLoaded } from "../marker/status.tsx";
import { Problem } from "../parts/notice.tsx";
import { PageHead } from "../parts/page-head.tsx";
import { Session } from "./session.ts";
import { OpenStep } from "./steps/open.tsx";
import { WorkStorage } from "./storage.ts";
import type { Work } from "./work.ts";
import { Workspace } from "./workspace.tsx";
import "./styles/workspace.css";
import "./styles/setup.css";
import "./styles/marking.css";
import "./styles/results.css";
import "./styles/gradebook.css";

/** What outlives the page, so that work which the browser will not store survives a visit to another. */
interface Desk {
  storage: WorkStorage;
  session?: Session;
  /** Why the stored work could not be opened. */
  problem?: string;
}

let opening: Promise<Desk> | undefined;

async function openDesk(): Promise<Desk> {
  const desk: Desk = { storage: new WorkStorage() };
  try {
    const work = await desk.storage.load();
    desk.session = work && (await Session.open(work, desk.storage));
  } catch (error) {
    desk.problem = `This browser holds work that cannot be opened, and another file will replace it. ${(error as Error).message}`;
  }
  addEventListener("beforeunload", (event) => desk.session?.storageProblem && event.preventDefault());
  return desk;
}

export function MarkPage(): JSX.Element {
  return (
    <>
      <PageHead
        title="Mark a class"
        lead="You mark about ten answers to a question, and gistmark learns from them to mark the rest."
      />
      <WhenLoaded>
        <Marking />
      </WhenLoaded>
    </>
  );
}

function Marking(): JSX.Element | null {
  const [shown, setShown] = useState<{ desk: Desk }>();
  useEffect(() => {
    opening ??= openDesk();
    opening.then((desk) => {
      desk.session?.remarking.retry(); // the marker may have stopped and been started again
      setShown({ desk });
    });
  }, []);

  if (!shown) return null;
  const { desk } = shown;
  function show(session: Session | undefined): void {
    Object.assign(desk, { session, problem: undefined });
    setShown({ desk });
  }
  async function begin(work: Work): Promise<void> {
    const session = await Session.open(work, desk.storage);
    await session.save();
    show(session);
  }
  if (desk.session) return <Workspace session={desk.session} onErased={() => show(undefined)} />;
  return (
    <div class="stack">
      <Problem>{desk.problem}</Problem>
      <OpenStep onWork={begin} />
    </div>
  );
}
