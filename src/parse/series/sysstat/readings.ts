// What is kept of sysstat's reports. All three forms come here under the names of sar's columns, and so agree.
import { type Measure, MEASURES } from "../../../model/series.ts";
import { detached } from "../lines.ts";
import type { Recording, SeriesSink, Track } from "../recording.ts";

/** A row's value in one of sar's columns, or NaN if it has no such column. */
export type Row = (column: string) => number;

export interface Reading {
  name: string;
  measure: Measure;
  /** A report has the reading if it has this column. */
  column: string;
  value(row: Row): number;
}

const KIB = 1024;
/** sar prints two decimals. */
const HALF_OF_LAST_DIGIT = 0.00501;

function plain(column: string, measure: Measure): Reading {
  return { name: column, measure, column, value: (row) => row(column) };
}

function total(name: string, measure: Measure, [first, second]: [string, string]): Reading {
  return { name, measure, column: first, value: (row) => row(first) + row(second) };
}

/** sar does not print it, and what `kbmemused` leaves out has changed twice. The sum that fits `%memused` is right. */
function installedMemory(row: Row): number {
  const [used, share, free] = [row("kbmemused"), row("%memused"), row("kbmemfree")];
  const withCaches = used + free + row("kbbuffers") + row("kbcached") + row("kbslab");
  const sums = [row("kbmemtotal"), withCaches, used + free, used + row("kbavail")];
  return sums.find((sum) => Math.abs((100 * used) / sum - share) <= HALF_OF_LAST_DIGIT) ?? (100 * used) / share;
}

/** The page cache is given up on demand, so it does not count. */
function unavailableMemory(row: Row): number {
  const available = row("kbavail") || row("kbmemfree") + row("kbbuffers") + row("kbcached");
  return Math.max(100 * (1 - available / (row("kbmemtotal") || installedMemory(row))), 0);
}

const READINGS: Reading[] = [
  {
    name: "%busy",
    measure: "cpu.busy",
    column: "%idle",
    value: (row) => Math.max(100 - row("%idle") - (row("%iowait") || 0) - (row("%steal") || 0), 0),
  },
  plain("%iowait", "cpu.iowait"),
  plain("%steal", "cpu.steal"),
  plain("ldavg-1", "cpu.load"),
  plain("%scpu", "cpu.pressure"),
  { name: "%memunavailable", measure: "memory.full", column: "kbmemfree", value: unavailableMemory },
  plain("%smem", "memory.pressure"),
  total("pswpin/s + pswpout/s", "swap.traffic", ["pswpin/s", "pswpout/s"]),
  plain("%util", "disk.busy"),
  plain("await", "disk.latency"),
  plain("%sio", "disk.pressure"),
  plain("%ufsused", "disk.full"),
  plain("%Iused", "disk.full"),
  { name: "rxkB/s", measure: "network.received", column: "rxkB/s", value: (row) => row("rxkB/s") * KIB },
  { name: "txkB/s", measure: "network.sent", column: "txkB/s", value: (row) => row("txkB/s") * KIB },
  total("rxdrop/s + txdrop/s", "network.drops", ["rxdrop/s", "txdrop/s"]),
  // An NFS client's report has a `retrans/s` too. TCP's was later renamed.
  {
    name: "retrans/s",
    measure: "network.retransmits",
    column: "atmptf/s",
    value: (row) => row("retrseg/s") || row("retrans/s") || 0,
  },
];

export function readingsOf(columns: string[]): Reading[] {
  return READINGS.filter(({ column }) => columns.includes(column));
}

/** Loop and RAM disks, and each pod's own interface, of which a node has thousands in a month. */
export const PASSING_DEVICE =
  /^(?:lo$|loop|z?ram\d|sr\d|dev(?:1|7|11)-|\/dev\/loop|\/snap\/|veth|cali|lxc|azv|eni[\da-f]{8}|gke[\da-f]{8}|tap|[\da-f]{15}$)/;

/** Rounds as sar does, so that a binary file gives the values of its text. */
export function asPrinted(value: number): number {
  const hundredths = value * 100;
  // C rounds an exact half to the even digit. Only eighths are exact halves of a hundredth.
  if (Number.isInteger(value * 8) && hundredths % 1 === 0.5) return (2 * Math.round(hundredths / 2)) / 100;
  return Number(value.toFixed(2));
}

/** The series of one host in one recording. */
export class HostReadings {
  private readonly sink: SeriesSink;
  private readonly cpus: string | undefined;
  private readonly tracks = new Map<string | undefined, Map<Reading, Track | undefined> | null>();

  constructor(sink: SeriesSink, recording: Recording, cpus: string | undefined) {
    this.sink = sink;
    this.cpus = cpus;
    sink.begin(recording);
  }

  add(
    readings: Reading[],
    row: Row,
    { time, line, device, headingLine }: { time: number; line: number; device?: string; headingLine?: number },
  ): void {
    if (!this.tracks.has(device)) this.tracks.set(device, PASSING_DEVICE.test(device ?? "") ? null : new Map());
    const tracks = this.tracks.get(device);
    if (!tracks) return;
    for (const reading of readings) {
      const value = reading.value(row);
      if (!Number.isFinite(value)) continue;
      if (!tracks.has(reading)) tracks.set(reading, this.open(reading, device, headingLine));
      tracks.get(reading)?.add(time, Math.round(value * 100) / 100, line);
    }
  }

  private open({ name, measure }: Reading, device: string | undefined, line: number | undefined): Track | undefined {
    // A load means something only beside the number of CPUs.
    const labels = measure === "cpu.load" && this.cpus ? { cpus: this.cpus } : undefined;
    return this.sink.track({
      name,
      measure,
      unit: MEASURES[measure],
      device: device && detached(device),
      labels,
      line,
    });
  }
}
