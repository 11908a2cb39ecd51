import { HOUR, MINUTE, SECOND } from "../model/durations.ts";
import { formatClock, formatDay, formatSpan, type Span } from "../report/format.ts";

/** Shows times as the clocks of one zone did. */
export class Clock {
  readonly zone: string;
  readonly #yearKnown: boolean;
  readonly #offsets = new Map<number, number>();

  /** The zone is an IANA name, or a fixed offset such as `UTC+05:30`. */
  constructor(zone: string, yearKnown: boolean) {
    this.zone = zone;
    this.#yearKnown = yearKnown;
  }

  offsetAt(time: number): number {
    const halfHour = Math.floor(time / (HOUR / 2));
    if (!this.#offsets.has(halfHour)) {
      const named = this.zone.startsWith("UTC")
        ? this.zone
        : new Intl.DateTimeFormat("en", { timeZone: this.zone, timeZoneName: "longOffset" }).format(time);
      const [, sign, hours = 0, minutes = 0] = /([+-])(\d+)(?::(\d+))?/.exec(named) ?? [];
      this.#offsets.set(halfHour, (sign === "-" ? -1 : 1) * (Number(hours) * HOUR + Number(minutes) * MINUTE));
    }
    return this.#offsets.get(halfHour)!;
  }

  day(time: number, withYear = this.#yearKnown): string {
    return formatDay(time + this.offsetAt(time), withYear);
  }

  /** Journals and events give whole seconds, and are shown so. */
  time(time: number): string {
    return formatClock(time + this.offsetAt(time), time % SECOND === 0 ? "second" : "millisecond");
  }

  span({ start, end }: Span): string {
    return formatSpan({ start: start + this.offsetAt(start), end: end + this.offsetAt(end) }, this.#yearKnown);
  }
}
