import type { Chunks } from "../byte-source.ts";

export async function* slices(source: Chunks, bytes: number): AsyncGenerator<Buffer> {
  for await (const chunk of source) {
    for (let start = 0; start < chunk.length; start += bytes) yield chunk.subarray(start, start + bytes);
  }
}
