import { readSync } from "node:fs";
import type { ByteSource, Chunks } from "../byte-source.ts";
import { bunzip2 } from "../codecs/bzip2.ts";
import { inflate } from "../codecs/zlib.ts";
import { unzstd } from "../codecs/zstd.ts";
import { CHUNK_BYTES } from "./disk.ts";

export const METHODS: Record<number, (source: ByteSource) => Chunks> = {
  0: (source) => source,
  8: inflate,
  12: bunzip2,
  93: unzstd,
};
const ENCRYPTED_FLAG = 1;
const ENCRYPTED = "it is encrypted; unpack it with its password first";

/** Why a file with these flags and this method cannot be read, if it cannot. */
export function obstacle(flags: number, method: number): string | undefined {
  if (flags & ENCRYPTED_FLAG) return ENCRYPTED;
  return METHODS[method] ? undefined : `zip method ${method} is not supported; unpack it first`;
}

/** Starts small, because a salvaged file's length is not known and most are short. */
export async function* readRange(file: number, start: number, length: number): AsyncGenerator<Buffer> {
  for (let done = 0; done < length;) {
    const chunk = readAt(file, start + done, Math.min(done === 0 ? 2 ** 15 : CHUNK_BYTES, length - done));
    if (chunk.length === 0) return;
    done += chunk.length;
    yield chunk;
  }
}

export function readAt(file: number, position: number, length: number): Buffer {
  const buffer = Buffer.allocUnsafe(length);
  return buffer.subarray(0, readSync(file, buffer, 0, length, position));
}
