import { MONTH_NAME, readNamedDate } from "../time/read-stamp.ts";
import type { LineFormat } from "./format.ts";

const HEADER = new RegExp(
  String.raw`^\S{1,60} - (?:\[\S{1,60}\] - )?\S{1,60} \[(\d\d)/(${MONTH_NAME})/(\d{4})[: ](\d\d:\d\d:\d\d(?: [+-]\d{4})?)\]`,
);

/** The common log format of web servers and ingress controllers. */
export const accessLog: LineFormat = {
  name: "access log",
  samples: [
    {
      text: '10.244.0.1 - - [12/Mar/2024:11:05:00 +0100] "GET /healthz HTTP/1.1" 200 2',
      level: "info",
      time: "2024-03-12T10:05:00.000000Z",
    },
  ],
  read(text) {
    const header = HEADER.exec(text);
    return header ? { level: "info", stamp: readNamedDate(header[3], header[2]!, header[1]!, header[4]!) } : undefined;
  },
};
