import type { ApiEvent, ApiObject } from "../../model/documents.ts";
import { SECOND } from "../../model/durations.ts";
import type { Area, Change, Difference, EntityName } from "../../model/result.ts";
import type { Quote } from "../../rules/signal.ts";
import type { Cluster } from "../cluster/cluster.ts";

/** Where one revision of a workload stands among the others. */
export interface Revision {
  /** "revision 8", or the ReplicaSet's name where the input has no numbers. */
  label: string;
  /** A later revision took back all that it changed. */
  isUndone: boolean;
  /** None of its pods, or those of later revisions, is ready, and this earlier revision's are. */
  stillServing?: string;
  /** The workload has not finished a rollout since. */
  isUnfinished: boolean;
  /** The number under which the template from before it is kept. */
  undoTo?: number;
}

/** A change while it is being reasoned about. The result has it as a `Change`. */
export interface SeenChange extends Pick<Change, "summary" | "by"> {
  /**
   * `restart`: a boot, or a unit or workload started anew with nothing changed. `write`: somebody wrote to an object, and
   * its values are not known. `state`: a node's standing in the cluster, or whatever a rule calls a change.
   */
  type: "creation" | "revision" | "scaling" | "write" | "restart" | "file" | "packages" | "release" | "state";
  time?: number;
  /** Where it has no time, the time of the change that came before it. */
  follows?: number;
  /** When it last took effect, if that was later: a file at the next restart, an upgrade at its end. */
  actsUntil?: number;
  entity: EntityName;
  /** All of them, and whole. The result has the first few, cut short. */
  differences: Difference[];
  /** Fields that it may have changed, where the values are not known. */
  fields?: string[];
  /** The areas in which it can cause a fault, beyond its own entity. */
  bearsOn?: Area[];
  /** An operator or an autoscaler did it. */
  isAutomatic?: boolean;
  /** It is part of setting up the cluster or the host. */
  isSetUp?: boolean;
  isBoot?: boolean;
  /** A baseline shows that things worked before it, and it is of a kind that can do harm. */
  departsFromBaseline?: boolean;
  revision?: Revision;
  quotes: Quote[];
}

/** A controller acts on a write, and two clocks record it, within this time. */
export const SAME_WRITE = 5 * SECOND;

/** What a change to a node as a whole can break. */
export const NODE_AREAS: Area[] = [
  "disk",
  "memory",
  "kernel",
  "clock",
  "network",
  "runtime",
  "kubelet",
  "cni",
  "proxy",
];

export function nameOfObject({ kind, name, namespace }: Pick<ApiObject, "kind" | "name" | "namespace">): EntityName {
  return namespace === undefined ? { kind, name } : { kind, name, namespace };
}

/** A log of one host need not say which. */
export function nameOfNode(node: string | undefined): EntityName {
  return { kind: "Node", name: node ?? "unknown" };
}

export function keyOfEntity({ kind, namespace, name, node }: EntityName): string {
  return [kind, namespace, name, node].join(" ");
}

export function nodeOfEntity({ kind, name, node }: EntityName): string | undefined {
  return kind === "Node" ? name : node;
}

export function inOrderOfTime(left: SeenChange, right: SeenChange): number {
  return (left.time ?? left.follows ?? 0) - (right.time ?? right.follows ?? 0);
}

/** An event that was repeated keeps only its first and its last time. One from kubectl's text may have neither. */
export function timesOf({ firstTime, lastTime, count }: ApiEvent): (number | undefined)[] {
  return count > 1 && firstTime !== undefined && firstTime !== lastTime ? [firstTime, lastTime] : [lastTime];
}

export function eventsWith({ facts }: Cluster, ...reasons: string[]): ApiEvent[] {
  return facts.events.filter(({ reason, name }) => name !== undefined && reasons.includes(reason));
}

/** Splits what is in order of time wherever nothing happened for longer than the pause. */
export function inRuns<Item extends { time?: number }>(items: Item[], pause: number): Item[][] {
  const runs: Item[][] = [];
  for (const item of items) {
    const last = runs.at(-1);
    if (last && (item.time ?? 0) - (last.at(-1)!.time ?? 0) <= pause) last.push(item);
    else runs.push([item]);
  }
  return runs;
}
