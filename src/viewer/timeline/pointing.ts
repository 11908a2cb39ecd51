import { counted, formatDuration } from "../../report/format.ts";
import type { Clock } from "../clock.ts";
import { during } from "../sorted.ts";
import type { LaneMark, Row } from "./lanes.ts";
import { MARK_ORDER } from "./marks.ts";
import { describeMetricAt } from "./metric.ts";
import { cellsIn, trackOf } from "./track.ts";
import { holds } from "./window.ts";

const MOST_MARKS = 3;

/** The marks within `reach` of a time, the most telling first. */
export function marksNear(row: Row, time: number, reach: number): LaneMark[] {
  const weight = ({ type }: LaneMark): number => MARK_ORDER.indexOf(type);
  const near = during(trackOf(row).marks, time - reach, time + reach);
  return near.sort((a, b) => weight(b) - weight(a) || Math.abs(a.time - time) - Math.abs(b.time - time));
}

/** What a row shows at a time, as pairs of when and what. */
export function describeAt(row: Row, time: number, reach: number, clock: Clock): [string, string][] {
  const track = trackOf(row);
  if (track.metric) return [describeMetricAt(track.metric, time, reach, clock)];
  const marks = marksNear(row, time, reach);
  const lines = marks.slice(0, MOST_MARKS).map((mark): [string, string] => [clock.time(mark.time), mark.label]);
  if (marks.length > MOST_MARKS) lines.push(["", `and ${counted(marks.length - MOST_MARKS, "more mark")}`]);
  for (const bar of track.bars
    .filter(({ start, end }) => start - reach <= time && time <= end + reach)
    .slice(-MOST_MARKS)) {
    lines.push([
      `${clock.span(bar)}${bar.end > bar.start ? ` (${formatDuration(bar.end - bar.start)})` : ""}`,
      bar.label,
    ]);
  }
  const cells = cellsIn(track, { start: time - reach / 3, end: time + reach / 3 });
  if (cells.length > 0) {
    const sum = (key: "lines" | "warnings" | "errors"): number => cells.reduce((total, cell) => total + cell[key], 0);
    const counts = [
      counted(sum("lines"), "line"),
      counted(sum("warnings"), "warning"),
      counted(sum("errors"), "error"),
    ];
    lines.push([
      `${clock.time(cells[0]!.start)}, over ${formatDuration(cells.at(-1)!.end - cells[0]!.start)}`,
      counts.join(", "),
    ]);
  }
  if (track.covered && !track.covered.some((span) => holds(span, time))) {
    lines.push([clock.time(time), "Not covered. Silence here says nothing about health."]);
  }
  return lines;
}
