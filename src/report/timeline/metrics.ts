import { componentOf } from "../../kube/programs.ts";
import { distinct, groupBy } from "../../model/lists.ts";
import { describeMeasure } from "../../model/measure-words.ts";
import type { Series } from "../../model/series.ts";
import { maskSecrets } from "../../redact/secrets.ts";
import { rankOfMeasure } from "../metrics/choice.ts";
import { runnerOf, titleOf } from "../metrics/names.ts";
import { type FindingData, RANKS } from "../report-data.ts";
import type { Story } from "../story.ts";
import type { LaneTree } from "./lane-tree.ts";

/** Below a finding, where they are in sight from the start. The others are with their nodes and workloads. */
const MOST_FOR_A_FINDING = 2;

/** The lane of the host, pod or program, or else one for the workload, which may run on many nodes. */
function ownerOf(tree: LaneTree, series: Series): number {
  const { node, namespace, pod, container, component } = series;
  const runner = runnerOf(series);
  if (node !== undefined && runner === undefined) return tree.node(node);
  if (node !== undefined && (pod ?? component)) {
    return tree.speaker({ node, namespace, pod, component: component ?? componentOf({ namespace, pod, container }) });
  }
  if (runner === undefined) return tree.group("Other metrics", RANKS.last);
  return tree.child(tree.group("Metrics of workloads", RANKS.operators), "metrics", runner);
}

function traitsOf({ pod, container, name, labels = {} }: Series): string[] {
  return distinct([pod, container, name, ...Object.values(labels)]);
}

/** Series that would have one label are told apart by what else the input says of them. */
function labelsOf(siblings: Series[], describe: (series: Series) => string): [Series, string][] {
  return [...groupBy(siblings, describe)].flatMap(([label, namesakes]) => {
    const bearers = groupBy(namesakes.flatMap(traitsOf), (trait) => trait);
    return namesakes.map((series): [Series, string] => {
      const telling = traitsOf(series).filter((trait) => bearers.get(trait)!.length < namesakes.length);
      return [series, maskSecrets([label, ...telling].join(", "))];
    });
  });
}

/** What a finding rests on is drawn below it too, and its owner comes forward as the writer of a quoted line does. */
function addWitnesses(tree: LaneTree, kept: Series[], story: Story, findings: FindingData[]): void {
  const indexes = new Map(kept.map(({ id }, index) => [id, index]));
  for (const { number, lane, type } of findings) {
    if (lane === undefined) continue;
    const shown = story.beats[number - 1]!.series.flatMap((id) => indexes.get(id) ?? []).slice(0, MOST_FOR_A_FINDING);
    for (const [rank, metric] of shown.entries()) {
      const series = kept[metric]!;
      tree.add({ parent: lane, type: "metric", label: titleOf(series), rank, metric, lists: { lanes: [lane] } });
      tree.at(lane).open = type === "root";
      if (type !== "unexplained") tree.promote(ownerOf(tree, series), type === "root" ? RANKS.accused : RANKS.involved);
    }
  }
}

/** Gives each embedded series a lane. Picking it lists the lines of what it measures. */
export function addMetrics(tree: LaneTree, kept: Series[], story: Story, findings: FindingData[]): void {
  addWitnesses(tree, kept, story, findings);
  const indexes = new Map(kept.map((series, index) => [series, index]));
  const witnesses = new Set(story.beats.flatMap(({ series }) => series));
  const rankOf = (series: Series): number => (witnesses.has(series.id) ? -1 : rankOfMeasure(series));
  const programs = groupBy(tree.lanes.keys(), (index) => tree.at(index).type === "component" && tree.at(index).label);
  for (const [owner, own] of groupBy(kept, (series) => ownerOf(tree, series))) {
    const home = tree.at(owner);
    if (home.type === "metrics")
      home.lists = { lanes: programs.get(own[0]!.workload ?? own[0]!.component ?? "") ?? [] };
    const lists = { lanes: [owner] };
    // Ahead of its siblings, and in sight from the start if its owner is.
    const rank = home.rank <= RANKS.involved ? RANKS.accused : RANKS.unexplained;
    const hasOtherLanes = home.type !== "metrics" && home.type !== "group";
    const parent = hasOtherLanes ? tree.add({ parent: owner, type: "metrics", label: "Metrics", rank, lists }) : owner;
    // In a full tree, what has no lane of its own shares its node's, or a group's.
    const isShared = (series: Series): boolean =>
      home.type === "group" || (home.type === "node" && runnerOf(series) !== undefined);
    for (const [series, label] of labelsOf(own, (each) => (isShared(each) ? titleOf(each) : describeMeasure(each)))) {
      tree.add({ parent, type: "metric", label, rank: rankOf(series), metric: indexes.get(series), lists });
    }
  }
}
