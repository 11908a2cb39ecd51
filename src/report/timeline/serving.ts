import type { Facts } from "../../diagnose/facts.ts";
import { textAt, valueAt } from "../../parse/documents/fields.ts";
import { componentOf } from "../../parse/identity/components.ts";
import { readPhraseTimes } from "../../store/report-phrases.ts";
import type { Store } from "../../store/store.ts";
import { conditionOf, containersOf, nodeOf, timeAt } from "../pods.ts";
import { RANKS, type Bar, type Tone } from "../report-data.ts";
import type { LaneTree } from "./lane-tree.ts";
import { addStateLane } from "./states.ts";
import { Histories, barsOf, timesOf, type Transition } from "./transitions.ts";

type State = [Tone, string];
const SERVING: State = ["good", "Serving"];
const STOPPING: State = ["doubtful", "Shutting down"];
const DOWN: State = ["bad", "Not serving"];
const GROUPS: Record<string, string> = { "kube-apiserver": "API servers", etcd: "etcd members" };

const PHRASES: [string, State][] = [
  ["Serving securely on", SERVING],
  ["Stopped listening on", DOWN],
  ["ready to serve client requests", SERVING],
  ["received signal; shutting down", DOWN],
  ["signal, shutting down", DOWN],
];
const REASONS = new Map<string, State>([
  ["KubeAPIReadyz", SERVING],
  ["ShutdownInitiated", STOPPING],
  ["TerminationStart", STOPPING],
  ["HTTPServerStoppedListening", DOWN],
  ["TerminationStoppedServing", DOWN],
]);

/** For the API server and for etcd, what each replica said of itself. */
export type Serving = Map<string, Histories>;

export async function readServing(store: Store, { sources, objects, events }: Facts): Promise<Serving> {
  const serving: Serving = new Map(Object.keys(GROUPS).map((component) => [component, new Histories()]));
  const note = (
    who: { component?: string; node?: string; pod?: string },
    times: (number | undefined)[],
    state: State,
  ): void => serving.get(who.component ?? "")?.note(who.node ?? who.pod ?? "node not named", times, ...state);

  const logs = new Map(sources.filter(({ component }) => serving.has(component ?? "")).map((log) => [log.id, log]));
  const said = await readPhraseTimes(
    store,
    [...logs.keys()],
    PHRASES.map(([phrase]) => phrase),
  );
  for (const { source, phrase, time } of said) note(logs.get(source)!, [time], PHRASES[phrase]![1]);
  for (const log of logs.values()) if (log.previous) note(log, [log.lastTime], DOWN);

  for (const event of events) {
    const state = REASONS.get(event.reason);
    if (!state) continue;
    // A server that does not know its pod, such as the one that bootstraps a cluster, reports on its namespace.
    const component = event.kind === "Pod" ? componentOf({ namespace: event.namespace, pod: event.name }) : event.name;
    note({ component: component?.replace(/^openshift-(?=kube-)/, ""), node: event.node }, timesOf(event), state);
  }

  for (const pod of objects.filter(({ kind }) => kind === "Pod")) {
    for (const status of containersOf(pod)) {
      const component = componentOf({ namespace: pod.namespace, pod: pod.name, container: textAt(status, "name") });
      const who = { component, node: nodeOf(pod), pod: pod.name };
      note(
        who,
        ["lastState", "state"].map((key) => timeAt(valueAt(status, key), "terminated", "finishedAt")),
        DOWN,
      );
      const started = timeAt(status, "state", "running", "startedAt");
      const ready = timeAt(conditionOf(pod, "Ready"), "lastTransitionTime") ?? 0;
      if (started && status.ready === true) note(who, [Math.max(started, ready)], SERVING);
    }
  }
  return serving;
}

export function addServing(tree: LaneTree, serving: Serving, until: number): void {
  for (const [component, histories] of serving) {
    if (histories.size === 0) continue;
    const group = tree.group(GROUPS[component]!, RANKS.serving);
    const replicas = [...histories].map(([replica, history]) => ({ replica, bars: barsOf(history, until) }));
    for (const { replica, bars } of replicas) addStateLane(tree, group, replica, bars);
    tree.addBars(
      group,
      barsOf(
        tally(
          replicas.flatMap(({ bars }) => bars),
          until,
        ),
        until,
      ),
    );
  }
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
    const state = serving === 0 ? "bad" : serving < known ? "doubtful" : "good";
    byTime.set(change.time, { time: change.time, state, label: `${serving} of ${known} known to serve` });
  }
  return [...byTime.values()];
}
