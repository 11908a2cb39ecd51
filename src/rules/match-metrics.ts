import { isSinceStart, type Series } from "../model/series.ts";
import type { Store } from "../store/store.ts";
import { capture, type Captures } from "./expression.ts";
import type { Hit } from "./hit.ts";
import { listOf, type MetricMatcher } from "./rule.ts";
import type { Quote } from "./signal.ts";

/** A series can cross a bound thousands of times in a month, and the latest times matter most. */
const MOST_STRETCHES = 100;

export interface SampleRow {
  time: number | null;
  value: number;
  path: string;
  line: number | null;
}

/** Successive samples of a series that are all within the bounds. */
interface Stretch {
  series: number;
  count: number;
  first: SampleRow;
  last: SampleRow;
}

/** Whether the series is what the matcher reads, whatever its labels and values. */
export function isNamedBy({ name, measure }: MetricMatcher, series: Series): boolean {
  if (name !== undefined && !listOf(name).includes(series.name)) return false;
  // A bound is in the measure's unit.
  return measure === undefined || (series.measure === measure && series.unit !== "unknown");
}

function capturesOf(matcher: MetricMatcher, series: Series): Captures | undefined {
  const { component, quantile, labels = {} } = matcher;
  if (!isNamedBy(matcher, series) || (quantile ?? series.quantile) !== series.quantile) return undefined;
  if (component !== undefined && !listOf(component).includes(series.component ?? "")) return undefined;
  if (isSinceStart(series) && labels["since"] === undefined) return undefined;
  const found = Object.entries(labels).map(([label, source]) => capture(source, series.labels?.[label] ?? ""));
  return found.includes(undefined) ? undefined : Object.assign({}, ...found);
}

function readStretches(
  store: Store,
  ids: number[],
  { above = -Infinity, below = Infinity }: MetricMatcher,
): Promise<Stretch[]> {
  return store.query<Stretch>(
    `WITH tested AS (
       SELECT series, time, value > '${above}'::DOUBLE AND value < '${below}'::DOUBLE AS holds,
         {time: epoch_ms(time)::DOUBLE, value: value, path: path, line: line} AS reading
       FROM samples WHERE series IN (${ids.join()})),
     numbered AS (SELECT *, count(*) FILTER (NOT holds) OVER (PARTITION BY series ORDER BY time) AS stretch FROM tested)
     SELECT series, count(*)::INTEGER AS count, min(reading) AS first, max(reading) AS last
     FROM numbered WHERE holds GROUP BY series, stretch
     QUALIFY row_number() OVER (PARTITION BY series ORDER BY stretch DESC) <= ${MOST_STRETCHES}
     ORDER BY series, stretch`,
  );
}

function written(value: number): string {
  return String(Number.isInteger(value) ? value : Number(value.toPrecision(6)));
}

export function quoteSample({ name, labels = {}, quantile }: Series, { time, value, path, line }: SampleRow): Quote {
  const pairs = Object.entries({ ...labels, ...(quantile && { quantile }) }).map(
    ([label, text]) => `${label}="${text}"`,
  );
  const text = `${name}${pairs.length > 0 ? `{${pairs.join()}}` : ""} ${written(value)}`;
  return { path, line: line ?? undefined, time: time ?? undefined, text };
}

export async function matchMetrics(store: Store, all: Series[], matcher: MetricMatcher): Promise<Hit[]> {
  const chosen = new Map<number, { series: Series; captures: Captures }>();
  for (const series of all) {
    const captures = capturesOf(matcher, series);
    if (captures) chosen.set(series.id, { series, captures });
  }
  if (chosen.size === 0) return [];
  const stretches = await readStretches(store, [...chosen.keys()], matcher);
  return stretches.map(({ series: id, count, first, last }): Hit => {
    const { series, captures } = chosen.get(id)!;
    const { node, component, namespace, pod, container } = series;
    const quotes = (count === 1 ? [first] : [first, last]).map((reading) => quoteSample(series, reading));
    const hit = {
      node,
      component,
      namespace,
      pod,
      container,
      count,
      quotes,
      captures: { value: written(last.value), ...captures },
    };
    // A single scrape shows how things stood at collection, as a setting does.
    if (series.samples === 1) return { ...hit, via: "config" };
    return { ...hit, via: "metric", start: first.time!, end: last.time!, isCutOff: first.time === series.firstTime };
  });
}
