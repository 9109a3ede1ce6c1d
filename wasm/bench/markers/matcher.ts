import { start as startGistmark } from "./gistmark.ts";
import type { Marker } from "./marker.ts";

export const start = (): Promise<Marker> => startGistmark(false);
