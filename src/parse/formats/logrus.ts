import { readTimeValue } from "../time/read-stamp.ts";
import { type LineFormat, levelNamed } from "./format.ts";

const FIELDS = /^time="([^"]{1,50})" level=([a-z]+)/;
/** On a terminal the brackets hold the time, or the seconds since the program started. */
const TERMINAL = /^(TRAC|DEBU|INFO|WARN|ERRO|FATA|PANI)\[([^\]]{1,50})\]/;

export const logrus: LineFormat = {
  name: "logrus",
  samples: [
    {
      text: 'time="2024-10-29T17:22:59.336567743+05:30" level=info msg="StopPodSandbox"',
      level: "info",
      time: "2024-10-29T11:52:59.336567Z",
    },
    {
      text: 'time="2024-10-24 13:00:12.588275032Z" level=warning msg="Stopping container timed out"',
      level: "warning",
      time: "2024-10-24T13:00:12.588275Z",
    },
    { text: "FATA[0002] connect: connection refused", level: "fatal" },
  ],
  read(text) {
    const fields = FIELDS.exec(text);
    if (fields) return { level: levelNamed(fields[2]), stamp: readTimeValue(fields[1]!) };
    const terminal = TERMINAL.exec(text);
    return terminal ? { level: levelNamed(terminal[1]), stamp: readTimeValue(terminal[2]!) } : undefined;
  },
};
