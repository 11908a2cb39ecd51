import { textAt, valueAt } from "../../kube/fields.ts";
import { containersOf, qualifiedName, timeAt } from "../../kube/objects.ts";
import { MINUTE, SECOND } from "../../model/durations.ts";
import { addTo, groupBy } from "../../model/lists.ts";
import type { Source } from "../../model/records.ts";
import { earliest } from "../../model/times.ts";
import type { Facts } from "../../store/facts.ts";
import type { Excerpts } from "../excerpts.ts";
import type { LeaseLine } from "../queries/leases.ts";
import { RANKS, type Bar } from "../report-data.ts";
import type { LaneTree } from "./lane-tree.ts";
import { addStateLane } from "./states.ts";
import { barsOf, timesOf, type Transition } from "./transitions.ts";

/** Collecting takes minutes, so only a lease that was this stale when it was read had expired. */
const STALE_AFTER = 10 * MINUTE;
/** An event, the Lease and the holder's log tell of one election within this time of each other. */
const SAME_ELECTION = 5 * SECOND;
const WORDS_OF_ELECTIONS = ["lease", "leader", "leaderelection", "leading"];

interface Tenure {
  holder: string;
  start: number;
  /** Its Lease shows that it still held it then. */
  renewed?: number;
  /** The log in which it said that it had won. */
  log?: Source;
}

interface Lease {
  tenures: Tenure[];
  /** When whoever held it is known to have let go. */
  releases: { time: number; label: string }[];
}

export function addLeases(tree: LaneTree, facts: Facts, lines: LeaseLine[], excerpts: Excerpts, until: number): void {
  const group = (): number => {
    const index = tree.group("Leases", RANKS.leases);
    tree.at(index).lists = { words: WORDS_OF_ELECTIONS };
    return index;
  };
  const logs = new Map(facts.sources.map((source) => [source.id, source]));
  for (const loss of lines.filter(({ isLoss }) => isLoss)) {
    const { component = "A leader", node } = logs.get(loss.source)!;
    const label = `${component}${node ? ` on ${node}` : ""} lost its lease`;
    tree.addMark(group(), { time: loss.time, type: "lost", label, line: excerpts.keyOf(loss) });
  }
  const linesByShape = groupBy(lines, ({ leaseShape }) => leaseShape);
  const stops = stopsOfPods(facts);
  const pods = facts.objects.filter(({ kind }) => kind === "Pod").map(({ name }) => name);
  const nodes = facts.manifest.nodes.flatMap(({ name, aliases }) => [name, name.split(".")[0]!, ...aliases]);
  const hosts = new Set(pods.length > 0 ? [...pods, ...nodes] : []);
  for (const [name, lease] of leasesOf(facts)) {
    const shape = name.replace(/[a-z\d]+/gi, (word) => (/\d/.test(word) ? "0" : word));
    for (const line of linesByShape.get(shape) ?? []) addLine(lease, line, logs.get(line.source)!);
    const bars = barsOf(transitionsOf(name, lease, stops), until);
    doubtLastHolder(lease, bars, hosts);
    const lane = addStateLane(tree, group(), name, bars);
    if (lane) lane.lists = { words: [name] };
  }
}

function leasesOf({ objects, events }: Facts): Map<string, Lease> {
  const leases = new Map<string, Lease>();
  const named = (name: string): Lease => leases.get(name) ?? leases.set(name, { tenures: [], releases: [] }).get(name)!;
  for (const event of events.filter(({ reason }) => reason === "LeaderElection")) {
    const [, holder, change] = /^(\S+) (became leader|stopped leading)/.exec(event.message) ?? [];
    for (const time of change ? timesOf(event) : []) {
      const { tenures, releases } = named(qualifiedName(event));
      if (change === "became leader") tenures.push({ holder: holder!, start: time });
      else releases.push({ time, label: "No holder" });
    }
  }
  for (const object of objects.filter(({ kind, namespace }) => kind === "Lease" && namespace !== "kube-node-lease")) {
    const spec = valueAt(object.body, "spec");
    const [holder, start] = [textAt(spec, "holderIdentity"), timeAt(spec, "acquireTime")];
    if (!holder || !start) continue;
    const { tenures, releases } = named(qualifiedName(object));
    const renewed = timeAt(spec, "renewTime");
    tenures.push({ holder, start, renewed });
    const expiry = (renewed ?? Infinity) + Number(valueAt(spec, "leaseDurationSeconds")) * SECOND;
    if (expiry < (object.observedAt ?? -Infinity) - STALE_AFTER) releases.push({ time: expiry, label: "Expired" });
  }
  return leases;
}

