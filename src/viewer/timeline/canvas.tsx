import { scaleLinear } from "d3-scale";
import { select } from "d3-selection";
import { zoom, zoomIdentity, type D3ZoomEvent } from "d3-zoom";
import type { JSX, RefObject } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { clip, type Span } from "../../report/format.ts";
import type { Clock } from "../clock.ts";
import { adjust, jump, spanText } from "../route.ts";
import type { Row } from "./lanes.ts";
import { Painter, ROW_HEIGHT, type Scene } from "./paint.ts";
import { describeAt, marksNear } from "./pointing.ts";
import { useTheme } from "./theme.ts";
import { SHORTEST_WINDOW_MS } from "./window.ts";

/** How many pixels from a mark still point at it. */
const REACH = 6;
const TIP_WIDTH = 460;

interface CanvasProps {
  scene: Scene;
  bounds: Span;
  clock: Clock;
  onPick(row: Row, time: number): void;
}

interface Tip {
  left: number;
  top: number;
  lines: [string, string][];
}

export function Canvas({ scene, bounds, clock, onPick }: CanvasProps): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const [tip, setTip] = useState<Tip>();
  const theme = useTheme();
  const { x, rows, start, end, shown } = scene;
  useZoom(canvas, bounds, shown, x.range()[1]!);
  useLayoutEffect(() => {
    new Painter(canvas.current!, scene, theme).paint();
    setTip(undefined);
  }, [scene, theme]);

  const reach = x.invert(REACH) - x.invert(0);
  const pointedAt = ({ offsetX, offsetY }: MouseEvent): [Row | undefined, number] => [
    rows[start + Math.floor(offsetY / ROW_HEIGHT)],
    x.invert(offsetX),
  ];
  const onMouseMove = (event: MouseEvent): void => {
    const [row, time] = pointedAt(event);
    const lines = row && event.buttons === 0 ? describeAt(row, time, reach, clock) : [];
    setTip(
      lines.length > 0
        ? { left: Math.min(event.clientX + 12, innerWidth - TIP_WIDTH), top: event.clientY + 16, lines }
        : undefined,
    );
  };
  const onClick = (event: MouseEvent): void => {
    const [row, time] = pointedAt(event);
    const marks = row ? marksNear(row, time, reach) : [];
    if (marks[0]?.row !== undefined) return jump({ view: "changes", row: String(marks[0].row) });
    const mark = marks.find(({ quote, line, entry }) => quote ?? line ?? entry !== undefined);
    if (mark?.quote ?? mark?.line) return jump({ quote: mark.quote, line: mark.line });
    if (row) onPick(row, time);
    if (mark) adjust({ entry: String(mark.entry) });
  };
  return (
    <>
      <canvas
        ref={canvas}
        aria-hidden="true"
        style={{ top: `${start * ROW_HEIGHT}px`, height: `${(end - start) * ROW_HEIGHT}px` }}
        onMouseMove={onMouseMove}
        onMouseLeave={() => setTip(undefined)}
        onClick={onClick}
      />
      {tip && (
        <div class="tip" role="tooltip" style={{ left: `${tip.left}px`, top: `${tip.top}px` }}>
          {tip.lines.map(([when, what], index) => (
            <p key={index}>
              <span class="aside">{when}</span> {clip(what, 220)}
            </p>
          ))}
        </div>
      )}
    </>
  );
}

/** The route owns the window. Gestures propose a new one, and d3's transform is kept in step with what comes back. */
function useZoom(canvas: RefObject<HTMLCanvasElement | null>, bounds: Span, shown: Span, width: number): void {
  const whole = scaleLinear([bounds.start, bounds.end], [0, width]);
  const behaviour = useMemo(
    () =>
      zoom<HTMLCanvasElement, unknown>()
        .scaleExtent([1, (bounds.end - bounds.start) / SHORTEST_WINDOW_MS])
        .clickDistance(3)
        // The plain wheel scrolls the lanes. A pinch arrives as the wheel with Ctrl.
        .filter((event: MouseEvent) => (event.type === "wheel" ? event.ctrlKey || event.metaKey : !event.button))
        .wheelDelta(({ deltaY, deltaMode }: WheelEvent) =>
          Math.max(-0.6, Math.min(0.6, -deltaY * (deltaMode ? 0.2 : 0.02))),
        )
        .duration(0)
        .on("zoom", ({ transform, sourceEvent }: D3ZoomEvent<HTMLCanvasElement, unknown>) => {
          const [start, end] = transform.rescaleX(whole).domain();
          if (sourceEvent) adjust({ window: spanText({ start: start!, end: end! }) });
        }),
    [width],
  );
  useLayoutEffect(() => void select(canvas.current!).call(behaviour), [behaviour]);
  useLayoutEffect(() => {
    const scale = (bounds.end - bounds.start) / (shown.end - shown.start);
    // Through `transform()`, this would count as a step of the gesture under way and be proposed again.
    select(canvas.current!).property("__zoom", zoomIdentity.scale(scale).translate(-whole(shown.start), 0));
  }, [shown.start, shown.end, width]);
}
