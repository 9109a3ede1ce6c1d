// Single files that the running site makes of itself.

import { web } from "../../../wasm/js/web.ts";
import icon from "../icon.svg?raw";
import { download } from "../parts/files.tsx";
import { embedded, packWasm } from "./embedded.ts";
import { type Contents, singleFile } from "./single-file.ts";

async function ownFile(url: string | URL): Promise<Response> {
  const response = await fetch(url).catch(() => undefined);
  if (!response?.ok)
    throw new Error("A part of the file could not be fetched. Check the connection, and reload the page.");
  return response;
}

/** Downloads a page that has the marker inside it. */
export async function downloadPage(name: string, contents: Omit<Contents, "icon" | "wasm">): Promise<void> {
  const wasm = embedded("wasm") ?? (await packWasm(await ownFile(web.wasm() as URL)));
  download(name, new Blob([singleFile({ ...contents, icon, wasm })], { type: "text/html" }));
}

/** Downloads the hosted site as the build's offline file. */
export async function downloadSite(): Promise<void> {
  const text = async (url = ""): Promise<string> => (await ownFile(url)).text();
  await downloadPage("gistmark-offline.html", {
    title: "gistmark",
    style: await text(document.querySelector<HTMLLinkElement>("link[rel=stylesheet]")?.href),
    script: await text(import.meta.url),
  });
}
