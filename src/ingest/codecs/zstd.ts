import { type Chunks, CUT_SHORT } from "../byte-source.ts";
import { slices } from "./slices.ts";

/** The decoder has no back-pressure, and four bytes can stand for 128 KiB: this bounds one step at 64 MiB. */
const SLICE_BYTES = 2048;

export async function* unzstd(source: Chunks): AsyncGenerator<Buffer> {
  const { Decompress } = await import("fzstd");
  const output: Buffer[] = [];
  const decoder = new Decompress((chunk) => output.push(Buffer.from(chunk.buffer, chunk.byteOffset, chunk.length)));
  try {
    for await (const slice of slices(source, SLICE_BYTES)) {
      decoder.push(slice);
      yield* output.splice(0);
    }
    decoder.push(new Uint8Array(), true);
  } catch (error) {
    yield* output;
    const cut = (error as Error).message.includes("unexpected EOF");
    throw new Error(cut ? CUT_SHORT : "corrupt compressed data", { cause: error });
  }
  yield* output;
}
