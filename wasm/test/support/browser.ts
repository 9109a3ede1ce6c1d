// Real browsers for tests, through Puppeteer.

import puppeteer, { type Browser, type Page } from "puppeteer-core";
import { findBrowser } from "./find-browser.js";

const patience = 120_000;

/** Starts a headless browser with an empty profile. The caller closes it. */
export function launch(name: "chromium" | "firefox" = "chromium"): Promise<Browser> {
  const executablePath = findBrowser(name);
  if (!executablePath) throw new Error(`${name} is not installed: ./build.sh test installs it or says how`);
  const options = { executablePath, timeout: patience, protocolTimeout: 2 * patience };
  if (name === "firefox") {
    // Puppeteer lifts the policy for file: pages, which would let a test pass that fails for users.
    const extraPrefsFirefox = { "security.fileuri.strict_origin_policy": true };
    return puppeteer.launch({ ...options, browser: "firefox", extraPrefsFirefox });
  }
  const args = ["--disable-gpu", "--disable-quic", "--disable-component-update"];
  // Even headless, Chromium renders the pop-ups of its address bar for each window, at over a second of CPU.
  args.push("--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup");
  if (process.getuid?.() === 0) args.push("--no-sandbox"); // Chromium has no sandbox for root
  return puppeteer.launch({ ...options, args });
}

export interface WatchedPage {
  page: Page;
  /** Uncaught errors and console errors, so far. */
  errors: string[];
  /** The URL of every request, so far. */
  requests: string[];
}

/** Opens a URL in a new tab, and records what goes wrong and what is fetched. */
export async function open(browser: Pick<Browser, "newPage">, url: string): Promise<WatchedPage> {
  const watched: WatchedPage = { page: await browser.newPage(), errors: [], requests: [] };
  watched.page.setDefaultTimeout(patience);
  watched.page.on("pageerror", (error) => watched.errors.push(String(error)));
  watched.page.on("console", (message) => {
    const isMissingIcon = message.location().url?.endsWith("/favicon.ico");
    if (message.type() === "error" && !isMissingIcon) watched.errors.push(message.text());
  });
  watched.page.on("request", (request) => watched.requests.push(request.url()));
  await watched.page.goto(url);
  return watched;
}
