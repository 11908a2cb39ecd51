import { cleanLine, toByteString } from "../text.ts";
import { readTimeValue } from "../time/read-stamp.ts";
import type { Envelope } from "./envelope.ts";

const OPENING = '{"log":"';

function parse(line: string): { log: string; stream?: unknown; time?: unknown } | undefined {
  try {
    return JSON.parse(Buffer.from(line, "latin1").toString());
  } catch {
    // A line that was cut short is kept as it stands.
    return undefined;
  }
}

export const docker: Envelope = {
  name: "docker json-file",
  samples: [
    {
      line: String.raw`{"log":"a \u003c \"b\"\r\n","stream":"stderr","time":"2024-03-12T10:01:00.123456789Z"}`,
      text: 'a < "b"',
      time: "2024-03-12T10:01:00.123456Z",
    },
  ],
  unwrap(line) {
    const entry = line.startsWith(OPENING) ? parse(line) : undefined;
    if (typeof entry?.log !== "string" || typeof entry.time !== "string") return undefined;
    const isLast = entry.log.endsWith("\n");
    return {
      text: cleanLine(toByteString(isLast ? entry.log.slice(0, -1) : entry.log)),
      stamp: readTimeValue(entry.time),
      piece: { stream: String(entry.stream), isLast },
    };
  },
};
