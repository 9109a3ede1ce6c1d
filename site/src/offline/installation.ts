import { useEffect, useState } from "preact/hooks";
import { embedded } from "./embedded.ts";

export interface Installation {
  /** The site will open without a network. */
  stored: boolean;
  /** Reloads the page into a newer version, when one is ready. */
  update?(): void;
}

/** Stores the hosted site, once `when` holds, and watches for new versions. */
export function useInstallation(when: boolean): Installation {
  const [isSingleFile] = useState(() => embedded("wasm") !== undefined);
  const [installation, setInstallation] = useState<Installation>({ stored: isSingleFile });
  useEffect(() => {
    // Without a service worker (plain HTTP, some private windows) the site still works online.
    if (when && !isSingleFile && import.meta.env.PROD) install(setInstallation).catch(() => {});
  }, [when]);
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
