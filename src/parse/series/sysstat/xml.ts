// What `sadf -x` prints. Its elements are few, flat and hold only numbers and names, so each tag is read as it comes.
import { readDateTime } from "../../time/read-stamp.ts";
import { Clock } from "../../time/stamp.ts";
import { detached, forEachLine } from "../lines.ts";
import type { SeriesFile, SeriesSink } from "../recording.ts";
import { HostReadings, readingsOf } from "./readings.ts";

const TAG = /<(\/?[\w-]+)([^<>]*)>([^<]*)/g;
const ATTRIBUTE = /\s([\w-]+)="([^"]*)"/g;

/** For each element that is used, sar's column for each of its attributes or children. */
const COLUMNS: Record<string, Record<string, string>> = {
  cpu: { idle: "%idle", iowait: "%iowait", steal: "%steal" },
  "swap-pages": { pswpin: "pswpin/s", pswpout: "pswpout/s" },
  memory: {
    memfree: "kbmemfree",
    avail: "kbavail",
    memused: "kbmemused",
    "memused-percent": "%memused",
    buffers: "kbbuffers",
    cached: "kbcached",
    slab: "kbslab",
  },
  queue: { "ldavg-1": "ldavg-1" },
  "disk-device": { await: "await", "util-percent": "%util" },
  "net-dev": { rxkB: "rxkB/s", txkB: "txkB/s" },
  "net-edev": { rxdrop: "rxdrop/s", txdrop: "txdrop/s" },
  "net-etcp": { atmptf: "atmptf/s", retrans: "retrans/s", retrseg: "retrseg/s" },
  filesystem: { "ufsused-percent": "%ufsused", "Iused-percent": "%Iused" },
  "psi-cpu": { some_avg: "%scpu" },
  "psi-io": { some_avg: "%sio" },
  "psi-mem": { some_avg: "%smem" },
};
const ELEMENTS = new Map(
  Object.entries(COLUMNS).map(([element, columns]) => {
    const fields = new Map(Object.entries(columns).map(([field, column]) => [column, field]));
    return [element, { fields, readings: readingsOf([...fields.keys()]) }];
  }),
);

export function isSadfXml(head: string): boolean {
  return /^\s*<[^]{0,600}<sysdata-version>/.test(head);
}

function attributesOf(text: string): Map<string | undefined, string> {
  return new Map([...text.matchAll(ATTRIBUTE)].map(([, name, value]) => [name, value!]));
}

class XmlReader {
  isComplete = false;
  private readonly sink: SeriesSink;
  private name: string | undefined;
  private cpus: string | undefined;
  private host: HostReadings | undefined;
  private time = NaN;
  private memory: { fields: Map<string | undefined, string>; line: number } | undefined;

  constructor(sink: SeriesSink) {
    this.sink = sink;
  }

  readTag(tag: string, attributes: string, content: string, line: number): void {
    if (this.memory) this.readInMemory(tag, content, line);
    else if (tag === "memory") this.memory = { fields: new Map(), line };
    else if (ELEMENTS.has(tag)) this.add(tag, attributesOf(attributes), line);
    else if (tag === "timestamp") this.readTimestamp(attributesOf(attributes), line);
    else if (tag === "number-of-cpus") this.cpus = content;
    else if (tag === "/sysstat") this.isComplete = true;
    else if (tag === "host") {
      this.name = detached(attributesOf(attributes).get("nodename") ?? "") || undefined;
      this.host = undefined;
    }
  }

  /** The line to quote is that of the available memory, or else of the free. */
  private readInMemory(tag: string, content: string, line: number): void {
    const memory = this.memory!;
    memory.fields.set(tag, content);
    if (tag === "memfree" || tag === "avail") memory.line = line;
    if (tag !== "/memory") return;
    this.add("memory", memory.fields, memory.line);
    this.memory = undefined;
  }

  private readTimestamp(attributes: Map<string | undefined, string>, line: number): void {
    // Old versions put dashes in the time of day.
    const written = `${attributes.get("date")} ${attributes.get("time")?.replaceAll("-", ":")}`;
    this.time = readDateTime(written)?.micros ?? NaN;
    if (Number.isNaN(this.time)) this.sink.problem(`line ${line} has no time`);
    const clock = attributes.get("utc") === "0" ? Clock.local : Clock.absolute;
    this.host ??= new HostReadings(this.sink, { form: "sadf", clock, host: this.name }, this.cpus);
  }

  private add(element: string, values: Map<string | undefined, string>, line: number): void {
    if (Number.isNaN(this.time) || (element === "cpu" && values.get("number") !== "all")) return;
    const { fields, readings } = ELEMENTS.get(element)!;
    const device = values.get("dev") ?? values.get("iface") ?? values.get("fsname") ?? values.get("mountp");
    const row = (column: string): number => Number(values.get(fields.get(column))?.replace(",", "."));
    this.host?.add(readings, row, { time: this.time, line, device, headingLine: line });
  }
}

export async function readSadfXml(file: SeriesFile, sink: SeriesSink): Promise<void> {
  const reader = new XmlReader(sink);
  await forEachLine(file, sink, (text, line) => {
    for (const [, tag, attributes, content] of text.matchAll(TAG)) reader.readTag(tag!, attributes!, content!, line);
  });
  if (!reader.isComplete) sink.problem("it is cut short");
}
