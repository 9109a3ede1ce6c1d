import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";

let asked: Promise<boolean> | undefined;

/** Asks the browser for storage that it will not clear by itself, and says so unless it agrees. */
export function LastingStorage({ remedy }: { remedy: string }): JSX.Element | null {
  const [isLasting, setLasting] = useState(false);
  useEffect(() => {
    asked ??= navigator.storage?.persist?.().catch(() => false);
    asked?.then(setLasting);
  }, []);
  if (isLasting) return null;
  return (
    <p class="quiet lasting">
      This browser may clear what it keeps for this site: Safari does after seven days without a visit. {remedy}
    </p>
  );
}
