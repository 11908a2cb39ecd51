import { scaleLinear } from "d3-scale";
import type { JSX, RefObject } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { formatDuration, type Span } from "../../report/format.ts";
import { ticksOf } from "../../report/ticks.ts";
import type { Bundle } from "../bundle.ts";
import type { Clock } from "../clock.ts";
import { useVisibleRows, useWidth } from "../hooks.ts";
import { useKeys } from "../keys.ts";
import { adjust, numberIn, spanIn, spanText, type Route } from "../route.ts";
import { Brush } from "./brush.tsx";
import { Canvas } from "./canvas.tsx";
import { ancestorsOf, rowsOf, type LaneNode, type Row } from "./lanes.ts";
import { Legend } from "./legend.tsx";
import { ROW_HEIGHT } from "./paint.ts";
import { Tree } from "./tree.tsx";
import { holds, panned, zoomed } from "./window.ts";

const AXIS_HEIGHT = 26;
const TICK_WIDTH = 90;
const LETTER_WIDTH = 7;

export interface ViewProps {
  bundle: Bundle;
  route: Route;
  clock: Clock;
}

export function Timeline({
  bundle,
  route,
  clock,
  shown,
  onWidth,
}: ViewProps & { shown: Span; onWidth(width: number): void }): JSX.Element {
  const [scroller, tracks] = [useRef<HTMLDivElement>(null), useRef<HTMLDivElement>(null)];
  const width = useWidth(tracks);
  useLayoutEffect(() => onWidth(width), [width]);

  const toggled = new Set(route.folds?.match(/\d+/g)?.map(Number));
  const rows = useMemo(() => rowsOf(bundle.roots, toggled, route.lanes ?? ""), [route.folds, route.lanes]);
  const visible = useVisibleRows(scroller, rows.length, ROW_HEIGHT);
  const toggle = (lanes: LaneNode[]): void => {
    for (const { id } of lanes) if (!toggled.delete(id)) toggled.add(id);
    adjust({ folds: [...toggled].join("_") });
  };

  const picked = bundle.lanes[numberIn(route.lane) ?? -1];
  const pickedIndex = rows.findIndex(({ lane }) => lane === picked);
  useLayoutEffect(() => {
    const closed =
      picked && pickedIndex < 0 ? ancestorsOf(picked).filter(({ open, id }) => Boolean(open) === toggled.has(id)) : [];
    if (closed.length > 0) toggle(closed);
  }, [picked]);
  useLayoutEffect(() => void (pickedIndex >= 0 && visible.reveal(pickedIndex)), [picked, pickedIndex >= 0]);
  const onScroll = useFirstRowInRoute(scroller, route.top);
  const pick = ({ lane }: Row, time?: number): void =>
    adjust({
      lane: lane === picked && time === undefined ? undefined : String(lane.id),
      at: time?.toFixed(0),
      entry: undefined,
      context: undefined,
    });

  const range = spanIn(route.range);
  const cursor = bundle.entries[numberIn(route.entry) ?? -1]?.time ?? numberIn(route.at);
  const x = scaleLinear([shown.start, shown.end], [0, width]);
  const ticks = ticksOf(shown, Math.max(2, width / TICK_WIDTH), clock.offsetAt(shown.start));
  const { findings, entries, collectedAt } = bundle;
  const scene = {
    ...visible,
    rows,
    shown,
    x,
    ticks: ticks.map(({ time }) => time),
    findings,
    entries,
    picked,
    range,
    cursor,
    collectedAt,
  };
  return (
    <section class="timeline" aria-label="Timeline">
      <Controls {...{ bundle, route, clock, shown, range, cursor }} />
      <div class="ruler">
        <input
          type="search"
          aria-label="Find a lane"
          placeholder="Find a lane"
          value={route.lanes ?? ""}
          onInput={(event) => adjust({ lanes: event.currentTarget.value })}
        />
        <svg class="scale" width={width} height={AXIS_HEIGHT} aria-hidden="true">
          {ticks.map(({ time, label }) => (
            <g key={time} transform={`translate(${Math.round(x(time))})`}>
              <line x1="0.5" x2="0.5" y1="8" y2={AXIS_HEIGHT} />
              <text x="5" y="18">
                {x(time) + label.length * LETTER_WIDTH < width && label}
              </text>
            </g>
          ))}
          <Brush x={x} height={AXIS_HEIGHT} range={range} />
        </svg>
      </div>
      <div class="lanes" ref={scroller} onScroll={onScroll} style={{ "--rows": `${rows.length * ROW_HEIGHT}px` }}>
        {rows.length > 0 ? (
          <Tree {...{ rows, visible, findings, picked }} onPick={pick} onToggle={({ lane }) => toggle([lane])} />
        ) : (
          <p class="empty">No lane has that name.</p>
        )}
        <div class="tracks" ref={tracks}>
          {width > 0 && visible.end > 0 && <Canvas scene={scene} bounds={bundle.bounds!} clock={clock} onPick={pick} />}
        </div>
      </div>
    </section>
  );
}

