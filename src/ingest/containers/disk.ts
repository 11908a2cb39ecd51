import { createReadStream, lstatSync, readdirSync, readFileSync, readlinkSync } from "node:fs";
import { sep } from "node:path";
import { describeFailure } from "../byte-source.ts";
import type { Member } from "./member.ts";

export const CHUNK_BYTES = 2 ** 20;

/** For a small file, one blocking call is several times cheaper than four trips to the thread pool. */
export async function* readFromDisk(location: string | Buffer, size?: number): AsyncGenerator<Buffer> {
  if (size !== undefined && size <= CHUNK_BYTES) yield readFileSync(location);
  else yield* createReadStream(location, { highWaterMark: CHUNK_BYTES });
}

/** Every file and link under a folder, in order of name. Links are listed and never followed. */
export function* listFolder(folder: Buffer, prefix = ""): Generator<Member> {
  // Names stay bytes until they are shown, since a name that is not UTF-8 could not be opened again.
  for (const bytes of readdirSync(folder, "buffer").sort(Buffer.compare)) {
    const location = Buffer.concat([folder, Buffer.from(sep), bytes]);
    const name = prefix + bytes.toString();
    try {
      const stats = lstatSync(location);
      const { size } = stats;
      // In whole seconds, as in a tar.
      const modifiedAt = Math.floor(stats.mtimeMs / 1000) * 1000;
      if (stats.isDirectory()) yield* listFolder(location, `${name}/`);
      else if (stats.isSymbolicLink()) yield { is: "link", name, target: readlinkSync(location) };
      else if (stats.isFile())
        yield { is: "file", name, size, modifiedAt, location, read: () => readFromDisk(location, size) };
    } catch (error) {
      yield { is: "unreadable", name, reason: describeFailure(error) };
    }
  }
}
