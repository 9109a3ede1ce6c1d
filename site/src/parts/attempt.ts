export type Attempt<Value> = { value: Value; problem?: undefined } | { value?: undefined; problem: string };

/** Turns a call that may refuse its input into something to render. */
export function attempt<Value>(call: () => Value): Attempt<Value> {
  try {
    return { value: call() };
  } catch (error) {
    return { problem: (error as Error).message };
  }
}
