import type { ServingChange } from "../../diagnose/observe/serving.ts";
import { distinct, groupBy } from "../../model/lists.ts";
import type { Facts } from "../../store/facts.ts";
import { mergeSpans } from "../format.ts";
import type { Outages } from "../page/strip.ts";
import { RANKS, type Bar, type Tone } from "../report-data.ts";
import type { LaneTree } from "./lane-tree.ts";
import { addStateLane } from "./states.ts";
import { Histories, barsOf, type Transition } from "./transitions.ts";

const STATES: Record<ServingChange["state"], [Tone, string]> = {
  serving: ["good", "Serving"],
  stopping: ["doubtful", "Shutting down"],
  down: ["bad", "Not serving"],
};
const UNNAMED_REPLICA = "node not named";
const NAMES: Record<ServingChange["server"], string> = { "kube-apiserver": "API server", etcd: "etcd member" };

/** Returns the times at which no replica of a component was known to serve. */
export function addServing(
  tree: LaneTree,
  serving: ServingChange[],
  { manifest, sources }: Facts,
  until: number,
): Outages[] {
  const nodes = new Set(manifest.nodes.map(({ name }) => name));
  return [...groupBy(serving, ({ server }) => server)].map(([component, changes]) => {
    const histories = new Histories();
    for (const { replica = UNNAMED_REPLICA, time, state } of changes) histories.note(replica, [time], ...STATES[state]);
    const group = tree.group(`${NAMES[component]}s`, RANKS.serving);
    const counted = [...histories].flatMap(([replica, history]) => {
      const bars = barsOf(history, until);
      const lane = addStateLane(tree, group, replica, bars);
      const logs = sources.filter(
        (log) => log.component === component && (log.node ?? log.pod ?? UNNAMED_REPLICA) === replica,
      );
      if (lane) lane.lists = { lanes: distinct(logs.map((log) => tree.speaker(log))) };
      // One that stopped for good on no node of the cluster, such as the one that bootstrapped it, is not missed.
      const isRetired = histories.size > 1 && !nodes.has(replica) && bars.at(-1)?.state === "bad";
      return isRetired ? bars.slice(0, -1) : bars;
    });
    const bars = barsOf(tally(counted, until), until);
    tree.addBars(group, bars);
    return {
      title: `No ${NAMES[component]} known to serve`,
      spans: mergeSpans(bars.filter(({ state }) => state === "bad")),
    };
  });
}

/** Counts only replicas whose state is known at that moment, and says so. */
function tally(bars: Bar[], until: number): Transition[] {
  const changes = bars.flatMap(({ start, end, state }) => {
    const serving = state === "bad" ? 0 : 1;
    return [{ time: start, known: 1, serving }, ...(end < until ? [{ time: end, known: -1, serving: -serving }] : [])];
  });
  const byTime = new Map<number, Transition>();
  let [known, serving] = [0, 0];
  for (const change of changes.sort((a, b) => a.time - b.time)) {
    known += change.known;
    serving += change.serving;
    const state = known === 0 ? undefined : serving === 0 ? "bad" : serving < known ? "doubtful" : "good";
    byTime.set(change.time, { time: change.time, state, label: `${serving} of ${known} known to serve` });
  }
  return [...byTime.values()];
}
