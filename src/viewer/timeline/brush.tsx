import { brushX, type D3BrushEvent } from "d3-brush";
import type { ScaleLinear } from "d3-scale";
import { select } from "d3-selection";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Span } from "../../report/format.ts";
import { adjust, spanText } from "../route.ts";

interface BrushProps {
  x: ScaleLinear<number, number>;
  height: number;
  range: Span | undefined;
}

/** Lets a drag across an SVG choose the range of time that the log list shows. */
export function Brush({ x, height, range }: BrushProps): JSX.Element {
  const group = useRef<SVGGElement>(null);
  const width = x.range()[1]!;
  useLayoutEffect(() => {
    const brush = brushX()
      .extent([
        [0, 0],
        [width, height],
      ])
      .keyModifiers(false)
      .on("end", ({ selection, sourceEvent }: D3BrushEvent<unknown>) => {
        const [start, end] = ((selection ?? []) as number[]).map(x.invert);
        if (sourceEvent)
          adjust({ range: selection ? spanText({ start: start!, end: end! }) : undefined, context: undefined });
      });
    const edges = range && [range.start, range.end].map((time) => Math.max(0, Math.min(width, x(time))));
    select(group.current!)
      .call(brush)
      .call(brush.move, edges ? [edges[0]!, edges[1]!] : null);
  }, [...x.domain(), width, range?.start, range?.end]);
  return <g ref={group} class="brush" />;
}
