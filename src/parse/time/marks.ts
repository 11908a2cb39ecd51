import type { Mark } from "../piece.ts";
import { readTimeValue } from "./read-stamp.ts";

const NOTE = /^-- (?:(Boot [0-9a-f]{32}|Reboot)|No entries|(?:Logs begin|Journal begins) at .{10,120}) --\s*$/;
const HEADING_END = /, ends? at \S+ (\d{4}-\d\d-\d\d \d\d:\d\d:\d\d) (\S+)\. --/;
const TIME_DAEMONS = new Set(["chronyd", "ntpd", "ntpdate"]);
const KERNEL_TIME = /^audit: type=\d+ audit\((\d{10}\.\d+):|^rtc\S* \S+ setting system clock to .{10,30} \((\d{10})\)/;
const CLOCK_SET = /^(?:Time has been changed|Clock change detected|Time jumped backwards)/;
const STEP = /^(?:System clock was stepped by|time reset|step time server \S+ offset) ([+-]?\d+\.\d+) s/;

/** Reads a line of journalctl's own, which is no entry: the marks that it gives, or undefined for any other line. */
export function readNote(line: string, row: number): Mark[] | undefined {
  const note = NOTE.exec(line);
  if (!note) return undefined;
  if (note[1]) return [{ row, is: "rebooted" }];
  const [, time, zone] = HEADING_END.exec(line) ?? [];
  const end = time && readTimeValue(time);
  return end ? [{ row, is: "heading", end: end.micros, isUtc: zone === "UTC" }] : [];
}

/** Reads what an entry of a host's log says about that host's clock. */
export function readMark(tag: string, text: string, row: number): Mark | undefined {
  if (tag === "kernel") {
    if (text.startsWith("Linux version ")) return { row, is: "boot" };
    const [, audited, set] = KERNEL_TIME.exec(text) ?? [];
    const utc = (audited ?? set) && readTimeValue((audited ?? set)!)?.micros;
    return utc ? { row, is: "anchor", utc } : undefined;
  }
  if (tag.startsWith("systemd")) return CLOCK_SET.test(text) ? { row, is: "step" } : undefined;
  const seconds = TIME_DAEMONS.has(tag) ? STEP.exec(text)?.[1] : undefined;
  return seconds === undefined ? undefined : { row, is: "step", byMs: Math.round(Number(seconds) * 1000) };
}
