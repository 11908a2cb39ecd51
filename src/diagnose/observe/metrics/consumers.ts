// Who used up a host's CPU or memory?
import { groupBy, sole, sum } from "../../../model/lists.ts";
import { inProse } from "../../../model/safe-text.ts";
import type { Quote } from "../../../rules/signal.ts";
import { readSamples } from "../../../store/series.ts";
import type { Cluster } from "../../cluster/cluster.ts";
import type { Entity } from "../../cluster/entities.ts";
import type { Host } from "../../cluster/hosts/hosts.ts";
import { labelOf, type Context } from "../claim.ts";
import { quoteReading } from "./readings.ts";
import { cpusOf, nodesOfSeries, workloadOfSeries } from "./subjects.ts";
import { quoteSample } from "./witness.ts";

/** One that holds this share of the host is why it is short. Below it, the host is too small for all of them together. */
const LIONS_SHARE = 0.4;

export interface Consumer {
  /** "Deployment batch/encoder", or "the process tar". */
  label: string;
  workload?: Entity;
  /** Of the host, from 0 to 1. */
  share: number;
  quote: Quote;
}

type Used = "cpu" | "memory";

/** In cores or bytes. */
interface Use {
  user: Entity | string;
  amount: number;
  quote: Quote;
}

function programOf(command: string): string {
  return command.split(" ")[0]!.split("/").at(-1)!;
}

function usesOfProcesses(cluster: Cluster, { processes }: Host, used: Used): Use[] {
  return processes.map((process) => {
    const { pod, command, cpuPercent = 0, rss = 0 } = process;
    const user = pod ? cluster.workloadOfPod(pod.name, pod.namespace) : programOf(command);
    return { user, amount: used === "cpu" ? cpuPercent / 100 : rss, quote: quoteReading(process) };
  });
}

function usesOfPods(cluster: Cluster, { podUsage }: Host, used: Used): Use[] {
  return podUsage.map((row) => ({
    user: cluster.workloadOfPod(row.name, row.namespace),
    amount: used === "cpu" ? row.cores : row.bytes,
    quote: quoteReading(row),
  }));
}

async function usesInSeries(
  { store, cluster }: Context,
  { node }: Host,
  used: Used,
  window: { since: number; until: number },
): Promise<Use[]> {
  const candidates = cluster.facts.series.filter(
    (series) =>
      series.measure === `${used}.used` && series.unit !== "unknown" && sole(nodesOfSeries(cluster, series)) === node,
  );
  const ids = candidates.map(({ id }) => id);
  const samplesOf = await readSamples(store, ids, window);
  return candidates.flatMap((series) => {
    const [user, samples] = [workloadOfSeries(cluster, series), samplesOf.get(series.id)!];
    const middle = samples.toSorted((left, right) => left.value - right.value)[samples.length >> 1];
    return user && middle ? { user, amount: middle.value, quote: quoteSample(series, middle) } : [];
  });
}

function largest(uses: Use[], capacity: number): Consumer | undefined {
  const ordered = uses.toSorted((left, right) => right.amount - left.amount);
  const consumers = [...groupBy(ordered, ({ user }) => user)].map(([user, own]): Consumer => {
    const use = { share: Math.min(1, sum(own.map(({ amount }) => amount)) / capacity), quote: own[0]!.quote };
    if (typeof user === "string") return { ...use, label: `the process ${inProse(user)}` };
    return { ...use, label: labelOf(user), workload: user };
  });
  return consumers.sort((left, right) => right.share - left.share).find(({ share }) => share >= LIONS_SHARE);
}

/** A table of processes or pods is of the moment of collection, and says nothing of a shortage that has passed. */
export async function findConsumer(
  context: Context,
  host: Host,
  used: Used,
  { window, goesOn }: { window?: { since: number; until: number }; goesOn: boolean },
): Promise<Consumer | undefined> {
  const capacity = used === "cpu" ? cpusOf(context.cluster, host) : host.memory.total?.value;
  if (!capacity) return undefined;
  const views = [
    window ? await usesInSeries(context, host, used, window) : [],
    ...(goesOn ? [usesOfProcesses(context.cluster, host, used), usesOfPods(context.cluster, host, used)] : []),
  ];
  const found = views.flatMap((uses) => largest(uses, capacity) ?? []);
  return found.find(({ workload }) => workload) ?? found[0];
}
