import { qualifiedName } from "../../kube/objects.ts";
import { describeMeasure } from "../../model/measure-words.ts";
import type { Series } from "../../model/series.ts";
import { maskSecrets } from "../../redact/secrets.ts";

/** The workload, pod or program that a series is about. One about a whole host has none. */
export function runnerOf({ namespace, workload, pod, component }: Series): string | undefined {
  const name = workload ?? pod ?? component;
  return name === undefined ? undefined : qualifiedName({ namespace, name });
}

/** "p95 latency in shop/cart", "I/O wait on worker-1". */
export function titleOf(series: Series): string {
  const runner = runnerOf({ ...series, workload: series.pod ?? series.workload });
  const words = [describeMeasure(series), runner && `in ${runner}`, series.node && `on ${series.node}`];
  return maskSecrets(words.filter(Boolean).join(" "));
}
