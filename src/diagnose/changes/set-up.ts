// Tells what is part of setting up a cluster or a host, or of an upgrade, from what was done to it since.
import { listAt } from "../../kube/fields.ts";
import { createdAt, timeAt } from "../../kube/objects.ts";
import { isPlatform } from "../../kube/programs.ts";
import { MINUTE } from "../../model/durations.ts";
import { earliest } from "../../model/times.ts";
import type { Cluster } from "../cluster/cluster.ts";
import { phaseAround } from "../cluster/phases.ts";
import { nodeOfEntity, type SeenChange } from "./change.ts";

/** A cluster has its nodes and add-ons, and a new host its programs, this long after it first ran. */
const SETTING_UP = 30 * MINUTE;

function isInOpenShiftInstall(cluster: Cluster, { time, isAutomatic }: SeenChange): boolean {
  const install = listAt(cluster.objects("ClusterVersion")[0]?.body, "status", "history").at(-1);
  if (!install || time === undefined) return false;
  const isBeforeItsEnd = time <= (timeAt(install, "completionTime") ?? Infinity);
  return isBeforeItsEnd || (isAutomatic === true && phaseAround(cluster, time, time) === "install");
}

/** When each host was handed over: as it joined, or else when its kubelet first ran after its first boot. */
function handovers(cluster: Cluster, changes: SeenChange[]): Map<string, number> {
  const times = new Map<string, number>();
  for (const { entity, time = 0, isBoot, isSetUp } of changes) {
    if (!isBoot || !isSetUp) continue;
    const kubelets = cluster.logsOfRole("kubelet", entity.name).map(({ firstTime }) => firstTime);
    times.set(entity.name, earliest([time + SETTING_UP, ...kubelets])!);
  }
  for (const { entity, time = 0, type } of changes) {
    if (type === "creation" && entity.kind === "Node") times.set(entity.name, time);
  }
  return times;
}

export function markSetUp(cluster: Cluster, changes: SeenChange[]): void {
  const firsts = [cluster.object("Service", "kubernetes", "default"), cluster.object("Namespace", "kube-system")];
  const born = earliest(firsts.map((object) => createdAt(object)));
  const handedOver = handovers(cluster, changes);
  for (const change of changes) {
    const { type, entity, time = Infinity } = change;
    const isOfThePlatform = isPlatform(entity.namespace) || entity.name === "kubernetes";
    const isAddOn = type === "creation" && isOfThePlatform && born !== undefined && time - born < SETTING_UP;
    const isOfANewHost = time < (handedOver.get(nodeOfEntity(entity) ?? "") ?? -Infinity);
    change.isSetUp ||= isAddOn || isOfANewHost || isInOpenShiftInstall(cluster, change);
  }
}

/** The upgrade that brought a change about. What people did meanwhile is their own. */
export function upgradeBehind(cluster: Cluster, change: SeenChange, upgrades: SeenChange[]): SeenChange | undefined {
  const { time, isAutomatic, entity } = change;
  if (time === undefined || !(isAutomatic || nodeOfEntity(entity) !== undefined)) return undefined;
  const upgrade = upgrades.findLast((each) => (each.time ?? Infinity) <= time);
  const isInside = time <= (upgrade?.actsUntil ?? 0) || phaseAround(cluster, time, time) === "upgrade";
  return isInside ? upgrade : undefined;
}