/** Keeps the route and the lanes' scrolling in step, so that a link shows the same lanes. Returns the scroll handler. */
function useFirstRowInRoute(scroller: RefObject<HTMLElement | null>, top: string | undefined): () => void {
  const reported = useRef<string | undefined>(undefined);
  useLayoutEffect(() => {
    if (top !== reported.current) scroller.current!.scrollTop = (numberIn(top) ?? 0) * ROW_HEIGHT;
  }, [top]);
  return () => {
    const row = Math.round(scroller.current!.scrollTop / ROW_HEIGHT);
    reported.current = row > 0 ? String(row) : undefined;
    if (reported.current !== top) adjust({ top: reported.current });
  };
}

interface ControlsProps extends ViewProps {
  shown: Span;
  range: Span | undefined;
  cursor: number | undefined;
}

function Controls({ bundle, clock, shown, range, cursor }: ControlsProps): JSX.Element {
  const show = (span: Span): void => adjust({ window: spanText(span) });
  const pivot = cursor !== undefined && holds(shown, cursor) ? cursor : undefined;
  const [zoomIn, zoomOut] = [(): void => show(zoomed(shown, 2, pivot)), (): void => show(zoomed(shown, 0.5, pivot))];
  const edge = pivot ?? (shown.start + shown.end) / 2;
  const select = (start: number, end: number): void => adjust({ range: spanText({ start, end }), context: undefined });
  useKeys({
    i: () => select(edge, range && range.end > edge ? range.end : shown.end),
    o: () => select(range && range.start < edge ? range.start : shown.start, edge),
    w: zoomIn,
    "+": zoomIn,
    s: zoomOut,
    "-": zoomOut,
    a: () => show(panned(shown, -0.2)),
    d: () => show(panned(shown, 0.2)),
  });
  return (
    <div class="toolbar">
      <div class="joined">
        {bundle.focus && (
          <button type="button" onClick={() => adjust({ window: undefined, range: undefined })}>
            Incident
          </button>
        )}
        <button type="button" onClick={() => adjust({ window: "all", range: undefined })}>
          All time
        </button>
      </div>
      <div class="joined">
        <button type="button" aria-label="Zoom out" title="Zoom out (S)" onClick={zoomOut}>
          −
        </button>
        <button type="button" aria-label="Zoom in" title="Zoom in (W)" onClick={zoomIn}>
          +
        </button>
      </div>
      <p class="window">
        <b>{clock.span(shown)}</b> {bundle.zones.length === 0 && "UTC"}
        {!bundle.yearKnown && ", year unknown"} <span class="aside">({formatDuration(shown.end - shown.start)})</span>
      </p>
      {bundle.zones.length > 0 && (
        <select
          aria-label="Time zone"
          value={clock.zone}
          onChange={(event) => adjust({ zone: event.currentTarget.value })}
        >
          {["UTC", ...bundle.zones].map((zone) => (
            <option key={zone}>{zone}</option>
          ))}
        </select>
      )}
      {range && (
        <button type="button" onClick={() => adjust({ window: spanText(range), range: undefined })}>
          Zoom to the selection
        </button>
      )}
      <Legend />
    </div>
  );
}
