// Whose series is it?
import { distinct, groupBy, memoised } from "../../../model/lists.ts";
import type { Measure, Series } from "../../../model/series.ts";
import type { Cluster } from "../../cluster/cluster.ts";
import type { Entity } from "../../cluster/entities.ts";
import type { Host } from "../../cluster/hosts/hosts.ts";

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

const byHost = memoised(({ facts }: Cluster) => groupBy(facts.series.filter(isOfAHost), ({ node }) => node));

export function seriesOfHost(cluster: Cluster, node: string | undefined): Series[] {
  return byHost(cluster).get(node) ?? [];
}

/** sysstat says it too, and is often all that there is. */
export function cpusOf(cluster: Cluster, { node, cpus }: Host): number | undefined {
  const stated = seriesOfHost(cluster, node).find(({ labels }) => labels?.cpus)?.labels?.cpus;
  return cpus?.value ?? (stated === undefined ? undefined : Number(stated));
}

const byWorkload = memoised((cluster: Cluster) => {
  const measured = cluster.facts.series.filter(({ measure }) => measure !== undefined);
  return groupBy(measured, (series) => workloadOfSeries(cluster, series));
});

export function seriesOf(cluster: Cluster, workload: Entity, measure: Measure): Series[] {
  return (byWorkload(cluster).get(workload) ?? []).filter((series) => series.measure === measure);
}
