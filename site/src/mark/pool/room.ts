/** The parts of `navigator` that tell. Only Chromium gives the memory, in GB. */
export interface Device {
  hardwareConcurrency?: number;
  deviceMemory?: number;
  maxTouchPoints?: number;
}

/** A reader holds about 110 MB, and a page may use only a small part of a device's memory. */
const gigabytesForEach = 2;

/** Beyond this many, a class is marked before they have repaid their loading. */
const mostReaders = 5;

/** How many readers may work beside the marker. */
export function roomOn({ hardwareConcurrency = 1, deviceMemory, maxTouchPoints = 0 }: Device): number {
  // An iPad passes for a Mac in all but its touch screen. It may have 2 GB, and reloads a page that takes too much.
  const memory = deviceMemory ?? (maxTouchPoints > 0 ? 2 : 6);
  return Math.max(0, Math.min(hardwareConcurrency - 1, Math.floor(memory / gigabytesForEach), mostReaders));
}
