import { type Chunks, CUT_SHORT } from "../byte-source.ts";
import { slices } from "./slices.ts";

/** The decoder has no back-pressure, so small slices keep it to about one block a step. */
const SLICE_BYTES = 1024;

export async function* bunzip2(source: Chunks): AsyncGenerator<Buffer> {
  const decoder = (await import("unbzip2-stream")).default();
  const output: Buffer[] = [];
  let failure: Error | undefined;
  decoder.on("data", (chunk: Buffer) => output.push(chunk));
  decoder.on("error", (error: Error) => (failure ??= error));
  for await (const slice of slices(source, SLICE_BYTES)) {
    decoder.write(slice);
    yield* output.splice(0);
    if (failure) break;
  }
  if (!failure) decoder.end();
  yield* output;
  if (!failure) return;
  // Running out of input surfaces as a TypeError.
  const cut = failure instanceof TypeError || failure.message.includes("prematurely");
  throw new Error(cut ? CUT_SHORT : "corrupt compressed data", { cause: failure });
}
