// build.sh writes worker-script.js.

/** The bundle of worker.ts, as a classic script. */
export const workerScript: string;
