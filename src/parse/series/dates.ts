// sar and spreadsheets write a date as the locale likes.
import { posix } from "node:path";
import { distinct } from "../../model/lists.ts";

/** sysstat names a file after its day: `sa25`, `sar25` or `sar20260325`. */
export function dayInName(path: string): number | undefined {
  const day = Number(/(?:^|\.)sar?(?:\d{6})?(\d\d)(?:\.|$)/.exec(posix.basename(path))?.[1]);
  return day >= 1 && day <= 31 ? day : undefined;
}

function midnightOf(year: number, month: number, day: number): number | undefined {
  const date = new Date(Date.UTC(year < 100 ? 2000 + year : year, month - 1, day));
  const isReal = date.getUTCMonth() === month - 1 && date.getUTCDate() === day && date.getUTCFullYear() >= 2000;
  return isReal ? date.getTime() * 1000 : undefined;
}

/** The midnights that a date can mean, the likeliest first. */
export function daysOf(date: string, dayOfMonth: number | undefined): number[] {
  const [first, second, third] = (date.match(/\d+/g) ?? []).map(Number);
  if (first === undefined || second === undefined || third === undefined) return [];
  const [american, european, asian] = [
    midnightOf(third, first, second),
    midnightOf(third, second, first),
    midnightOf(first, second, third),
  ];
  const days = distinct(first > 31 ? [asian] : [date.includes(".") ? undefined : american, european]);
  const named = days.filter((day) => new Date(day / 1000).getUTCDate() === dayOfMonth);
  return named.length > 0 ? named : days;
}
