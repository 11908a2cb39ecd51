// Puts recordings on the clock of the logs.
import type { ApiObject } from "../../model/documents.ts";
import { sole } from "../../model/lists.ts";
import { Clock, DAY, MINUTE } from "../../parse/time/stamp.ts";
import { noPoints, NUMBERS_PER_SAMPLE, type Points, type SampleSpool } from "../../store/sample-files.ts";
import type { Clocks } from "../time/clocks.ts";
import { UTC, type Zone, zoneNamed } from "../time/zone.ts";
import { inOrder } from "./points.ts";
import type { PlacedRecording, Run } from "./recorded.ts";

/** Metrics are exported a little before or after the rest is collected. */
const AROUND_COLLECTION = 20 * MINUTE;
const DESCRIBED_OFFSET = /^(?:Start Time|CreationTimestamp): .* ([+-]\d{4})$/m;

export interface Surroundings {
  clocks: Clocks;
  objects: ApiObject[];
  /** The times that the rest of the input spans, in microseconds. */
  span: { first?: number; last?: number };
  /** When a bundle was collected, by its root. */
  collectedAt(root: string): number | undefined;
}

interface Placement {
  /** Added to each time as written. */
  shift: number;
  zone?: Zone;
  /** The time of samples that have none. */
  scrapedAt?: number;
}

export class Timing {
  readonly warnings = new Set<string>();
  private readonly around: Surroundings;
  private readonly spool: SampleSpool;
  private readonly placements = new Map<PlacedRecording, Placement>();

  constructor(recordings: PlacedRecording[], spool: SampleSpool, around: Surroundings) {
    this.around = around;
    this.spool = spool;
    for (const recording of recordings) this.placements.set(recording, this.place(recording));
  }

  readonly pointsOf = (runs: Run[]): Points => {
    const points = noPoints();
    for (const { recording, stretches } of runs) {
      const { shift, zone, scrapedAt = NaN } = this.placements.get(recording)!;
      let time = NaN;
      for (let stretch = 0; stretch < stretches.length; stretch += 2) {
        const numbers = this.spool.read(stretches[stretch]!, stretches[stretch + 1]!);
        for (let at = 0; at < numbers.length; at += NUMBERS_PER_SAMPLE) {
          time = zone ? zone.toUtc(numbers[at]! + shift, time) : numbers[at]! + shift;
          points.times.push(Number.isNaN(time) ? scrapedAt : time);
          points.values.push(numbers[at + 1]!);
          points.lines.push(numbers[at + 2]!);
          points.paths.push(recording.path);
        }
      }
    }
    return inOrder(points);
  };

  private place(recording: PlacedRecording): Placement {
    const { clocks, span, collectedAt } = this.around;
    const end = collectedAt(recording.bundle.root) ?? span.last;
    if (recording.clock === Clock.absolute) {
      return { shift: 0, scrapedAt: Number.isFinite(recording.last) ? recording.last : (recording.scrapedAt ?? end) };
    }
    if (recording.form === "table") {
      const shift = this.dayOf(recording, UTC, end);
      return { shift, zone: this.zoneOfExport(recording.path, recording.first + shift, recording.last + shift) };
    }
    const host = clocks.of(recording.node);
    host.used.add(host.choice);
    return { shift: this.dayOf(recording, host.choice.zone, end), zone: host.choice.zone };
  }

  /** A date such as 03/04/2026 is the day nearer to the rest of the input. With no date, it is the last that fits. */
  private dayOf({ path, days, dayOfMonth, first }: PlacedRecording, zone: Zone, end: number | undefined): number {
    if (days === undefined) return 0;
    if (end === undefined) {
      if (days.length !== 1) this.warnings.add(`Nothing in the input settles the date of the readings in ${path}.`);
      return days[0] ?? NaN;
    }
    if (days.length > 0) return days.toSorted((a, b) => Math.abs(a - end) - Math.abs(b - end))[0]!;
    const localEnd = end + zone.offsetAt(end) * MINUTE + AROUND_COLLECTION;
    let day = Math.floor((localEnd - first) / DAY) * DAY;
    const dateOf = (midnight: number): number => new Date(midnight / 1000).getUTCDate();
    if (dayOfMonth !== undefined) while (dateOf(day) !== dayOfMonth) day -= DAY;
    else this.warnings.add(`The readings in ${path} have no date, and were put on the last day of the input.`);
    return day;
  }

  /** A dashboard prints times in the zone of whoever asked, as `kubectl describe` does. */
  private zoneOfExport(path: string, first: number, last: number): Zone {
    const { clocks, objects, span } = this.around;
    const ofHosts = clocks.of(undefined).choice;
    if (ofHosts.by === "flag") return ofHosts.zone;
    const offset = sole(objects.map(({ text }) => DESCRIBED_OFFSET.exec(text ?? "")?.[1]));
    const shown = [
      {
        zone: offset === undefined ? undefined : zoneNamed(offset),
        basis: ", in which kubectl describe printed its times",
      },
      { zone: ofHosts.by === "guessed" ? undefined : ofHosts.zone, basis: ", like the rest of the input" },
      { zone: UTC, basis: "" },
    ].flatMap(({ zone, basis }) => (zone ? { zone, basis } : []));
    const meetsInput = ({ zone }: { zone: Zone }): boolean =>
      zone.toUtc(last) >= span.first! - AROUND_COLLECTION && zone.toUtc(first) <= span.last! + AROUND_COLLECTION;
    const { zone, basis } = shown.find(meetsInput) ?? shown[0]!;
    this.warnings.add(
      `The times in ${path} have no zone, and were read as ${zone.name}${basis}; give the zone with --tz if that is wrong.`,
    );
    return zone;
  }
}
