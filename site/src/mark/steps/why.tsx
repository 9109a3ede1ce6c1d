import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Question } from "../../../../wasm/js/calls/sheet.ts";
import type { Item, Result } from "../../../../wasm/js/types.ts";
import { Reasons } from "../../explain/reasons.tsx";
import { ResultSummary } from "../../explain/summary.tsx";
import { Dialog } from "../../parts/dialog.tsx";
import { Problem } from "../../parts/notice.tsx";
import { useTask } from "../../parts/task.ts";
import type { Session } from "../session.ts";

interface Props {
  session: Session;
  question: Question;
  answer: string;
  onClose(): void;
}

/** One answer's score, feedback and evidence. */
export function Why({ session, question, answer, onClose }: Props): JSX.Element {
  const task = useTask();
  const [found, setFound] = useState<{ item: Item; result: Result }>();
  useEffect(() => void task.run(async () => setFound(await session.explain(question, answer))), []);
  return (
    <Dialog title="The mark and why" onClose={onClose}>
      <div class="stack">
        <Problem>{task.problem}</Problem>
        {found && <ResultSummary result={found.result} />}
        {found && <Reasons item={found.item} answer={answer} evidence={found.result.evidence} />}
      </div>
    </Dialog>
  );
}
