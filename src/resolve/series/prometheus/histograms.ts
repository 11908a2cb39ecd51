// Quantiles from the buckets of a histogram, estimated as Prometheus' histogram_quantile does.
import { groupBy } from "../../../model/lists.ts";
import type { Measure } from "../../../model/series.ts";
import { noPoints, type Points } from "../../../store/sample-files.ts";
import { addPoint, mapped, sumOf } from "../points.ts";
import type { Draft } from "../recorded.ts";
import type { Labels, Metric, Target } from "./target.ts";

const QUANTILES = [0.5, 0.99];

interface Bucket {
  bound: number;
  points: Points;
}

export function isBucket({ name, labels }: Metric): boolean {
  return name.endsWith("_bucket") && labels["le"] !== undefined;
}

/** Each sample has the line of the bucket that it falls in. Beyond the last bound, that bound is all that is known. */
function quantileOf(quantile: number, buckets: Bucket[]): Points {
  const all = buckets.at(-1)!.points;
  const points = noPoints();
  const cursors = buckets.map(() => 0);
  for (const [at, time] of all.times.entries()) {
    const rank = quantile * all.values[at]!;
    let below = { bound: 0, count: 0 };
    for (let index = 0; index < buckets.length && rank > 0; index++) {
      const { bound, points: own } = buckets[index]!;
      while (own.times[cursors[index]!]! < time) cursors[index]!++;
      if (!Object.is(own.times[cursors[index]!], time)) continue;
      const count = own.values[cursors[index]!]!;
      if (count >= rank) {
        const width = bound === Infinity ? 0 : bound - below.bound;
        addPoint(points, own, cursors[index]!, below.bound + (width * (rank - below.count)) / (count - below.count));
        break;
      }
      below = { bound, count };
    }
  }
  return points;
}

/** Buckets with the same bound are added up, so `metrics` may be those of many histograms. */
export function* draftsOfHistogram(
  metrics: Metric[],
  target: Target,
  labels: Labels,
  measure?: Measure,
): Generator<Draft> {
  const byBound = groupBy(metrics, (metric) => Number(metric.labels["le"]!.replace("Inf", "Infinity")));
  const buckets = [...byBound].map(([bound, own]) => ({
    bound,
    points: sumOf(own, (metric) => target.growth(metric)),
  }));
  buckets.sort((a, b) => a.bound - b.bound);
  if (buckets.length < 2 || buckets.at(-1)!.bound !== Infinity) return;
  const name = metrics[0]!.name.replace(/_bucket$/, "");
  const factor = name.endsWith("_seconds") ? 1000 : 1;
  const unit = /_(?:milli)?seconds$/.test(name) ? "milliseconds" : name.endsWith("_bytes") ? "bytes" : "unknown";
  for (const quantile of QUANTILES) {
    const points = mapped(quantileOf(quantile, buckets), (value) => value * factor);
    yield target.ofCounters({ ...target.describe(metrics[0]!), name, labels, measure, unit, quantile, points });
  }
}
