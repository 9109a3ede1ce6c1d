import { useEffect, useRef, useState } from "preact/hooks";
import { useMarkerStatus } from "../marker/status.tsx";
import { isSingleFile } from "./embedded.ts";
import { handOverMarker } from "./hosted.ts";

export interface Installation {
  /** The site will open without a network. */
  stored: boolean;
  /** Reloads the page into a newer version, when one is ready. */
  update?(): void;
}

/** Stores the hosted site, and watches for new versions. */
export function useInstallation(): Installation {
  const [installation, setInstallation] = useState<Installation>({ stored: isSingleFile });
  const marker = useMarkerStatus(({ is }) => is);
  const isInstalling = useRef(false);
  useEffect(() => {
    if (isSingleFile || !import.meta.env.PROD) return;
    // The marker goes first, so that it is downloaded once. If a stored version's marker fails, an update may mend it.
    const isDue = marker === "ready" || (marker === "failed" && navigator.serviceWorker?.controller);
    if (!isDue || isInstalling.current) return;
    isInstalling.current = true;
    const handedOver = marker === "ready" ? handOverMarker().catch(() => {}) : Promise.resolve();
    // Without a service worker (plain HTTP, some private windows) the site still works online.
    handedOver.then(() => install(setInstallation)).catch(() => {});
  }, [marker]);
  return installation;
}

async function install(report: (installation: Installation) => void): Promise<void> {
  const workers = navigator.serviceWorker;
  const script = new URL("service-worker.js", location.href).href;
  // Registering again would wait behind any update that is under way.
  const registration = await (workers.controller?.scriptURL === script ? workers.ready : workers.register(script));
  let inCharge = registration.active;
  let isSuperseded = false;
  let isWanted = false;

  function update(): void {
    isWanted = true;
    if (registration.waiting) registration.waiting.postMessage("take over");
    else location.reload();
  }

  function review(): void {
    const { active, waiting, installing } = registration;
    for (const worker of [active, waiting, installing]) worker?.addEventListener("statechange", review);
    // Another tab may have let the new version in. This one is never reloaded unasked: it may hold work.
    inCharge ??= active;
    isSuperseded ||= active !== inCharge;
    if (isSuperseded && isWanted && !waiting) location.reload();
    const isNewerReady = isSuperseded || (active && waiting);
    report({ stored: active?.state === "activated", update: isNewerReady ? update : undefined });
  }

  registration.addEventListener("updatefound", review);
  review();
  // An installed app may stay open for weeks.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden && navigator.onLine) registration.update().catch(() => {});
  });
}
