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
