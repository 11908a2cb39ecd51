import type { Level } from "../../model/records.ts";
import { readYearless, twoDigits } from "../time/read-stamp.ts";
import type { LineFormat } from "./format.ts";

const HEADER = /^[IWEF]\d{4} \d\d:\d\d:\d\d/;
/** People cut the time off when they quote a line. */
const CALLER_ALONE = /^[\w.-]{1,80}\.go:\d+\] /;
const LEVELS: Record<string, Level> = { I: "info", W: "warning", E: "error", F: "fatal" };

export const klog: LineFormat = {
  name: "klog",
  samples: [
    {
      text: "E0526 01:56:00.199057       1 leaderelection.go:332] error retrieving resource lock",
      level: "error",
      time: "2000-05-26T01:56:00.199057",
    },
    {
      text: 'I0229 23:00:01.000001 812 kubelet.go:2447] "SyncLoop ADD" source="api"',
      level: "info",
      time: "2000-02-29T23:00:01.000001",
    },
    { text: "F1341 10:00:00.000000 1 server.go:1] no such date", level: "fatal" },
    { text: "server.go:135] leaderelection lost", level: "none" },
  ],
  read(text) {
    if (!HEADER.test(text)) return CALLER_ALONE.test(text) ? { level: "none" } : undefined;
    return { level: LEVELS[text[0]!]!, stamp: readYearless(twoDigits(text, 1), twoDigits(text, 3), text, 6) };
  },
};
