import type { Facts } from "../../store/facts.ts";
import type { Identity } from "../../model/identity.ts";
import { groupBy } from "../../model/lists.ts";
import type { Source } from "../../model/records.ts";
import { mergeSpans, type Span } from "../format.ts";
import type { LaneTree } from "./lane-tree.ts";

/** A program in a journal is covered while the journal is. A container's newest log runs on until it was collected. */
export function coverageOf({ sources, manifest }: Facts): Map<Source, Span> {
  const covered = new Map<Source, Span>();
  const timed = sources.filter(({ firstTime }) => firstTime !== undefined);
  for (const together of groupBy(timed, (log) =>
    log.pod || isPasted(log) ? log.id : `${log.node} ${log.path}`,
  ).values()) {
    const start = together.reduce((earliest, { firstTime }) => Math.min(earliest, firstTime!), Infinity);
    const end = together.reduce((latest, { lastTime }) => Math.max(latest, lastTime!), -Infinity);
    for (const log of together) covered.set(log, { start, end });
  }
  const whole = new Set(manifest.files.filter(({ status }) => status === "parsed").map(({ path }) => path));
  const until = Math.min(manifest.collectedAt ?? 0, manifest.window?.until ?? Infinity);
  for (const logs of groupBy(timed, speakerOf).values()) {
    const newest = logs.toSorted((a, b) => a.lastTime! - b.lastTime!).at(-1)!;
    if (newest.pod && !newest.previous && !isPasted(newest) && whole.has(newest.path))
      covered.get(newest)!.end = Math.max(newest.lastTime!, until);
  }
  return covered;
}

/** The same for all the logs of one container, or of one program on one host. */
export function speakerOf({ node, namespace, pod, component }: Identity): string {
  return String(pod ? [namespace, pod, component] : [node, component]);
}

export function addCoverage(tree: LaneTree, facts: Facts, laneOfSource: number[]): void {
  const covered = coverageOf(facts);
  for (const [lane, logs] of groupBy(facts.sources, ({ id }) => laneOfSource[id]!))
    tree.at(lane).covered = mergeSpans(logs.flatMap((log) => covered.get(log) ?? []));
}

/** A file that stands in no folder was cut out by someone, and says nothing about the time around its lines. */
function isPasted({ path }: Source): boolean {
  return !path.includes("/");
}
