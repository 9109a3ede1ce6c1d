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

/** Makes `import text from "./entry.ts?script"` give that entry's bundle as a string. */
export function scriptsAsText(): Plugin {
  const suffix = "?script";
  return {
    name: "scripts-as-text",
    enforce: "pre",
    async load(id) {
      if (!id.endsWith(suffix)) return null;
      return `export default ${JSON.stringify(await bundleScript(id.slice(0, -suffix.length)))}`;
    },
  };
}
