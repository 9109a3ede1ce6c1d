import { readFileSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import type { Plugin, Rolldown } from "vite";
import { partSize, singleFile } from "../src/offline/single-file.ts";

const sizeLimit = 25_000_000;

function read(path: string): string {
  return readFileSync(new URL(path, import.meta.url), "utf8");
}

/** The bundle's one file of a kind. A second would be missing from the offline file. */
function only(bundle: Rolldown.OutputBundle, extension: string): Buffer {
  const [file, ...others] = Object.values(bundle).filter(
    ({ fileName }) => fileName.startsWith("assets/") && fileName.endsWith(extension),
  );
  if (!file || others.length > 0) throw new Error(`the site must have exactly one ${extension} file`);
  return Buffer.from(file.type === "chunk" ? file.code : file.source);
}

function inParts(file: Buffer): string[] {
  const length = Math.ceil(file.length / partSize);
  return Array.from({ length }, (_, index) => file.toString("base64", index * partSize, (index + 1) * partSize));
}

/** Also writes the whole site as dist/gistmark-offline.html. */
export function offlineFile(): Plugin {
  return {
    name: "offline-file",
    writeBundle(_, bundle) {
      const html = singleFile({
        title: "gistmark",
        icon: read("../src/icon.svg"),
        style: only(bundle, ".css").toString(),
        script: only(bundle, ".js").toString(),
        marker: { wasm: inParts(gzipSync(only(bundle, ".wasm"), { level: 9 })), model: inParts(only(bundle, ".bin")) },
      });
      const size = Buffer.byteLength(html);
      if (size > sizeLimit) this.error(`the offline file has ${size} bytes, over its limit of ${sizeLimit}`);
      writeFileSync(new URL("../../dist/gistmark-offline.html", import.meta.url), html);
    },
  };
}
