import { MINUTE, SECOND } from "../../model/durations.ts";

/** A program writes its own time at the start of a line, or among its first fields. */
const HEAD_LENGTH = 120;
const CLOCK_WITH_FRACTION = /\d\d:(\d\d):(\d\d)[.,](\d{3})/;
/** The program's zone need not be the journal's, but all zones lie a multiple of this apart. */
const ZONE_STEP = 15 * MINUTE;

/** A journal stamps whole seconds. This is the same moment as the line itself gives it, if it does so more finely. */
export function finerTime(stamp: number, text: string): number {
  const match = stamp % SECOND === 0 && CLOCK_WITH_FRACTION.exec(text.slice(0, HEAD_LENGTH));
  if (!match) return stamp;
  const own = Number(match[1]) * MINUTE + Number(match[2]) * SECOND + Number(match[3]);
  const time = own + Math.round((stamp - own) / ZONE_STEP) * ZONE_STEP;
  // The journal may have got the line just after the second turned.
  return Math.abs(time - stamp) < SECOND ? time : stamp;
}
