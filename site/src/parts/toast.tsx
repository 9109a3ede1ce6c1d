import type { ComponentChildren, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";

/** Each is a new object, so that the same words can be said twice running. */
export interface Said {
  text: string;
}

const showingTime = 12_000;

/** Says what has just happened, at the foot of the window, for a while. */
export function Toast({ said, children }: { said: Said | undefined; children?: ComponentChildren }): JSX.Element {
  const [past, setPast] = useState<Said>();
  useEffect(() => {
    const timer = setTimeout(() => setPast(said), showingTime);
    return () => clearTimeout(timer);
  }, [said]);
  return (
    <div class="toast" role="status">
      {said && said !== past && (
        <p class="card row">
          {said.text}
          {children}
        </p>
      )}
    </div>
  );
}
