import { DATE_TIME, readDateTime } from "../time/read-stamp.ts";
import { LEVEL_WORD, type LineFormat, levelNamed } from "./format.ts";

/** A short word may come first: a level, or a library's name such as etcd's `raft`. */
const HEADER = new RegExp(String.raw`^((?:\[?[A-Za-z]{1,12}\]?:? {0,4})?\[?)${DATE_TIME}`);
/** In lower case, a level's name is an ordinary word unless it is set apart. */
const LEVEL = new RegExp(String.raw`\b(${LEVEL_WORD.toUpperCase()})\b|[[<\t:](${LEVEL_WORD})[\]>\t]`);
const LEVEL_REACH = 40;

/** Go's standard logger, zap's console, Calico, nginx, Python, Java and most others that begin with a full date. */
export const dated: LineFormat = {
  name: "dated",
  samples: [
    { text: "2024/03/12 10:05:00 http: TLS handshake error", level: "none", time: "2024-03-12T10:05:00.000000" },
    { text: "2024/03/12 10:05:00 [error] 7#7: upstream timed out", level: "error", time: "2024-03-12T10:05:00.000000" },
    { text: "2024-03-12T10:05:00.120Z\tERROR\tsetup\tfailed", level: "error", time: "2024-03-12T10:05:00.120000Z" },
    { text: "2024-03-12 10:05:00,120 - util.py[WARNING]: x", level: "warning", time: "2024-03-12T10:05:00.120000" },
    { text: "raft2020/04/01 08:00:00 INFO: became leader", level: "info", time: "2020-04-01T08:00:00.000000" },
    { text: "WARNING: 2020/04/01 08:00:00 grpc: failed", level: "warning", time: "2020-04-01T08:00:00.000000" },
    { text: "[2024-03-12 10:05:00 +0100] [1] [INFO] Booting", level: "info", time: "2024-03-12T09:05:00.000000Z" },
  ],
  read(text) {
    const header = HEADER.exec(text);
    if (!header) return undefined;
    const level = LEVEL.exec(text.slice(0, header[0].length + LEVEL_REACH));
    return { level: levelNamed(level?.[1] ?? level?.[2]), stamp: readDateTime(text, header[1]!.length) };
  },
};
