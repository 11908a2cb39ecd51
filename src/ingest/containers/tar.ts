import { extract as createExtract, type Extract, type Header as StatedHeader } from "tar-stream";
import { type Chunks, CUT_SHORT } from "../byte-source.ts";
import type { Member } from "./member.ts";
import { withoutGnuMaps, withoutPaxMap } from "./sparse.ts";

const BLOCK = 512;

type Header = StatedHeader & { size: number; byteOffset: number; pax?: Record<string, string> | null };
type TarEntry = Chunks & { header: Header; push(end: null): void };

/** Yields every member before the damage, then throws what the damage is. */
export async function* readTar(source: Chunks): AsyncGenerator<Member> {
  const extract = createExtract({ allowUnknownFormat: true, highWaterMark: 1 } as object);
  const entries = (extract as AsyncIterable<unknown>)[Symbol.asyncIterator]() as AsyncIterator<TarEntry>;
  const feeding = feed(withoutGnuMaps(source), extract);
  try {
    for (let next = await advance(entries); !next.done; next = await advance(entries)) {
      const { header } = next.value;
      const body = new Body(next.value);
      const member = toMember(header, () => body);
      if (member) yield member;
      await body.discard();
    }
    if (!(await feeding)) throw new Error(CUT_SHORT);
  } finally {
    extract.destroy();
  }
}

/** An entry's bytes. It has no `return`, because ending an entry early would end the archive. */
class Body implements Chunks, AsyncIterator<Buffer> {
  readonly #chunks: AsyncIterator<Buffer> | undefined;
  #missing: number;

  constructor(entry: TarEntry) {
    this.#missing = entry.header.type === "directory" ? 0 : entry.header.size;
    if (this.#missing > 0) this.#chunks = entry[Symbol.asyncIterator]();
  }

  [Symbol.asyncIterator](): AsyncIterator<Buffer> {
    return this;
  }

  async next(): Promise<IteratorResult<Buffer>> {
    if (this.#missing === 0) return { done: true, value: undefined };
    const next = await this.#chunks!.next();
    if (next.done) throw new Error(CUT_SHORT);
    this.#missing -= next.value.length;
    return next;
  }

  /** The parser goes on only once an entry has been read to its end. */
  async discard(): Promise<void> {
    while (this.#missing > 0) await this.next();
    await this.#chunks?.next();
  }
}

async function advance(entries: AsyncIterator<TarEntry>): Promise<IteratorResult<TarEntry>> {
  try {
    return await entries.next();
  } catch (error) {
    const cut = (error as Error).message.includes("Unexpected end");
    throw new Error(cut ? CUT_SHORT : "a corrupt header hides the rest of the archive", { cause: error });
  }
}

/** Resolves to whether the archive's end marker came. */
async function feed(source: Chunks, extract: Extract): Promise<boolean> {
  let fed = 0;
  let last: TarEntry | undefined;
  let wake: (() => void) | undefined;
  extract.on("entry", (_, entry) => (last = entry as unknown as TarEntry));
  extract.on("drain", () => wake?.()).on("close", () => wake?.());
  for await (const chunk of source) {
    if (extract.destroyed) return false;
    fed += chunk.length;
    if (!extract.write(chunk)) await new Promise<void>((resolve) => (wake = resolve));
  }
  const end = last ? last.header.byteOffset + (last.header.type === "directory" ? 0 : last.header.size) : 0;
  // Ending the parser inside an entry would throw away the part of it that has not been read yet.
  if (last && end > fed) last.push(null);
  else extract.end(null);
  return fed >= end + BLOCK;
}

function toMember(header: Header, read: () => Chunks): Member | undefined {
  const { type, size, linkname, pax } = header;
  const name = pax?.["GNU.sparse.name"] ?? header.name;
  if (!type) return { is: "unreadable", name, reason: "it is a kind of tar member that is not supported" };
  if (pax?.["GNU.sparse.major"] === "1") return { is: "file", name, read: () => withoutPaxMap(read()) };
  if (type === "symlink") return { is: "link", name, target: linkname ?? "" };
  if (type === "link") return { is: "repeat", name, of: linkname ?? "" };
  if (type !== "file" && type !== "contiguous-file") return undefined;
  return { is: "file", name, size, modifiedAt: header.mtime?.getTime(), read };
}
