import { type ComponentChildren, createContext, type JSX } from "preact";
import { useContext, useEffect, useState } from "preact/hooks";
import { Notice } from "../parts/notice.tsx";
import { loadMarker, type Marker } from "./load.ts";

interface Loading {
  marker?: Marker;
  /** How much has arrived, from 0 to 1. */
  share?: number;
  failure?: { reason: string; retry(): void };
}

export const MarkerContext = createContext<Loading>({});

/** Starts loading the marker, for the root to provide as MarkerContext. */
export function useMarkerLoading(): Loading {
  const [loading, setLoading] = useState<Loading>({});
  function start(): void {
    setLoading({});
    loadMarker(({ loaded, total }) => setLoading({ share: loaded / total })).then(
      (marker) => setLoading({ marker }),
      (error: Error) => setLoading({ failure: { reason: error.message, retry: start } }),
    );
  }
  useEffect(start, []);
  return loading;
}

/** The running marker, for a component inside WhenLoaded. */
export function useMarker(): Marker {
  const { marker } = useContext(MarkerContext);
  if (!marker) throw new Error("useMarker is for components inside WhenLoaded");
  return marker;
}

/** Shows its children once the marker runs, and until then its progress or why it failed. */
export function WhenLoaded({ children }: { children: ComponentChildren }): JSX.Element {
  const { marker, share = 0, failure } = useContext(MarkerContext);
  if (marker) return <>{children}</>;
  if (failure) {
    return (
      <Notice tone="bad">
        <div class="row spread">
          <p>
            The marker could not be loaded ({failure.reason}). Check the connection, and that the browser is up to date.
          </p>
          <button type="button" onClick={failure.retry}>
            Try again
          </button>
        </div>
      </Notice>
    );
  }
  return (
    <div class="loading">
      <strong role="status">Loading the marker…</strong>
      <progress aria-label="Loading the marker" value={share} />
      <p class="quiet">Once it is here, it works without a network.</p>
    </div>
  );
}
