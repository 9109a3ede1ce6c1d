import { gzipSync } from "node:zlib";
import { build } from "esbuild";
import { transform } from "lightningcss";
import type { Plugin } from "vite";
import { browsers } from "./browsers.ts";

/** One script with all that it imports. */
export async function bundleScript(path: string, define: Record<string, string> = {}): Promise<string> {
  const { outputFiles } = await build({
    entryPoints: [path],
    define,
    bundle: true,
    minify: true,
    format: "esm",
    target: browsers,
    loader: { ".woff2": "dataurl" },
    write: false,
  });
  return outputFiles.map(({ text }) => text).join("");
}

/** One style sheet with all that it imports. esbuild lowers all that the oldest browsers lack but light-dark(). */
export async function bundleStyles(path: string): Promise<string> {
  const code = Buffer.from(await bundleScript(path));
  const versionOf = (browser: string): [string, number] => {
    const [, name = "", major, minor = 0] = /^([a-z]+)(\d+)(?:\.(\d+))?$/.exec(browser) ?? [];
    return [name.replace("ios", "ios_saf"), (Number(major) << 16) | (Number(minor) << 8)];
  };
  const targets = Object.fromEntries(browsers.map(versionOf));
  return transform({ filename: path, code, targets, minify: true }).code.toString();
}

/**
 * Makes `import script from "./entry.ts?script"` give a function that promises that entry's bundle as a string.
 * It travels gzipped, since the offline file has little room.
 */
export function scriptsAsText(): Plugin {
  const suffix = "?script";
  return {
    name: "scripts-as-text",
    enforce: "pre",
    async load(id) {
      if (!id.endsWith(suffix)) return null;
      const packed = gzipSync(await bundleScript(id.slice(0, -suffix.length)), { level: 9 }).toString("base64");
      return `export default () => new Response(
        new Blob([Uint8Array.from(atob("${packed}"), (byte) => byte.charCodeAt(0))])
          .stream()
          .pipeThrough(new DecompressionStream("gzip")),
      ).text()`;
    },
  };
}
