import { scaleLinear } from "d3-scale";
import type { JSX } from "preact";
import { LEVELS } from "../../model/records.ts";
import type { Span } from "../../report/format.ts";
import { during } from "../sorted.ts";
import { Brush } from "../timeline/brush.tsx";
import type { Entry } from "./entries.ts";

const HEIGHT = 34;
const COLUMN_WIDTH = 5;
const LAYERS = { lines: "none", warnings: "warning", errors: "error" } as const;

interface HistogramProps {
  entries: Entry[];
  shown: Span;
  range: Span | undefined;
  width: number;
}

/** When the matching entries were written, on the timeline's own axis. */
export function Histogram({ entries, shown, range, width }: HistogramProps): JSX.Element {
  const x = scaleLinear([shown.start, shown.end], [0, width]);
  const layers = Object.entries(LAYERS).map(([name, level]) => ({
    name,
    least: LEVELS.indexOf(level),
    counts: Array.from({ length: Math.ceil(width / COLUMN_WIDTH) + 1 }, () => 0),
  }));
  const columnsPerMs = width / COLUMN_WIDTH / (shown.end - shown.start);
  for (const { time, level } of during(entries, shown.start, shown.end)) {
    const index = Math.floor((time - shown.start) * columnsPerMs);
    for (const { least, counts } of layers) if (level >= least) counts[index]!++;
  }
  const peak = Math.max(1, ...layers[0]!.counts);
  const column = (count: number, index: number): string => {
    const height = Math.ceil(Math.sqrt(count / peak) * (HEIGHT - 4));
    return count > 0 ? `M${index * COLUMN_WIDTH} ${HEIGHT}v-${height}h${COLUMN_WIDTH - 1}v${height}z` : "";
  };
  return (
    <svg class="histogram" width={width} height={HEIGHT} role="img" aria-label="The matching lines over time">
      {layers.map(({ name, counts }) => (
        <path key={name} class={name} d={counts.map(column).join("")} />
      ))}
      <Brush x={x} height={HEIGHT} range={range} />
    </svg>
  );
}
