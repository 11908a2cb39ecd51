import { readDateTime } from "../time/read-stamp.ts";
import type { Envelope } from "./envelope.ts";

const TIME = /\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d(?:\.\d{1,9})?(?:Z|[+-]\d\d:?\d\d)(?: |$)/y;
const STREAM = /std(?:out|err) [FP](?: |$)/y;
const STREAM_LENGTH = "stdout F ".length;

/** The time that `kubectl logs --timestamps` puts first, followed in a CRI runtime's own file by stream and tag. */
export const container: Envelope = {
  name: "container",
  samples: [
    { line: "2024-10-24T13:07:39.944700350Z \tmain.go:1", text: "\tmain.go:1", time: "2024-10-24T13:07:39.944700Z" },
    { line: "2024-03-12T15:30:00.5+05:30 stderr F ready", text: "ready", time: "2024-03-12T10:00:00.500000Z" },
    { line: "2024-03-12T10:00:00Z stdout F", text: "", time: "2024-03-12T10:00:00.000000Z" },
  ],
  unwrap(line) {
    TIME.lastIndex = 0;
    if (!TIME.test(line)) return undefined;
    const at = TIME.lastIndex;
    const stamp = readDateTime(line);
    STREAM.lastIndex = at;
    if (line[at] !== "s" || !STREAM.test(line)) return { text: line.slice(at), stamp };
    const piece = { stream: line.slice(at, at + "stdout".length), isLast: line[at + "stdout ".length] === "F" };
    return { text: line.slice(at + STREAM_LENGTH), stamp, piece };
  },
};
