// Which errors are new, gone or much more frequent.
import { counted, formatCount } from "../../model/counts.ts";
import { groupBy } from "../../model/lists.ts";
import type { Difference, EntityName } from "../../model/result.ts";
import { inProse } from "../../model/safe-text.ts";
import type { Cluster } from "../cluster/cluster.ts";
import { STILL_SAID } from "../observe/detectors/recurring-errors.ts";
import { gist } from "../observe/vocabulary.ts";
import type { Delta, Side } from "./delta.ts";
import { isMuchMoreFrequent, spanOfLog, speakerKey, tallies, type Tally } from "./error-counts.ts";
import { ERROR_WEIGHTS } from "./significance.ts";

/** Fewer can be one passing failure and its retry. */
const REPEATS = 3;

type Trend = "new" | "frequent" | "gone";

interface Shift {
  trend: Trend;
  /** On the side that has it, and on the later one if both do. */
  tally: Tally;
  before?: Tally;
  weight: number;
}

export function goesOn(cluster: Cluster, { counts }: Tally): boolean {
  return counts.some(
    ({ source, quote: { time } }) => time === undefined || spanOfLog(cluster, source).to! - time < STILL_SAID,
  );
}

function amountOf({ count, rate }: Tally): string {
  const times = count === 1 ? "once" : `${formatCount(count)} times`;
  return rate === undefined ? times : `${times} at ${Number(rate.toPrecision(2))}/min`;
}

function differenceOf({ trend, tally, before }: Shift): Difference {
  const field = gist(tally.counts[0]!.quote.text);
  return trend === "gone"
    ? { field, before: amountOf(tally) }
    : { field, before: before && amountOf(before), after: amountOf(tally) };
}

function describe([first, ...others]: Shift[], areOfTwoNodes: boolean): string {
  const { trend, tally, before, weight } = first!;
  const logs = weight === ERROR_WEIGHTS.passed ? "logged" : "logs";
  const [amount, earlier] = [amountOf(tally), before && amountOf(before)];
  const ofOneNode = `an error that the other node does not (${amount})`;
  const opening = {
    new: areOfTwoNodes ? `${logs} ${ofOneNode}` : `${logs} a new error (${amount})`,
    frequent: `${logs} an error more often (${amount}, against ${earlier})`,
    gone: areOfTwoNodes ? `logs ${ofOneNode}` : `no longer logs an error (it was ${amount})`,
  }[trend];
  const more = others.length > 0 ? `, and ${counted(others.length, "other")}` : "";
  return `${opening}${more}: ${inProse(gist(tally.counts[0]!.quote.text))}`;
}

function deltaOf(cluster: Cluster, shifts: Shift[], areOfTwoNodes: boolean): Delta {
  shifts.sort((left, right) => right.weight - left.weight || right.tally.count - left.tally.count);
  const { tally, weight, trend } = shifts[0]!;
  const { source, quote } = tally.counts[0]!;
  const { kind = "Unit", name = source.component ?? "unknown", namespace } = cluster.speaker(source) ?? {};
  const isOnOneNode =
    (areOfTwoNodes || kind === "Unit") && tally.counts.every((each) => each.source.node === source.node);
  const entity: EntityName = { kind, name, namespace, node: isOnOneNode ? source.node : undefined };
  return {
    type: "errors",
    entity,
    summary: describe(shifts, areOfTwoNodes),
    differences: shifts.map(differenceOf),
    ...(trend === "gone" ? { quotes: [], earlierQuotes: [quote] } : { quotes: [quote] }),
    weight,
  };
}

function speakersIn({ cluster }: Side, node: string | undefined): Set<string> {
  const logs = cluster.facts.sources.filter(
    (source) => source.lines > 0 && (node === undefined || source.node === node),
  );
  return new Set(logs.map((source) => speakerKey(cluster, source)));
}

/** One for each program and direction. `since` is where the later side's errors were counted from. */
export function compareErrors(
  earlier: Side,
  later: Side,
  { since, nodes = [] }: { since?: number; nodes?: (string | undefined)[] },
): Delta[] {
  const onNode = ({ errors }: Side, node: string | undefined): Side["errors"] =>
    errors.filter(({ source }) => node === undefined || source.node === node);
  const old = tallies(earlier.cluster, onNode(earlier, nodes[0]));
  const current = tallies(later.cluster, onNode(later, nodes[1]), since);
  // Of a program whose log one side lacks, nothing can be said.
  const [spokeBefore, speaksNow] = [speakersIn(earlier, nodes[0]), speakersIn(later, nodes[1])];

  const risen = [...current].flatMap(([key, tally]): Shift[] => {
    const before = old.get(key);
    if (!spokeBefore.has(tally.speaker) || (before && !isMuchMoreFrequent(before, tally))) return [];
    const [trend, isLive] = [before ? ("frequent" as const) : ("new" as const), goesOn(later.cluster, tally)];
    if (!isLive && tally.count < REPEATS) return [];
    return [
      { trend, tally, before, weight: isLive && tally.count >= REPEATS ? ERROR_WEIGHTS[trend] : ERROR_WEIGHTS.passed },
    ];
  });
  const gone = [...old].flatMap(([key, tally]): Shift[] => {
    const wasSaid = tally.count >= REPEATS && goesOn(earlier.cluster, tally);
    return wasSaid && speaksNow.has(tally.speaker) && !current.has(key)
      ? [{ trend: "gone", tally, weight: ERROR_WEIGHTS.gone }]
      : [];
  });
  const bySpeaker = (shifts: Shift[]): Shift[][] => [...groupBy(shifts, ({ tally }) => tally.speaker).values()];
  return [
    ...bySpeaker(risen).map((shifts) => deltaOf(later.cluster, shifts, nodes.length > 0)),
    ...bySpeaker(gone).map((shifts) => deltaOf(earlier.cluster, shifts, nodes.length > 0)),
  ];
}
