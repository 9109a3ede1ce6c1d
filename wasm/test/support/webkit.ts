// WebKitGTK for tests, through Selenium's WebDriver client. It has no headless mode, so each gets a virtual screen.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { By, WebDriver, type WebElement } from "selenium-webdriver";
import { Executor, HttpClient } from "selenium-webdriver/http/index.js";
import { findFreePort } from "selenium-webdriver/net/portprober.js";
import { DriverService } from "selenium-webdriver/remote/index.js";
import { describe, expect } from "vitest";
import { findBrowser } from "./find-browser.js";

const [driverPath, screenPath] = [findBrowser("webkit"), findBrowser("xvfb")];
const patience = 240_000;

/** `describe`, skipped on a system without WebKitGTK. ./build.sh test installs it where it can, and says so if not. */
export const describeWebKit = describe.skipIf(!driverPath || !screenPath);

export interface Settings {
  /** JavaScriptCore's options, such as `{ useWasmSIMD: false }`. */
  engine?: Record<string, boolean>;
  /** MiniBrowser's. */
  args?: string[];
}

export class WebKit {
  private constructor(
    readonly driver: WebDriver,
    readonly close: () => Promise<unknown>,
  ) {}

  /** Starts a browser with an empty profile. The caller closes it. */
  static async launch({ engine = {}, args = [] }: Settings = {}): Promise<WebKit> {
    // Xvfb picks a free display, and writes its number once it is ready.
    const screenArgs = ["-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1280x1024x24"];
    const screen = spawn(screenPath, screenArgs, { stdio: ["ignore", "pipe", "ignore"] });
    const [display] = await once(screen.stdout, "data", { signal: AbortSignal.timeout(patience) });
    const home = mkdtempSync(join(tmpdir(), "gistmark-webkit-"));
    const env = {
      PATH: process.env.PATH,
      HOME: home,
      DISPLAY: `:${String(display).trim()}`,
      NO_AT_BRIDGE: "1",
      WEBKIT_DISABLE_COMPOSITING_MODE: "1", // OpenGL in software is far slower
      ...Object.fromEntries(Object.entries(engine).map(([option, value]) => [`JSC_${option}`, `${value}`])),
    };
    const port = await findFreePort("127.0.0.1");
    const service = new DriverService(driverPath, { loopback: true, port, args: [`--port=${port}`], env });
    async function stop(): Promise<void> {
      await service.kill();
      screen.kill();
      rmSync(home, { recursive: true, force: true, maxRetries: 5 });
    }
    try {
      const driver = WebDriver.createSession(new Executor(new HttpClient(await service.start(patience))), {
        "webkitgtk:browserOptions": { args: ["--automation", ...args] },
        timeouts: { script: patience, pageLoad: patience },
      });
      await driver.getSession();
      // The driver takes one command at a time, so it cannot quit behind one that hangs. The browser ends with its screen.
      return new WebKit(driver, () => Promise.race([driver.quit(), pause(15_000, null, { ref: false })]).finally(stop));
    } catch (error) {
      await stop();
      throw error;
    }
  }

  /** Loads a page anew, even if only its fragment differs from the last one's. */
  async visit(url: string): Promise<void> {
    await this.driver.get("about:blank");
    await this.driver.get(url);
  }

  /** Runs the body of an async function in the page. Values cross as JSON, which keeps every bit of a number. */
  async run(body: string, ...args: unknown[]): Promise<unknown> {
    const script = `return (async (...args) => { ${body} })(...JSON.parse(arguments[0])).then((v) => JSON.stringify(v ?? null))`;
    return JSON.parse(await this.driver.executeScript(script, JSON.stringify(args)));
  }

  /** Polls the visible text of all that the selector finds, in the page and in its tutor. */
  shows(selector: string) {
    const read = `return [document, document.querySelector("gistmark-tutor")?.shadowRoot]
      .flatMap((root) => [...(root?.querySelectorAll(args[0]) ?? [])])
      .filter((each) => each.getClientRects().length > 0).map((each) => each.innerText).join("\\n")`;
    return expect.poll(() => this.run(read, selector), { interval: 200 });
  }

  /** Waits for an element that is on show, in the page or in its tutor, and has this text. */
  find(selector: string, text = ""): Promise<WebElement> {
    const search = `return [document, document.querySelector("gistmark-tutor")?.shadowRoot]
      .flatMap((root) => [...(root?.querySelectorAll(arguments[0]) ?? [])])
      .find((each) => each.getClientRects().length > 0 && !each.disabled && each.textContent.includes(arguments[1]))`;
    const found = () => this.driver.executeScript(search, selector, text);
    return this.driver.wait(found, patience / 2, `no ${selector} with “${text}”`, 200);
  }

  async press(name: string): Promise<void> {
    await (await this.find("button, a, summary", name)).click();
  }

  async type(selector: string, keys: string): Promise<void> {
    await (await this.find(selector)).sendKeys(keys);
  }

  async upload(path: string): Promise<void> {
    const input = async () => (await this.driver.findElements(By.css("input[type=file]")))[0];
    await (await this.driver.wait(input, patience / 2, "no file input", 200)).sendKeys(path);
  }
}
