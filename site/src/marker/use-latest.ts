import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Attempt } from "../parts/attempt.ts";
import { useMarkerStatus } from "./status.tsx";

/** What the marker said, and of which input. While it is `outdated`, the marker is at work on a newer one. */
export type Reply<Input, Value> = Attempt<Value> & { input: Input; outdated: boolean };

/**
 * Asks the marker about an input whenever its identity changes, and gives nothing until the first reply. One question
 * is with the marker at a time, so typing queues no work, and a reply that a newer input has overtaken is dropped.
 */
export function useLatest<Input, Value>(
  input: Input,
  ask: (input: Input) => Promise<Value>,
): Reply<Input, Value> | undefined {
  const isReady = useMarkerStatus(({ is }) => is === "ready");
  const [reply, setReply] = useState<Attempt<Value> & { input: Input }>();
  const turn = useRef(Promise.resolve());
  useLayoutEffect(() => {
    let isWanted = isReady;
    turn.current = turn.current.then(async () => {
      if (!isWanted) return;
      const said = await ask(input).then(
        (value) => ({ value }),
        (error: Error) => ({ problem: error.message }),
      );
      if (isWanted) setReply({ ...said, input });
    });
    return () => {
      isWanted = false;
    };
  }, [input, isReady]);
  return reply && { ...reply, outdated: reply.input !== input };
}
