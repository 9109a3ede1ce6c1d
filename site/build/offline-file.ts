import { readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import type { Plugin, Rolldown } from "vite";
import { type Contents, partSize, singleFile } from "../src/offline/single-file.ts";
import { bundleScript, bundleStyles } from "./scripts.ts";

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

/** A classroom file without a lesson. */
async function player(): Promise<Pick<Contents, "style" | "script" | "classroom">> {
  const source = (name: string): string => fileURLToPath(new URL(`../src/classroom/${name}`, import.meta.url));
  const licences = ["LICENSE", "NOTICE", "node_modules/@fontsource-variable/figtree/LICENSE"]
    .map((path) => read(`../../${path}`))
    .join("\n");
  return {
    style: await bundleStyles(source("classroom.css")),
    script: await bundleScript(source("main.ts")),
    classroom: { licences },
  };
}

/** Also writes the whole site as dist/gistmark-offline.html, and dist/gistmark-player.html for `gistmark scorm`. */
export function offlineFile(): Plugin {
  return {
    name: "offline-file",
    async writeBundle(_, bundle) {
      const common = {
        title: "gistmark",
        icon: read("../src/icon.svg"),
        marker: { wasm: inParts(gzipSync(only(bundle, ".wasm"), { level: 9 })), model: inParts(only(bundle, ".bin")) },
      };
      const offline = { style: only(bundle, ".css").toString(), script: only(bundle, ".js").toString() };
      for (const [name, contents] of Object.entries({ offline, player: await player() })) {
        const html = singleFile({ ...common, ...contents });
        const size = Buffer.byteLength(html);
        if (size > sizeLimit) this.error(`the ${name} file has ${size} bytes, over its limit of ${sizeLimit}`);
        writeFileSync(new URL(`../../dist/gistmark-${name}.html`, import.meta.url), html);
      }
    },
  };
}
