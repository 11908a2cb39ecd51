// /proc/diskstats, whose columns the kernel's Documentation/admin-guide/iostats.rst lists.
import type { Config } from "../../../model/documents.ts";
import { linesOf, outputsNamed, type Quoted, wordsOf } from "./outputs.ts";

/** Totals since the boot, but for `inFlight`. A stall of minutes hardly shows in those of a host that is up for long. */
export interface Disk extends Quoted {
  device: string;
  reads: number;
  readMs: number;
  writes: number;
  writeMs: number;
  inFlight: number;
  busyMs: number;
}

const ROW = /^ *\d+ +\d+ (?!loop|ram|zram|sr\d)[a-z]\S*(?: \d+){11}/;

/** Those that were ever used. */
export function readDisks(configs: Config[]): Disk[] {
  const rows = outputsNamed(configs, "diskstats")
    .flatMap(linesOf)
    .filter(({ text }) => ROW.test(text));
  const disks = rows.map((row): Disk => {
    const [, , device, ...counters] = wordsOf(row.text);
    const field = (number: number): number => Number(counters[number - 1]);
    return {
      ...row,
      device: device!,
      reads: field(1),
      readMs: field(4),
      writes: field(5),
      writeMs: field(8),
      inFlight: field(9),
      busyMs: field(10),
    };
  });
  return [...new Map(disks.map((disk) => [disk.device, disk])).values()].filter(
    ({ reads, writes }) => reads + writes > 0,
  );
}
