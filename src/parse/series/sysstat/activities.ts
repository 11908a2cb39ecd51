// Works out sar's columns from two successive records of the kernel's counters, as sar does.
import type { Struct } from "./binary-layout.ts";
import { asPrinted, type Reading, readingsOf } from "./readings.ts";

type Columns = Record<string, number>;

export interface Activity {
  /** The versions of its structure that are read. */
  magics: number[];
  readings: Reading[];
  /** Set where it has an item for each device. */
  deviceOf?(item: Struct): string;
  /** `now` and `before` are all its items, or one device's. The time between them is in hundredths of a second. */
  columns(now: Struct[], before: Struct[], hundredths: number): Columns | undefined;
}

const INTERFACE_BYTES = 16;
const FILE_SYSTEM_BYTES = 128;
const CPU = { idle: 3, iowait: 4, steal: 5, fields: 8 };

function growth(now: number, before: number): number {
  return Math.max(now - before, 0);
}

/** In sar's order of operations, so that the last digit is rounded the same way. */
function perSecond(count: number, hundredths: number): number {
  return (count / hundredths) * 100;
}

/** A disk's 32-bit counts of milliseconds run over after some weeks. */
function growthOfInt(now: Struct, before: Struct, field: number): number {
  return (now.int(field) - before.int(field)) >>> 0;
}

/** The first item is the kernel's sum, which jumps when a CPU goes offline, so the others are summed instead. */
function cpuColumns(now: Struct[], before: Struct[]): Columns | undefined {
  const ticks = Array.from({ length: CPU.fields }, () => 0);
  for (let cpu = now.length > 1 ? 1 : 0; cpu < Math.min(now.length, before.length); cpu++) {
    const isOffline = [now, before].some((items) => items[cpu]!.wide(0) + items[cpu]!.wide(CPU.idle) === 0);
    if (isOffline) continue;
    for (let field = 0; field < CPU.fields; field++)
      ticks[field]! += growth(now[cpu]!.wide(field), before[cpu]!.wide(field));
  }
  const all = ticks.reduce((sum, count) => sum + count);
  const share = (field: number): number => asPrinted((ticks[field]! / all) * 100);
  return all === 0 ? undefined : { "%idle": share(CPU.idle), "%iowait": share(CPU.iowait), "%steal": share(CPU.steal) };
}

function diskColumns([now]: Struct[], [before]: Struct[], hundredths: number): Columns | undefined {
  const requests = now!.wide(0) - before!.wide(0);
  // It was taken out and put back.
  if (requests < 0) return undefined;
  const [reading, writing, busy, discarding] = [0, 1, 2, 6].map((field) => growthOfInt(now!, before!, field));
  return {
    await: requests === 0 ? 0 : asPrinted((reading! + writing! + discarding!) / requests),
    "%util": asPrinted(perSecond(busy!, hundredths) / 10),
  };
}

function fileSystemColumns([now]: Struct[]): Columns {
  const usedShare = (all: number, free: number): number => (all === 0 ? 0 : asPrinted(((all - free) / all) * 100));
  return { "%ufsused": usedShare(now!.wide(0), now!.wide(2)), "%Iused": usedShare(now!.wide(3), now!.wide(4)) };
}

function memoryColumns([now]: Struct[]): Columns {
  const [kbmemfree, kbbuffers, kbcached, kbmemtotal, kbavail] = [0, 1, 2, 3, 16].map((field) => now!.wide(field));
  return { kbmemfree, kbbuffers, kbcached, kbmemtotal, kbavail } as Columns;
}

/** Columns that are a counter's growth in each second, over a divisor. */
function rates(width: "wide" | "long", fields: Columns, divisor = 1): Activity["columns"] {
  const entries = Object.entries(fields);
  return ([now], [before], hundredths) => {
    const columns: Columns = {};
    for (const [column, field] of entries) {
      const [count, earlier] = [now![width](field), before![width](field)];
      // An interface that is made anew counts from nothing.
      columns[column] = asPrinted(perSecond(count < earlier ? count : count - earlier, hundredths) / divisor);
    }
    return columns;
  };
}

const interfaceOf = (item: Struct): string => item.text(0, INTERFACE_BYTES);
/** Pressure is counted in microseconds of stalling. */
const MICROS_PER_PERCENT = 10_000;

function activity(
  magics: number[],
  shown: string[],
  columns: Activity["columns"],
  deviceOf?: Activity["deviceOf"],
): Activity {
  return { magics, readings: readingsOf(shown), columns, deviceOf };
}

/** By sysstat's number for each. */
export const ACTIVITIES = new Map<number, Activity>([
  [1, activity([0x8b], ["%idle", "%iowait", "%steal"], cpuColumns)],
  [4, activity([0x8a], ["pswpin/s"], rates("long", { "pswpin/s": 0, "pswpout/s": 1 }))],
  [7, activity([0x8b], ["kbmemfree"], memoryColumns)],
  [9, activity([0x8c], ["ldavg-1"], ([now]) => ({ "ldavg-1": now!.int(0) / 100 }))],
  [11, activity([0x8c], ["await", "%util"], diskColumns, (item) => `dev${item.int(4)}-${item.int(5)}`)],
  [12, activity([0x8d], ["rxkB/s", "txkB/s"], rates("wide", { "rxkB/s": 2, "txkB/s": 3 }, 1024), interfaceOf)],
  [13, activity([0x8c], ["rxdrop/s"], rates("wide", { "rxdrop/s": 3, "txdrop/s": 4 }), interfaceOf)],
  [22, activity([0x8a], ["atmptf/s"], rates("long", { "retrans/s": 2 }))],
  [37, activity([0x8b], ["%ufsused", "%Iused"], fileSystemColumns, (item) => item.text(0, FILE_SYSTEM_BYTES))],
  [40, activity([0x8a], ["%scpu"], rates("wide", { "%scpu": 0 }, MICROS_PER_PERCENT))],
  [41, activity([0x8a], ["%sio"], rates("wide", { "%sio": 0 }, MICROS_PER_PERCENT))],
  [42, activity([0x8a], ["%smem"], rates("wide", { "%smem": 0 }, MICROS_PER_PERCENT))],
]);
