import type { Facts } from "../../diagnose/facts.ts";
import type { ApiEvent } from "../../model/documents.ts";
import type { Source } from "../../model/records.ts";
import { componentOf } from "../../parse/identity/components.ts";
import { readDensity } from "../../store/density.ts";
import type { Store } from "../../store/store.ts";
import { SECOND, mergeSpans, padded, spanOf, type Span } from "../format.ts";
import type { Material } from "../material.ts";
import type { Activity, Outages } from "../page/strip.ts";
import { RANKS, type TimelineData } from "../report-data.ts";
import { chooseBuckets } from "./buckets.ts";
import { addFindings, addQuotes } from "./findings.ts";
import { LaneTree } from "./lane-tree.ts";
import { addLeases, readLostLeases } from "./leases.ts";
import { addServing, readServing } from "./serving.ts";
import { addContainerStates, addNodeStates, addOperatorStates } from "./states.ts";

const CELLS_PER_LANE = 20;

export interface Timeline {
  data: TimelineData;
  activity: Activity[];
  outages: Outages[];
  /** By the index of the event. */
  eventLanes: number[];
  /** Whether some logs or states share a lane, because there was no room for one each. */
  isFolded: boolean;
}

export async function buildTimeline(
  store: Store,
  { facts, story, quoted, excerpts }: Material,
  capacity: number,
): Promise<Timeline> {
  const { manifest, sources, events } = facts;
  const logged = spanOf(sources.flatMap(({ firstTime, lastTime }) => [firstTime, lastTime]));
  const told = spanOf(story.beats.flatMap(({ span }) => [span?.start, span?.end]));
  const range = spanOf([
    ...[logged, told].flatMap((span) => [span?.start, span?.end]),
    ...events.flatMap(({ firstTime, lastTime }) => [firstTime, lastTime]),
  ]);
  const until = Math.max(range?.end ?? 0, manifest.collectedAt ?? 0);

  const tree = new LaneTree(capacity);
  const findings = addFindings(tree, story, capacity / 4);
  const quotes = addQuotes(tree, quoted.slice(0, capacity / 2), findings);
  const outages = addServing(tree, await readServing(store, facts), facts, until);
  addNodeStates(tree, facts, until);
  addOperatorStates(tree, facts, until);
  const laneOfSource = Array.from({ length: sources.reduce((most, { id }) => Math.max(most, id + 1), 0) }, () => 0);
  for (const source of excerpts.ranked) laneOfSource[source.id] = tree.speaker(source);
  addCoverage(tree, facts, laneOfSource);
  const losses = await readLostLeases(store, facts);
  addLeases(tree, facts, losses, until);
  addContainerStates(tree, facts, until);
  const eventLanes = events.map((event) => laneOfEvent(tree, event));

  const incidents = spanOf(story.chapters.flatMap(({ span }) => [span?.start, span?.end]));
  const buckets = chooseBuckets(sources, incidents && padded(incidents, 0.1, 30 * SECOND), capacity * CELLS_PER_LANE);
  const activity = new Map<number, Activity>();
  for (const { group, cells } of await readDensity(store, laneOfSource, buckets)) {
    for (let index = 0, before = 0; index < cells.length; index += 4) {
      const start = cells[index]!;
      const width = start >= buckets.focusStart && start < buckets.focusEnd ? buckets.fine : buckets.coarse;
      const sum = activity.get(start) ?? { start, end: start + width, lines: 0, problems: 0 };
      sum.lines += cells[index + 1]!;
      sum.problems += cells[index + 2]! + cells[index + 3]!;
      activity.set(start, sum);
      cells[index] = (start - before) / buckets.fine;
      before = start;
    }
    tree.at(group).cells = cells;
  }
  return {
    data: {
      yearKnown: manifest.yearKnown,
      collectedAt: manifest.collectedAt,
      range,
      focus: story.chapters.find(({ span }) => span)?.span,
      zones: [...new Set(manifest.clocks.map(({ zone }) => zone))].filter(
        (zone) => !/^(Etc\/)?UTC([+-]00?(:00)?)?$/.test(zone),
      ),
      buckets,
      lanes: tree.lanes,
      sources: excerpts.sources.map(({ id, path }) => ({ path, lane: laneOfSource[id]! })),
      findings,
      quotes,
    },
    activity: [...activity.values()],
    outages: [
      ...outages,
      { title: "A leader lost its lease", spans: losses.map(({ time }) => ({ start: time, end: time })) },
    ],
    eventLanes,
    isFolded: tree.overflowed,
  };
}

/** A program in a journal is covered while the journal is. A container's newest log runs on until it was collected. */
function addCoverage(tree: LaneTree, { sources, manifest }: Facts, laneOfSource: number[]): void {
  const files = new Map<string, Span | undefined>();
  const fileOf = ({ path, node }: Source): string => `${node} ${path}`;
  for (const source of sources) {
    const known = files.get(fileOf(source));
    files.set(fileOf(source), spanOf([known?.start, known?.end, source.firstTime, source.lastTime]));
  }
  const newest = new Map<number, { span: Span; source: Source }>();
  for (const source of sources) {
    const lane = laneOfSource[source.id]!;
    const whole =
      source.pod || isPasted(source) ? spanOf([source.firstTime, source.lastTime]) : files.get(fileOf(source));
    const covered = (tree.at(lane).covered ??= []);
    if (!whole) continue;
    const span = { ...whole };
    covered.push(span);
    if (span.end >= (newest.get(lane)?.span.end ?? -Infinity)) newest.set(lane, { span, source });
  }
  const whole = new Set(manifest.files.filter(({ status }) => status === "parsed").map(({ path }) => path));
  for (const [lane, { span, source }] of newest) {
    const runsOn = source.pod && !source.previous && !isPasted(source) && whole.has(source.path);
    if (runsOn) span.end = Math.max(span.end, manifest.collectedAt ?? 0);
    tree.at(lane).covered = mergeSpans(tree.at(lane).covered!);
  }
}

/** A file that stands in no folder was cut out by someone, and says nothing about the time around its lines. */
function isPasted({ path }: Source): boolean {
  return !path.includes("/");
}

function laneOfEvent(tree: LaneTree, { kind, namespace, name, container, node }: ApiEvent): number {
  if (kind === "Node") return tree.node(node ?? name);
  if (kind === "Pod" && name) {
    const identity = { node, namespace, pod: name, container };
    return tree.speaker({ ...identity, component: componentOf(identity) });
  }
  return tree.child(tree.group("Events of other objects", RANKS.last), "group", namespace ?? "cluster-wide");
}
