/** The index of an item, or the lesson's own settings. */
export type Place = number | "settings";
