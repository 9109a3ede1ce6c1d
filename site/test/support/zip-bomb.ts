import { constants, deflateRawSync } from "node:zlib";
import { zipSync } from "fflate";

/** A zip in which one part declares its true start alone, and goes on with 3 GB of spaces. */
export function zipBomb(parts: Record<string, Uint8Array>, path: string): Uint8Array {
  const start = parts[path] ?? new Uint8Array(100);
  const block = (bytes: Uint8Array): Buffer => deflateRawSync(bytes, { finishFlush: constants.Z_FULL_FLUSH });
  const spaces = Array<Buffer>(3000).fill(block(Buffer.alloc(2 ** 20, " ")));
  const stream = Buffer.concat([block(start), ...spaces, deflateRawSync("")]);
  const zip = Buffer.from(zipSync({ ...parts, [path]: [stream, { level: 0 }] }));
  const listed = zip.lastIndexOf(path) - 46;
  // The directory's entry has the local header's fields two bytes further on.
  for (const header of [zip.readUInt32LE(listed + 42), listed + 2]) {
    zip.writeUInt16LE(8, header + 8); // the method: deflate
    zip.writeUInt32LE(start.length, header + 22);
  }
  return zip;
}
