import { readDateTime } from "./read-stamp.ts";
import { SECOND } from "./stamp.ts";

const LENGTH = "2024-10-24T13:07:39.944700350Z ".length;
const MINUTE_LENGTH = "2024-10-24T13:07".length;
const LAYOUT = /^\d{4}-\d\d-\d\dT\d\d:\d\d$/;
const STREAM_LENGTH = "stdout F ".length;
const ZERO = 0x30;

function wordOf(text: string): number {
  return Buffer.from(text).readInt32BE();
}

const [STDO, STDE, UT_F, RR_F] = ["stdo", "stde", "ut F", "rr F"].map(wordOf);
const [COLON, POINT, ZULU, SPACE] = Buffer.from(":.Z ");

/**
 * Reads the commonest prefix of all, the kubelet's nanoseconds in UTC, straight from bytes. Where it accepts a line it
 * agrees with the container envelope, which reads every other form.
 */
export class KubeletStamp {
  /** Of the last line that was accepted. */
  micros = NaN;
  private readonly bytes: Buffer;
  private readonly view: DataView;
  /** Where a line of the same minute began, and when that minute did. */
  private minuteAt = -1;
  private minute = NaN;

  constructor(bytes: Buffer, view: DataView) {
    this.bytes = bytes;
    this.view = view;
  }

  /** Where the text of the line starts, or -1. */
  read(start: number, end: number): number {
    const { bytes, view } = this;
    const textStart = start + LENGTH;
    if (textStart > end || bytes[textStart - 2] !== ZULU || bytes[textStart - 1] !== SPACE) return -1;
    if (bytes[start + 16] !== COLON || bytes[start + 19] !== POINT) return -1;
    if (!this.isInSameMinute(start)) this.readMinute(start);
    const seconds = this.digits(start + 17, 2);
    const fraction = this.digits(start + 20, 9);
    if (seconds < 0 || seconds > 59 || fraction < 0 || Number.isNaN(this.minute)) return -1;
    this.micros = this.minute + seconds * SECOND + ((fraction / 1000) | 0);

    const word = textStart + 4 <= end ? view.getInt32(textStart) : 0;
    if (word !== STDO && word !== STDE) return textStart;
    const isWhole = textStart + STREAM_LENGTH <= end && view.getInt32(textStart + 4) === (word === STDO ? UT_F : RR_F);
    return isWhole && bytes[textStart + STREAM_LENGTH - 1] === SPACE ? textStart + STREAM_LENGTH : -1;
  }

  private isInSameMinute(start: number): boolean {
    const { view, minuteAt } = this;
    if (minuteAt < 0) return false;
    for (let at = 0; at < MINUTE_LENGTH; at += 4)
      if (view.getInt32(start + at) !== view.getInt32(minuteAt + at)) return false;
    return true;
  }

  private readMinute(start: number): void {
    const minute = this.bytes.toString("latin1", start, start + MINUTE_LENGTH);
    this.minuteAt = start;
    this.minute = (LAYOUT.test(minute) ? readDateTime(`${minute}:00Z`)?.micros : undefined) ?? NaN;
  }

  /** Their value, or -1 if one is no digit. */
  private digits(start: number, count: number): number {
    let value = 0;
    for (let at = start; at < start + count; at++) {
      const digit = this.bytes[at]! - ZERO;
      if (digit < 0 || digit > 9) return -1;
      value = value * 10 + digit;
    }
    return value;
  }
}
