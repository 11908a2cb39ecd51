import { readTimeValue } from "../time/read-stamp.ts";
import { type LineFormat, levelNamed } from "./format.ts";

/** Any line may begin with some `key=value`, so one of the first two has to be a time or a level. */
const OPENING = /^(?:[\w.]{1,20}=[^\s"]{0,80} )?(?:ts?|time|timestamp|level|lvl)=\S+ [^=]{0,40}=/;
const TIME = /(?:^| )(?:ts?|time|timestamp)=(?:"([^"]{1,50})"|(\S{1,50}))/;
const LEVEL = /(?:^| )(?:level|lvl)="?([A-Za-z]+)/;

/** Prometheus, Grafana, Cilium, and the text handler of Go's slog. */
export const logfmt: LineFormat = {
  name: "logfmt",
  samples: [
    {
      text: 'ts=2024-03-12T10:05:00.120Z caller=scrape.go:1 level=warn msg="Append failed"',
      level: "warning",
      time: "2024-03-12T10:05:00.120000Z",
    },
    { text: "level=error ts=1710237900.5 err=timeout", level: "error", time: "2024-03-12T10:05:00.500000Z" },
    {
      text: "logger=db t=2024-03-12T11:05:00+0100 lvl=eror msg=x",
      level: "error",
      time: "2024-03-12T10:05:00.000000Z",
    },
    { text: 'time="2024-03-12 10:05:00" pid=1 level=INFO msg=up', level: "info", time: "2024-03-12T10:05:00.000000" },
    { text: 'level=fatal msg="cannot start" subsys=daemon', level: "fatal" },
  ],
  read(text) {
    if (!OPENING.test(text)) return undefined;
    const time = TIME.exec(text);
    return { level: levelNamed(LEVEL.exec(text)?.[1]), stamp: time ? readTimeValue(time[1] ?? time[2]!) : undefined };
  },
};
