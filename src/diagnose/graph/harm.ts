import { MINUTE, SECOND } from "../durations.ts";
import type { Cluster } from "../topology/cluster.ts";
import { isConsole } from "../topology/components.ts";
import type { Episode } from "./episodes.ts";

/** Harm for as long as they hold. Every cluster passes through them while it starts or rolls something out. */
const HARM_WHILE_IT_LASTS =
  /^(apiserver\.(down|slow)|etcd\.(down|no-leader|rejecting)|(kubelet|runtime|cni|scheduler|controller-manager)\.down|node\.(not-ready|unregistered)|pod\.|image\.|volume\.|sandbox\.failing|container\.|unit\.|operator\.|rollout\.|lease\.|dns\.)/;

function lengthOf({ start = 0, end = 0 }: Episode): number {
  return end - start;
}

function harmsNow(episode: Episode, cluster: Cluster): boolean {
  const { signal, status, sightings, conditions } = episode;
  if (signal.tentative) return false;
  // A table of healthy pods outweighs log lines that merely cannot be shown to have stopped.
  if (status === "unknown" && cluster.looksHealthy) return false;
  if (signal.condition === "probe.failing")
    return sightings.some(({ via }) => via === "object") || lengthOf(episode) > 5 * MINUTE;
  if (signal.condition === "connection.failing") return cluster.isExcerpt && !cluster.looksHealthy && episode.count > 2;
  if (!conditions.some((condition) => HARM_WHILE_IT_LASTS.test(condition))) return false;
  if (
    signal.origin.type === "detector" ||
    sightings.some(({ via, component }) => via === "object" || isConsole(component))
  )
    return true;
  // A few failed requests at the very end of a collector's logs are not yet an outage.
  const patience = cluster.isExcerpt ? 0 : cluster.pods.length > 0 ? 2 * MINUTE : 15 * SECOND;
  return episode.start === undefined || lengthOf(episode) >= patience;
}

/** Did this episode hurt anything, as against being loud? `root` is where its chain ends. */
export function isHarm(episode: Episode, root: Episode, cluster: Cluster): boolean {
  const { signal, status } = episode;
  if (signal.role === "change") return false;
  if (signal.harmful) return status !== "unknown" || !cluster.looksHealthy;
  if (status !== "recovered") return harmsNow(episode, cluster);
  if (root.signal.condition === "apiserver.shutdown")
    return signal.condition === "apiserver.down" && episode.parties.size > 2;
  const lasted = lengthOf(episode) > 5 * MINUTE || /^(container\.killed|pod\.evicted)/.test(signal.condition);
  return root !== episode && root.signal.role === "cause" && lasted && HARM_WHILE_IT_LASTS.test(signal.condition);
}
