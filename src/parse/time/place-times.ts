import { TIME_QUALITIES } from "../../model/records.ts";
import { lastStamp, type Log, type RowStore } from "../log.ts";
import type { Piece } from "../piece.ts";
import type { Rows } from "../rows.ts";
import type { VoicedLog } from "../settle/voices.ts";
import type { Calendar } from "./calendar.ts";
import type { Clocks, HostClock, ZoneChoice } from "./clocks.ts";
import { Clock, SECOND } from "./stamp.ts";
import { Years } from "./years.ts";

const [EXACT, ASSUMED, NONE] = (["exact", "assumed", "none"] as const).map((name) => TIME_QUALITIES.indexOf(name)) as [
  number,
  number,
  number,
];

export interface Timekeeping {
  clocks: Clocks;
  calendar: Calendar;
  collectedAt: number | undefined;
}

/** The kernel prints lines a little out of order, but only a new boot takes its count back to a fraction. */
function isNewBoot(uptime: number, previous: number): boolean {
  return uptime < previous / 2 && previous - uptime > 10 * SECOND;
}

function countReboots(log: Log, store: RowStore): number {
  if (lastStamp(log, Clock.uptime) === undefined) return 0;
  let [reboots, previous] = [0, NaN];
  for (const piece of log.pieces) {
    const { time, clock, count } = store.read(piece);
    for (let row = 0; row < count; row++) {
      if (clock[row] !== Clock.uptime) continue;
      if (isNewBoot(time[row]!, previous)) reboots++;
      previous = time[row]!;
    }
  }
  return reboots;
}

/** Turns the times that one log writes into UTC, piece by piece, and tells each host's clock what the log says of it. */
export class TimePlacer {
  private readonly voiced: VoicedLog;
  private readonly store: RowStore;
  private readonly keeping: Timekeeping;
  private readonly years: Years;
  private readonly zones: (ZoneChoice | undefined)[] = [];
  private previous = NaN;
  private previousUptime = NaN;
  private rebootsToCome: number;
  private bootAwaitsRow = false;

  constructor(voiced: VoicedLog, store: RowStore, keeping: Timekeeping) {
    const { log } = voiced;
    this.voiced = voiced;
    this.store = store;
    this.keeping = keeping;
    this.years = new Years(
      log,
      store,
      lastStamp(log, Clock.yearless) === undefined ? 0 : keeping.calendar.horizonOf(log),
    );
    this.rebootsToCome = countReboots(log, store);
  }

  /** `rows.source` holds indexes into the log's voices. */
  place(piece: Piece, rows: Rows): void {
    const { time, clock, quality, source } = rows;
    const before = this.previous;
    const isYearSure = this.keeping.calendar.basis === "collection" || this.keeping.calendar.basis === "flag";
    for (let row = 0; row < rows.count; row++) {
      const kind = clock[row]!;
      if (kind === Clock.absolute) quality[row] = EXACT;
      else if (kind === Clock.uptime) {
        time[row] = this.sinceBoot(source[row]!, time[row]!);
        quality[row] = ASSUMED;
      } else if (kind !== Clock.none) {
        const { zone, by } = (this.zones[source[row]!] ??= this.zoneOf(source[row]!));
        time[row] = zone.toUtc(kind === Clock.yearless ? this.years.dated(time[row]!) : time[row]!, this.previous);
        quality[row] = (by === "flag" || by === "stated") && (isYearSure || kind === Clock.local) ? EXACT : ASSUMED;
      }
      if (Number.isNaN(time[row])) quality[row] = NONE;
      else this.previous = time[row]!;
    }
    this.noteMarks(piece, rows, before);
  }

  private hostOf(voice: number): HostClock {
    return this.keeping.clocks.of(this.voiced.voices[voice]!.node);
  }

  private zoneOf(voice: number): ZoneChoice {
    const { clocks, collectedAt } = this.keeping;
    const identity = this.voiced.voices[voice]!;
    const choice =
      voice === 0
        ? clocks.zoneOfProgram(this.voiced.log, identity, this.store, collectedAt)
        : clocks.zoneOfJournal(this.voiced, identity.node);
    this.hostOf(voice).used.add(choice);
    return choice;
  }

  private sinceBoot(voice: number, uptime: number): number {
    if (isNewBoot(uptime, this.previousUptime)) this.rebootsToCome--;
    this.previousUptime = uptime;
    return uptime + (this.hostOf(voice).bootBefore(this.rebootsToCome) ?? NaN);
  }

  private noteMarks({ marks }: Piece, rows: Rows, timeBefore: number): void {
    const pending = this.bootAwaitsRow ? [{ row: 0, is: "boot" } as const, ...marks] : marks;
    this.bootAwaitsRow = false;
    for (const mark of pending) {
      const { row } = mark;
      if (row === rows.count) this.bootAwaitsRow ||= mark.is === "boot";
      const time = rows.time[row] ?? NaN;
      if (Number.isNaN(time) || rows.clock[row] === Clock.uptime) continue;
      const host = this.hostOf(rows.source[row]!);
      if (mark.is === "boot") host.addBoot(time);
      if (mark.is !== "step") continue;
      // A gap forward may be mere quiet, so a step of no stated size counts only when it went back.
      const gap = time - (rows.time.subarray(0, row).findLast((other) => !Number.isNaN(other)) ?? timeBefore);
      const byMs = mark.byMs ?? (gap < -2 * SECOND ? Math.round(gap / 1000) : 0);
      if (byMs !== 0) host.addStep({ time: time / 1000, byMs, path: this.voiced.log.path, line: rows.line[row]! });
    }
  }
}
