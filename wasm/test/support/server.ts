// A static host on loopback for tests.

import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join } from "node:path";

const usualTypes: Record<string, string> = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".css": "text/css",
  ".json": "application/json",
  ".webmanifest": "application/manifest+json",
  ".svg": "image/svg+xml",
  ".png": "image/png",
  ".wasm": "application/wasm",
};

export interface ServeOptions {
  /** The path that the folder appears under, with both slashes. Default: "/". */
  base?: string;
  /** Sent with every file. */
  headers?: Record<string, string>;
  /** Content types by extension, in place of the right ones. */
  types?: Record<string, string>;
}

export interface Held {
  letGo(): void;
  cutOff(): void;
}

export interface Served {
  /** The folder's address, ending in a slash. */
  url: string;
  /** The path of every request, so far. */
  requests: string[];
  /** Stops the next response whose path has this ending halfway, until it is let go or cut off. */
  hold(ending: string): Held;
  close(): Promise<void>;
}

/** Serves a folder on a free port. The caller closes it. */
export async function serve(folder: string, { base = "/", headers, types }: ServeOptions = {}): Promise<Served> {
  const requests: string[] = [];
  const holds = new Map<string, Promise<boolean>>();
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url ?? "/", "http://localhost");
    requests.push(pathname);
    const file = join(folder, pathname.slice(base.length), pathname.endsWith("/") ? "index.html" : "");
    const body = pathname.startsWith(base) && (await readFile(file).catch(() => null));
    const type = { ...usualTypes, ...types }[extname(file)] ?? "application/octet-stream";
    if (!body) return void response.writeHead(404).end();
    response.writeHead(200, { "content-type": type, ...headers });
    const [ending = "", goesOn] = [...holds].find(([each]) => pathname.endsWith(each)) ?? [];
    if (!goesOn) return void response.end(body);
    holds.delete(ending);
    response.write(body.subarray(0, body.length >> 1));
    if (await goesOn) response.end(body.subarray(body.length >> 1));
    else response.destroy();
  });
  await new Promise<void>((listening) => server.listen(0, "127.0.0.1", listening));
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${base}`,
    requests,
    hold(ending) {
      let settle: (goesOn: boolean) => void;
      holds.set(
        ending,
        new Promise((resolve) => {
          settle = resolve;
        }),
      );
      return { letGo: () => settle(true), cutOff: () => settle(false) };
    },
    close: () => new Promise((closed) => server.close(() => closed()).closeAllConnections()),
  };
}
