// Single files that the running site makes of itself.

import icon from "../icon.svg?raw";
import { download } from "../parts/files.tsx";
import { embeddedMarker, isSingleFile, packMarker, unpackMarker } from "./embedded.ts";
import { openMarkerFile } from "./hosted.ts";
import { type Contents, singleFile } from "./single-file.ts";

async function ownFile(opening: Promise<Response>): Promise<Response> {
  const response = await opening.catch(() => undefined);
  if (!response?.ok)
    throw new Error("A part of the file could not be fetched. Check the connection, and reload the page.");
  return response;
}

/** The marker's two files, as a host would serve them. */
export async function markerFiles(): Promise<{ wasm: ArrayBuffer; model: ArrayBuffer }> {
  if (isSingleFile) return (await unpackMarker(() => {})) as { wasm: ArrayBuffer; model: ArrayBuffer };
  const bytesOf = async (file: "wasm" | "model"): Promise<ArrayBuffer> =>
    (await ownFile(openMarkerFile(file))).arrayBuffer();
  return { wasm: await bytesOf("wasm"), model: await bytesOf("model") };
}

/** A page that has the marker inside it. */
export async function pageWithMarker(contents: Omit<Contents, "icon" | "marker">): Promise<string> {
  const marker = isSingleFile
    ? await embeddedMarker()
    : await packMarker(await ownFile(openMarkerFile("wasm")), await ownFile(openMarkerFile("model")));
  return singleFile({ ...contents, icon, marker });
}

/** Downloads the hosted site as the build's offline file. */
export async function downloadSite(): Promise<void> {
  const text = async (url = ""): Promise<string> => (await ownFile(fetch(url))).text();
  const page = await pageWithMarker({
    title: "gistmark",
    style: await text(document.querySelector<HTMLLinkElement>("link[rel=stylesheet]")?.href),
    script: await text(import.meta.url),
  });
  download("gistmark-offline.html", new Blob([page], { type: "text/html" }));
}