function addLine({ tenures, releases }: Lease, { time, isLoss }: LeaseLine, log: Source): void {
  if (isLoss) return void releases.push({ time, label: "Lost; no holder known" });
  const known = tenures.filter(({ start }) => Math.abs(start - time) < SAME_ELECTION);
  for (const tenure of known) tenure.log = log;
  if (known.length === 0) tenures.push({ holder: log.pod ?? log.node ?? "Held", start: time, log });
}

/** When each pod, by its name, was told to stop or lost its only container. */
function stopsOfPods({ objects, events }: Facts): Map<string, number[]> {
  const stops = new Map<string, number[]>();
  for (const event of events) {
    const isStop = event.kind === "Pod" && event.reason === "Killing" && event.message.startsWith("Stopping container");
    for (const time of isStop && event.name ? timesOf(event) : []) addTo(stops, event.name!, time);
  }
  for (const pod of objects.filter((each) => each.kind === "Pod" && containersOf(each).length === 1)) {
    for (const state of ["lastState", "state"]) {
      const time = timeAt(containersOf(pod)[0], state, "terminated", "finishedAt");
      if (time) addTo(stops, pod.name, time);
    }
  }
  return stops;
}

/** A holder goes by its host's name and an id. That is its pod's name, or for a static pod its node's. */
function hostOf(holder: string): string {
  return holder.replace(/_.*/, "");
}

/** The last holder may be gone, as the machine that bootstrapped the cluster is. How long it held is then not known. */
function doubtLastHolder({ tenures }: Lease, bars: Bar[], hosts: Set<string>): void {
  const last = bars.at(-1);
  const isVouchedFor = tenures.some(({ holder, renewed, log }) => holder === last?.label && (renewed ?? log));
  if (last?.state !== "neutral" || isVouchedFor || hosts.size === 0 || hosts.has(hostOf(last.label))) return;
  Object.assign(last, { end: last.start, label: `Taken by ${last.label}, which is not in the input` });
}

/** A static pod is named after its lease or its namespace, and its node. */
function shutdownOf(lease: string, tenure: Tenure, stops: Map<string, number[]>): number | undefined {
  const { holder, start, renewed = start, log } = tenure;
  const host = hostOf(holder);
  const pods = [host, ...lease.split("/").map((stem) => `${stem}-${host}`), log?.pod ?? ""];
  const ends = [...pods.flatMap((pod) => stops.get(pod) ?? []), log?.previous ? log.lastTime : undefined];
  return earliest(ends.filter((time) => time !== undefined && time > renewed));
}

function transitionsOf(name: string, { tenures, releases }: Lease, stops: Map<string, number[]>): Transition[] {
  const inOrder = tenures.toSorted((a, b) => a.start - b.start);
  if (inOrder.length === 0) return releases.map((release) => ({ ...release, state: "doubtful" }));
  return inOrder.flatMap((tenure, index): Transition[] => {
    const { holder, start } = tenure;
    const shutdown = shutdownOf(name, tenure, stops);
    const ends = [...releases, ...(shutdown ? [{ time: shutdown, label: "Holder stopped; no other known" }] : [])];
    // A holder that was cut off may notice only after another has won.
    const earliestEnd = Math.max(start + (index > 0 ? SAME_ELECTION : 0), tenure.renewed ?? start);
    const [end] = ends
      .filter(({ time }) => time > earliestEnd && time < (inOrder[index + 1]?.start ?? Infinity))
      .sort((a, b) => a.time - b.time);
    const held: Transition = { time: start, state: "neutral", label: holder };
    return end ? [held, { ...end, state: "doubtful" }] : [held];
  });
}
