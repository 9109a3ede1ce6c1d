import type { Status } from "gistmark/internal";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { Notice } from "../parts/notice.tsx";
import { background } from "./marker.ts";

/** Starts the marker, or starts it again. A failure shows in its status. */
export function startMarker(): void {
  background.start().catch(() => {});
}

/** Renders again whenever what `read` takes from the marker's status changes. */
export function useMarkerStatus<Value>(read: (status: Status) => Value): Value {
  const [value, setValue] = useState(() => read(background.status));
  useLayoutEffect(() => {
    setValue(read(background.status));
    return background.watch((status) => setValue(read(status)));
  }, []);
  return value;
}

/** Shows its children once the marker runs, and until then its progress or why it failed. */
export function WhenLoaded({ children }: { children?: ComponentChildren }): JSX.Element {
  const status = useMarkerStatus((whole) => whole);
  if (status.is === "ready") return <>{children}</>;
  if (status.is === "failed") {
    return (
      <Notice tone="bad">
        <div class="row spread">
          <p>
            The marker could not be loaded ({status.reason}). Check the connection, and that the browser is up to date.
          </p>
          <button type="button" onClick={startMarker}>
            Try again
          </button>
        </div>
      </Notice>
    );
  }
  return (
    <div class="loading">
      <strong role="status">Loading the marker…</strong>
      <progress aria-label="Loading the marker" value={status.share} />
      <p class="quiet">Once it is here, it works without a network.</p>
    </div>
  );
}
