import { useState } from "preact/hooks";

export interface Task {
  busy: boolean;
  problem: string;
  /** Runs something that may take a while or fail. */
  run(work: () => unknown): Promise<void>;
}

export function useTask(): Task {
  const [running, setRunning] = useState(0);
  const [problem, setProblem] = useState("");
  async function run(work: () => unknown): Promise<void> {
    setRunning((count) => count + 1);
    setProblem("");
    try {
      await work();
    } catch (error) {
      setProblem((error as Error).message);
    } finally {
      setRunning((count) => count - 1);
    }
  }
  return { busy: running > 0, problem, run };
}

export type Attempt<Value> = { value: Value; problem?: undefined } | { value?: undefined; problem: string };

/** Turns a call that may refuse its input into something to render. */
export function attempt<Value>(call: () => Value): Attempt<Value> {
  try {
    return { value: call() };
  } catch (error) {
    return { problem: (error as Error).message };
  }
}
