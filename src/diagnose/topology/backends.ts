import { distinct } from "../lists.ts";
import type { Signal } from "../signal.ts";
import { createResolver } from "./addresses.ts";
import type { Cluster } from "./cluster.ts";
import { dutyOf } from "./components.ts";

const SERVED_BY_PODS = /^(webhook\.failing|apiservice\.unavailable)$/;
const SERVICE = /\b([a-z\d-]+\.[a-z\d-]+\.svc)\b/g;
/** What charts add to a product's name when they name its Service. */
const SERVICE_SUFFIX = /(-(webhook|admission|service|svc|server|controller))+$/;

/** Does it say that the pod's own process was stopped or could not run? */
function endsItsPod({ condition, explains }: Signal): boolean {
  return [condition, ...explains.map((mechanism) => mechanism.condition)].some((each) => each.startsWith("container."));
}

/** Adds what only the topology knows to the signals of rules, which see one message each. */
export function placeSignals(signals: Signal[], cluster: Cluster): Signal[] {
  const resolve = createResolver(cluster);
  const workloads = distinct(cluster.pods.map(({ workload }) => workload));

  function backendsOf({ quotes }: Signal): string[] {
    const services = distinct(quotes.flatMap(({ text }) => [...text.matchAll(SERVICE)].map(([host]) => host)));
    return services.flatMap((address) => {
      const target = resolve({ address, apiPath: false });
      if (target.is !== "workload") return [];
      if (target.workloads.some((name) => workloads.includes(name))) return target.workloads;
      const product = target.name.replace(SERVICE_SUFFIX, "");
      return [...target.workloads, ...workloads.filter((name) => name.startsWith(product))];
    });
  }

  return signals.map((signal) => {
    if (SERVED_BY_PODS.test(signal.condition)) return { ...signal, targets: backendsOf(signal) };
    if (signal.area !== "workload" || signal.role !== "cause" || !endsItsPod(signal)) return signal;
    // The limits or image of CoreDNS are mended by whoever runs DNS, not by an application's team.
    const duties = signal.pods.map((pod) => dutyOf(cluster.workloadOf(pod.replace(/.*\//, ""))));
    const [duty] = duties;
    const shared = duty?.whenDown.length && duties.every(({ area }) => area === duty.area);
    return shared ? { ...signal, area: duty.area } : signal;
  });
}
