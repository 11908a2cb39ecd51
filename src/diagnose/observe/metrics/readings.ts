// What a host said of itself at the moment of collection, in the measures that series have too.
import type { Measure } from "../../../model/series.ts";
import type { Quote } from "../../../rules/signal.ts";
import type { Host } from "../../cluster/hosts/hosts.ts";

export interface Snapshot {
  measure: Measure;
  value: number;
  quote: Quote;
}

const PRESSURES = { cpu: "cpu.pressure", io: "disk.pressure", memory: "memory.pressure" } as const;

export function quoteReading({ path, line, text }: Quote): Quote {
  return { path, line, text };
}

/** The collector itself loads a small host for a minute, so these are the means over five. */
export function snapshotsOf({ pressure, load, memory: { total, available } }: Host): Snapshot[] {
  const snapshots = pressure
    .filter(({ scope }) => scope === "some")
    .map((stall): Snapshot => ({
      measure: PRESSURES[stall.resource],
      value: stall.avg300,
      quote: quoteReading(stall),
    }));
  if (load) snapshots.push({ measure: "cpu.load", value: load.five, quote: quoteReading(load) });
  if (total && available) {
    const value = 100 * (1 - available.value / total.value);
    snapshots.push({ measure: "memory.full", value, quote: quoteReading(available) });
  }
  return snapshots;
}
