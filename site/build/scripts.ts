import { gzipSync } from "node:zlib";
import { build } from "esbuild";
import type { Plugin } from "vite";

/** One script, or style sheet, with all that it imports. */
export async function bundleScript(path: string, define: Record<string, string> = {}): Promise<string> {
  const { outputFiles } = await build({
    entryPoints: [path],
    define,
    bundle: true,
    minify: true,
    format: "esm",
    target: "es2022",
    loader: { ".woff2": "dataurl" },
    write: false,
  });
  return outputFiles.map(({ text }) => text).join("");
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
