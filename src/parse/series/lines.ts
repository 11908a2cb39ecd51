import { cleanText } from "../text.ts";
import type { SeriesFile, SeriesSink } from "./recording.ts";

/** A line of metrics with all its labels is a few hundred characters long. */
const LONGEST_LINE = 2 ** 16;
/** Pieces of a small string keep little alive, and a small string dies young. */
const SLICE_BYTES = 2 ** 16;

/** The file as cleaned text, a slice at a time. */
export async function* textOf(body: SeriesFile["body"]): AsyncGenerator<string> {
  const decoder = new TextDecoder();
  for await (const chunk of body) {
    for (let at = 0; at < chunk.length; at += SLICE_BYTES) {
      yield cleanText(decoder.decode(chunk.subarray(at, at + SLICE_BYTES), { stream: true }));
    }
  }
}

/** A copy that does not keep the text around it in memory, as a slice of a string does. */
export function detached(text: string): string {
  return Buffer.from(text).toString();
}

export async function forEachLine(
  { body, firstLine }: SeriesFile,
  sink: SeriesSink,
  read: (text: string, line: number) => void,
): Promise<void> {
  let line = firstLine;
  let rest = "";
  const finish = (text: string): void => {
    if (text.length > LONGEST_LINE) sink.problem(`line ${line} is longer than ${LONGEST_LINE} characters`);
    else read(text, line);
    line++;
  };
  for await (const slice of textOf(body)) {
    const texts = slice.split("\n");
    texts[0] = rest + texts[0];
    rest = texts.pop()!.slice(0, LONGEST_LINE + 1);
    for (const text of texts) finish(text);
  }
  if (rest !== "") finish(rest);
}
