import { cleanLine, toByteString } from "../text.ts";
import { readTimeValue } from "../time/read-stamp.ts";
import type { Envelope } from "./envelope.ts";
import { parseJsonLine } from "./json-line.ts";

const OPENING = '{"log":"';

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
    const entry = line.startsWith(OPENING)
      ? parseJsonLine<Record<"log" | "stream" | "time", unknown>>(line)
      : undefined;
    if (typeof entry?.log !== "string" || typeof entry.time !== "string") return undefined;
    const isLast = entry.log.endsWith("\n");
    return {
      text: cleanLine(toByteString(isLast ? entry.log.slice(0, -1) : entry.log)),
      stamp: readTimeValue(entry.time),
      piece: { stream: String(entry.stream), isLast },
    };
  },
};
