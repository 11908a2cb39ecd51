import type { Level } from "../../model/records.ts";
import { MONTH_NAME, readNamedDate } from "../time/read-stamp.ts";
import type { LineFormat } from "./format.ts";

const REQUEST = new RegExp(
  String.raw`^(?:<\d+>)?\S{1,60}:\d+ \[(\d\d)/(${MONTH_NAME})/(\d{4}):(\d\d:\d\d:\d\d\.\d{3})\] (?:\S+ \S+ [-+\d/]+ (?:(\d+) \+?\d+ \S+ \S+|\+?\d+) (\S))?`,
);
/** The first letter of a session's termination state, where it blames the server or the proxy and not the client. */
const BROKEN_OFF = new Set(["S", "s", "P", "R", "I", "D"]);
/** Before 2.4 the day of the year and the time follow the level, which is too little to place the line. */
const MESSAGE = /^\[(NOTICE|WARNING|ALERT)\] +(?:\d{3}\/\d{6} )?\(\d+\) : /;
const LEVELS: Record<string, Level> = { NOTICE: "info", WARNING: "warning", ALERT: "error" };

/** HAProxy's HTTP and TCP logs, and what it says about itself. */
export const haproxy: LineFormat = {
  name: "HAProxy",
  levelInDigits: true,
  samples: [
    {
      text: '10.0.0.7:51000 [12/Mar/2024:10:05:00.120] web~ shop/<NOSRV> 0/-1/-1/-1/0 503 217 - - SC-- 1/1/0/0/0 0/0 "GET / HTTP/1.1"',
      level: "error",
      time: "2024-03-12T10:05:00.120000",
    },
    {
      text: '10.0.0.7:51000 [12/Mar/2024:10:05:00.120] web shop/a 0/0/1/2/3 200 512 - - ---- 1/1/0/0/0 0/0 "GET / HTTP/1.1"',
      level: "info",
      time: "2024-03-12T10:05:00.120000",
    },
    {
      text: "10.0.0.7:51000 [12/Mar/2024:10:05:00.120] api masters/node-a 1/-1/3004 0 sC 9/9/8/2/3 0/0",
      level: "warning",
      time: "2024-03-12T10:05:00.120000",
    },
    { text: "[WARNING] 071/100500 (8) : Server masters/node-a is DOWN, reason: Layer4 timeout", level: "warning" },
    { text: "[ALERT]    (8) : backend 'masters' has no server available!", level: "error" },
  ],
  read(text) {
    const request = REQUEST.exec(text);
    if (request) {
      const [, day, month, year, time, status, ending = ""] = request;
      const level = Number(status) >= 500 ? "error" : BROKEN_OFF.has(ending) ? "warning" : "info";
      return { level, stamp: readNamedDate(year, month!, day!, time!) };
    }
    const word = MESSAGE.exec(text)?.[1];
    return word ? { level: LEVELS[word]! } : undefined;
  },
};
