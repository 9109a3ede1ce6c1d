/** The path of a browser's program, if it is installed. */
export function findBrowser(name: "chromium" | "firefox" | "webkit" | "xvfb"): string | undefined;
