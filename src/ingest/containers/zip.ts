import { isUtf8 } from "node:buffer";
import { close, open, read } from "node:fs";
import { promisify } from "node:util";
import { crc32 } from "node:zlib";
import type { Entry as ZipEntry, ZipFile } from "yauzl";
import { ByteSource, type Chunks, CUT_SHORT } from "../byte-source.ts";
import { bunzip2 } from "../codecs/bzip2.ts";
import { inflate } from "../codecs/zlib.ts";
import { unzstd } from "../codecs/zstd.ts";
import { CHUNK_BYTES } from "./disk.ts";
import type { Member } from "./member.ts";

const METHODS: Record<number, (source: ByteSource) => Chunks> = {
  0: (source) => source,
  8: inflate,
  12: bunzip2,
  93: unzstd,
};
const ENCRYPTED_FLAG = 1;
const SIZES_FOLLOW_FLAG = 8;
const LOCAL_HEADER_BYTES = 30;
const LINK_BYTES = 4096;
const ENCRYPTED = "it is encrypted; unpack it with its password first";

/** Yields every member that can be found, then throws if the archive's index is damaged. */
export async function* readZip(location: string | Buffer): AsyncGenerator<Member> {
  const yauzl = (await import("yauzl")).default;
  const file = await promisify(open)(location, "r");
  try {
    // With decoding on, one unsafe name would end the whole listing.
    const zip = await yauzl.fromFdPromise(file, { decodeStrings: false, autoClose: false }).catch(() => undefined);
    if (!zip) {
      yield* salvage(file);
      throw new Error(`${CUT_SHORT}, or its index is damaged`);
    }
    for await (const entry of listEntries(zip)) {
      const { generalPurposeBitFlag, fileNameRaw, extraFields } = entry;
      // macOS writes UTF-8 without saying so.
      const flags = isUtf8(fileNameRaw) ? generalPurposeBitFlag | 0x800 : generalPurposeBitFlag;
      const name = yauzl.getFileNameLowLevel(flags, fileNameRaw, extraFields, false);
      if (!name.endsWith("/")) yield await toMember(name, entry, () => readEntry(file, zip, entry));
    }
  } finally {
    await promisify(close)(file);
  }
}

async function* listEntries(zip: ZipFile): AsyncGenerator<ZipEntry> {
  try {
    yield* zip.eachEntry();
  } catch (error) {
    throw new Error("its index is damaged, which hides the rest of the archive", { cause: error });
  }
}

function obstacle(flags: number, method: number): string | undefined {
  if (flags & ENCRYPTED_FLAG) return ENCRYPTED;
  return METHODS[method] ? undefined : `zip method ${method} is not supported; unpack it first`;
}

async function toMember(name: string, entry: ZipEntry, readBody: () => Chunks): Promise<Member> {
  const reason = obstacle(entry.generalPurposeBitFlag, entry.compressionMethod);
  if (reason) return { is: "unreadable", name, reason };
  const isLink = ((entry.externalFileAttributes >>> 16) & 0o170000) === 0o120000;
  if (!isLink) return { is: "file", name, size: entry.uncompressedSize, read: readBody };
  const body = new ByteSource(readBody());
  const target = (await body.peek(LINK_BYTES)).toString();
  await body.close();
  return { is: "link", name, target };
}

/** yauzl's own streams use small chunks and check no checksum. */
async function* readEntry(file: number, zip: ZipFile, entry: ZipEntry): AsyncGenerator<Buffer> {
  const { fileDataStart } = await zip.readLocalFileHeaderPromise(entry, { minimal: true }).catch(() => {
    throw new Error("corrupt header");
  });
  const packed = new ByteSource(readRange(file, fileDataStart, entry.compressedSize));
  let checksum = 0;
  for await (const chunk of METHODS[entry.compressionMethod]!(packed)) {
    checksum = crc32(chunk, checksum);
    yield chunk;
  }
  if (checksum !== entry.crc32) throw new Error("wrong checksum, so lines read from it may be wrong");
}

async function* readRange(file: number, start: number, length: number): AsyncGenerator<Buffer> {
  for (let done = 0; done < length;) {
    const chunk = await readAt(file, start + done, Math.min(CHUNK_BYTES, length - done));
    if (chunk.length === 0) return;
    done += chunk.length;
    yield chunk;
  }
}

async function readAt(file: number, position: number, length: number): Promise<Buffer> {
  const { buffer, bytesRead } = await promisify(read)(file, Buffer.allocUnsafe(length), 0, length, position);
  return buffer.subarray(0, bytesRead);
}

/** A zip's index is at its end, so a cut one is walked from the front, by the header before each file. */
async function* salvage(file: number): AsyncGenerator<Member> {
  for (let position = 0; ;) {
    // The sizes that follow a streamed file take up to 24 bytes.
    const window = await readAt(file, position, 24 + LOCAL_HEADER_BYTES);
    const found = window.indexOf("PK\x03\x04");
    const header = window.subarray(found);
    if (found < 0 || header.length < LOCAL_HEADER_BYTES) return;
    const [flags, method, nameBytes] = [header.readUInt16LE(6), header.readUInt16LE(8), header.readUInt16LE(26)];
    const nameStart = position + found + LOCAL_HEADER_BYTES;
    const rawName = await readAt(file, nameStart, nameBytes);
    if (rawName.length < nameBytes) return;
    const name = rawName.toString().replaceAll("\\", "/");
    const start = nameStart + nameBytes + header.readUInt16LE(28);
    const stated = header.readUInt32LE(18);
    let length = flags & SIZES_FOLLOW_FLAG || stated === 0xffffffff ? undefined : stated;
    const reason = obstacle(flags, method);
    const unpacked = header.readUInt32LE(22);
    const body = (async function* (): AsyncGenerator<Buffer> {
      const packed = new ByteSource(readRange(file, start, length ?? Infinity));
      if (length === undefined) return void (length = yield* inflate(packed));
      let bytes = 0;
      for await (const chunk of METHODS[method]!(packed)) {
        bytes += chunk.length;
        yield chunk;
      }
      if (bytes < unpacked) throw new Error(CUT_SHORT);
    })();
    if (name.endsWith("/") && method === 0) length = 0;
    if (reason) yield { is: "unreadable", name, reason };
    else if (length === undefined && method !== 8) return;
    else {
      // Only inflating to the end tells where a streamed file stops, so its reader must not close it.
      const kept = new ByteSource(body);
      const readBody = async function* (): AsyncGenerator<Buffer> {
        yield* kept;
        if (kept.damage) throw new Error(kept.damage);
      };
      try {
        if (!name.endsWith("/")) yield { is: "file", name, read: readBody };
        if (length === undefined) for await (const _ of kept);
      } finally {
        await kept.close();
      }
    }
    if (length === undefined) return;
    position = start + length;
  }
}
