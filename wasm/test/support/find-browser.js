// Finds an installed browser. Run as a script with a browser's name, it fails if there is none.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

const commands = {
  chromium: ["chromium", "chromium-browser", "google-chrome", "Chromium", "Google Chrome"],
  firefox: ["firefox-esr", "firefox"],
  webkit: ["WebKitWebDriver"],
  xvfb: ["Xvfb"], // the screen on which WebKitGTK draws
};
const macFolders = ["Chromium", "Google Chrome", "Firefox"].map((app) => `/Applications/${app}.app/Contents/MacOS`);

/**
 * @param {keyof typeof commands} name
 * @returns {string | undefined} the path in GISTMARK_CHROMIUM or the like, or else the first on PATH
 */
export function findBrowser(name) {
  const folders = [...(process.env.PATH ?? "").split(delimiter), ...macFolders];
  const paths = commands[name].flatMap((command) => folders.map((folder) => join(folder, command)));
  return process.env[`GISTMARK_${name.toUpperCase()}`] || paths.find((path) => existsSync(path));
}

if (process.argv[1]?.endsWith("find-browser.js") && !findBrowser(process.argv[2])) process.exit(1);
