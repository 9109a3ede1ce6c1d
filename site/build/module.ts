import type { Plugin } from "vite";

/** Has the package's loader name the site's module, which also reads spreadsheets, in place of its own. */
export function siteModule(): Plugin {
  return {
    name: "site-module",
    enforce: "pre",
    transform: (code, id) =>
      id.endsWith("/wasm/js/web.ts") ? code.replace('"./gistmark.wasm"', '"./gistmark-site.wasm"') : null,
  };
}
