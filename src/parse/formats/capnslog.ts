import type { Level } from "../../model/records.ts";
import { readDateTime } from "../time/read-stamp.ts";
import type { LineFormat } from "./format.ts";

const HEADER = /^\d{4}-\d\d-\d\d \d\d:\d\d:\d\d\.\d+ ([TDINWEC]) \| /;
const LEVELS: Record<string, Level> = { I: "info", N: "info", W: "warning", E: "error", C: "fatal" };

export const capnslog: LineFormat = {
  name: "capnslog",
  samples: [
    {
      text: "2019-10-02 02:40:10.953740 W | wal: sync duration of 2.1s, expected less than 1s",
      level: "warning",
      time: "2019-10-02T02:40:10.953740",
    },
  ],
  read(text) {
    const letter = HEADER.exec(text)?.[1];
    return letter ? { level: LEVELS[letter] ?? "debug", stamp: readDateTime(text) } : undefined;
  },
};
