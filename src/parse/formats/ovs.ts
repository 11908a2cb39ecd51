import { DATE_TIME, readDateTime } from "../time/read-stamp.ts";
import { type LineFormat, levelNamed } from "./format.ts";

/** Time, sequence number, module and level. Through syslog, the program's family stands where the time would. */
const HEADER = new RegExp(String.raw`^(?:(${DATE_TIME})|ov[sn])\|\d+\|[^|\s]{1,80}\|([A-Z]{3,4})\|`);

/** Open vSwitch and OVN. */
export const ovs: LineFormat = {
  name: "Open vSwitch",
  samples: [
    {
      text: "2024-03-12T10:05:00.120Z|00412|timeval(handler7)|WARN|Unreasonably long 4100ms poll interval",
      level: "warning",
      time: "2024-03-12T10:05:00.120000Z",
    },
    { text: "ovs|00001|db_ctl_base|ERR|no bridge named br-int", level: "error" },
  ],
  read(text) {
    const header = HEADER.exec(text);
    return header ? { level: levelNamed(header[2]), stamp: header[1] ? readDateTime(text) : undefined } : undefined;
  },
};
