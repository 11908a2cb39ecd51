// Whose series is it?
import { distinct, groupBy, memoised } from "../../../model/lists.ts";
import type { Measure, Series } from "../../../model/series.ts";
import type { Cluster } from "../../cluster/cluster.ts";
import type { Entity } from "../../cluster/entities.ts";

export function workloadOfSeries(cluster: Cluster, { workload, pod, namespace }: Series): Entity | undefined {
  if (pod !== undefined) return cluster.workloadOfPod(pod, namespace);
  return workload === undefined ? undefined : cluster.speaker({ component: workload, namespace });
}

/** A series about a workload as a whole is of every node that it runs on. */
export function nodesOfSeries(cluster: Cluster, series: Series): string[] {
  if (series.node !== undefined) return [series.node];
  const pods = workloadOfSeries(cluster, series)?.pods ?? [];
  return distinct(pods.filter(({ name }) => (series.pod ?? name) === name).map((pod) => cluster.nodeOf(pod)));
}

export function isOfAHost({ node, workload, pod, container, component }: Series): boolean {
  return node !== undefined && (workload ?? pod ?? container ?? component) === undefined;
}

const byWorkload = memoised((cluster: Cluster) => {
  const measured = cluster.facts.series.filter(({ measure }) => measure !== undefined);
  return groupBy(measured, (series) => workloadOfSeries(cluster, series));
});

export function seriesOf(cluster: Cluster, workload: Entity, measure: Measure): Series[] {
  return (byWorkload(cluster).get(workload) ?? []).filter((series) => series.measure === measure);
}
