import {
  MONTH_NAME,
  readDateTime,
  readNamedDate,
  readTimeValue,
  readUptime,
  readYearless,
} from "../time/read-stamp.ts";
import type { Stamp } from "../time/stamp.ts";
import type { Envelope } from "./envelope.ts";

const TIME = String.raw`\d\d:\d\d:\d\d(?:\.\d{1,9})?`;
/** In its own logs, dnf puts a level where a journal has the host. */
const HOST = String.raw`(?!(?:SUBDEBUG|DDEBUG|DEBUG|INFO|WARNING|ERROR|CRITICAL) )(?<host>[\w(][\w.()-]{0,252})`;
const TAG = String.raw`(?<tag>[^\s[\]:]{1,200}(?::[^\s[\]:]{1,100})?)`;
const SPEAKER = String.raw` ${HOST} ${TAG}(?:\[\d+\])?:(?: |$)`;
/** Where the time alone could be another envelope's, two words and a colon are not proof enough. */
const SURE_SPEAKER = String.raw` ${HOST} ${TAG}(?:\[\d+\]|(?<= kernel)):(?: |$)`;
const KERNEL_UPTIME = /^\[ *\d+\.\d{6}\] ?/;

function form(source: string, stamp: (match: RegExpExecArray) => Stamp | undefined): [RegExp, typeof stamp] {
  // Named groups read well, but cost an object for each line.
  return [new RegExp(`^${source.replace(/\(\?<\w+>/g, "(")}`), stamp];
}

/** In each, the host and the tag are the last two groups. */
const FORMS = [
  form(String.raw`(${MONTH_NAME}) {1,2}(\d\d?) (${TIME})${SPEAKER}`, ([, month, day, time]) =>
    readNamedDate(undefined, month!, day!, time!),
  ),
  form(String.raw`\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d(?:\.\d{6})?[+-]\d\d:?\d\d${SPEAKER}`, ([all]) => readDateTime(all)),
  form(String.raw`\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d(?:\.\d{3,6})?(?:Z|[+-]\d\d:?\d\d)${SURE_SPEAKER}`, ([all]) =>
    readDateTime(all),
  ),
  form(String.raw`[A-Z][a-z]{2} \d{4}-\d\d-\d\d ${TIME} [\w+-]{1,6}${SPEAKER}`, ([all]) => readDateTime(all, 4)),
  form(String.raw`(\d{10}\.\d{6})${SPEAKER}`, ([, seconds]) => readTimeValue(seconds!)),
  form(String.raw`\[ *(\d+\.\d{6})\]${SURE_SPEAKER}`, ([, seconds]) => readUptime(seconds!)),
  // journalctl translates the month. East Asian ones are numbers; for the others, a line's own time has to do.
  form(
    String.raw` ?(?:(\d\d?)[^ \d]{1,3}|[^ \d]{3,12}) {1,3}(\d\d) (${TIME})${SURE_SPEAKER}`,
    ([, month, day, time]) => (month === undefined ? undefined : readYearless(Number(month), Number(day), time!, 0)),
  ),
];

/** Syslog files, and journalctl's short, short-precise, short-iso, short-full, with-unit, unix and monotonic forms. */
export const journal: Envelope = {
  name: "journal",
  ofHost: true,
  samples: [
    { line: "Oct  2 02:18:24 node-a kubelet[81]: up", time: "2000-10-02T02:18:24.000000", tag: "kubelet" },
    {
      line: "Apr 11 03:40:33.882976 node-a kernel: [  12.500000] up",
      time: "2000-04-11T03:40:33.882976",
      tag: "kernel",
    },
    { line: "2023-04-11T03:40:33+0530 node-a crio[9]: up", time: "2023-04-10T22:10:33.000000Z", tag: "crio" },
    {
      line: "Tue 2023-04-11 03:40:33 UTC node-a a.service[9]: up",
      time: "2023-04-11T03:40:33.000000Z",
      tag: "a.service",
    },
    { line: "8月 05 16:43:29 node-a kubelet[81]: up", time: "2000-08-05T16:43:29.000000", tag: "kubelet" },
    { line: "1681184433.882976 node-a systemd[1]: up", time: "2023-04-11T03:40:33.882976Z", tag: "systemd" },
    { line: "[   61.000001] node-a systemd[1]: up", time: "1970-01-01T00:01:01.000001", tag: "systemd" },
  ].map((sample) => ({ ...sample, host: "node-a", text: "up" })),
  unwrap(line) {
    for (const [expression, stamp] of FORMS) {
      const match = expression.exec(line);
      if (!match) continue;
      const speaker = { host: match[match.length - 2], tag: match[match.length - 1]! };
      const text = line.slice(match[0].length);
      return { text: speaker.tag === "kernel" ? text.replace(KERNEL_UPTIME, "") : text, stamp: stamp(match), speaker };
    }
    return undefined;
  },
};
