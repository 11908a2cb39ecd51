// Makes series of Prometheus' metrics: gauges as they are, counters as rates, and histograms as quantiles.
import { posix } from "node:path";
import { groupBy } from "../../../model/lists.ts";
import type { Unit } from "../../../model/series.ts";
import type { Owners } from "../owners.ts";
import type { Draft, PointsOf, Run } from "../recorded.ts";
import { draftsOfHistogram, isBucket } from "./histograms.ts";
import { derivedDrafts, directDraft, histogramMeasure } from "./measures.ts";
import { hasOneSample, keyOf, type Metric, Target } from "./target.ts";

function plainDraft(metric: Metric, target: Target): Draft {
  const isOfBytes = /_bytes(?:_total|_sum)?$/.test(metric.name);
  const described = target.describe(metric);
  if (!metric.runs[0]!.heading.isCounter)
    return { ...described, unit: isOfBytes ? "bytes" : "unknown", points: target.values(metric) };
  const [total, rate]: [Unit, Unit] = isOfBytes ? ["bytes", "bytes-per-second"] : ["count", "per-second"];
  return target.ofCounters({ ...described, unit: target.isOneScrape ? total : rate, points: target.growth(metric) });
}

function* draftsOfTarget(target: Target): Generator<Draft> {
  yield* derivedDrafts(target);
  for (const metrics of target.metrics.values()) {
    for (const buckets of groupBy(metrics.filter(isBucket), ({ labels }) => keyOf(labels, ["le"])).values()) {
      const { le: _bound, ...labels } = buckets[0]!.labels;
      yield* draftsOfHistogram(buckets, target, labels, histogramMeasure(buckets[0]!));
    }
    for (const metric of metrics)
      if (!isBucket(metric)) yield directDraft(metric, target) ?? plainDraft(metric, target);
  }
}

/** What comes from Prometheus goes on through the files of a folder, which may hold one metric each. A page that was fetched stands alone. */
function targetOf(run: Run): string {
  const { path } = run.recording;
  const { job, instance } = run.heading.labels!;
  return instance === undefined && hasOneSample(run) ? path : `${posix.dirname(path)} ${job} ${instance}`;
}

export function* draftsOfMetrics(runs: Run[], owners: Owners, pointsOf: PointsOf): Generator<Draft> {
  for (const own of groupBy(runs, targetOf).values()) {
    const { heading, recording } = own[0]!;
    yield* draftsOfTarget(new Target(own, heading.labels!["instance"] ? undefined : recording.node, owners, pointsOf));
  }
}
