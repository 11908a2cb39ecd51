// What an earlier bundle adds to a diagnosis.
import { counted } from "../../model/counts.ts";
import { distinct } from "../../model/lists.ts";
import type { Difference } from "../../model/result.ts";
import { inProse } from "../../model/safe-text.ts";
import { differingId } from "../../resolve/clusters/disagreement.ts";
import { clusterIdsIn } from "../../resolve/clusters/marks.ts";
import type { Store } from "../../store/store.ts";
import { inOrderOfTime, keyOfEntity, NODE_AREAS, type SeenChange } from "../changes/change.ts";
import { areasOfHostPart } from "../changes/host-programs.ts";
import { capitalised } from "../changes/wording.ts";
import type { Cluster } from "../cluster/cluster.ts";
import type { Context } from "../observe/claim.ts";
import { chronicErrors } from "./chronic.ts";
import { compareSides, endOfOverlap, readSide } from "./compare.ts";
import type { Delta, Side } from "./delta.ts";
import { WEIGHTS } from "./significance.ts";

export interface Baseline extends Pick<Context, "isChronic"> {
  /** The most significant first. */
  deltas: Delta[];
  /** The end of the baseline, if the input follows it. */
  end?: number;
  warnings: string[];
}

/** More would bury the changes that the input itself records. */
const MOST_DIFFERENCES = 100;

export async function compareWithBaseline(earlier: Side, store: Store, cluster: Cluster): Promise<Baseline> {
  const end = endOfOverlap(earlier.cluster, cluster);
  const later = await readSide(store, { cluster, since: end });
  const compared = (await compareSides(earlier, later)).deltas.filter(({ type }) => type !== "errors");
  const deltas = compared.sort((left, right) => right.weight - left.weight);
  const leftOut = deltas.splice(MOST_DIFFERENCES).length;
  const otherId = differingId(
    { ids: clusterIdsIn(earlier.objects), machines: [] },
    { ids: clusterIdsIn(later.objects), machines: [] },
  );
  const warnings = distinct([
    otherId && `The baseline is of another cluster: the two ${otherId}. The list of changes holds data of both.`,
    leftOut > 0
      ? `${counted(leftOut, "lesser difference")} from the baseline are not among the changes; \`firstfault diff --all\` lists them.`
      : undefined,
  ]);
  return { deltas, end, warnings, isChronic: chronicErrors(earlier, later, end) };
}

function summaryOf({ file, summary }: Delta): string {
  return file ? `${inProse(file)}: ${summary}` : capitalised(summary);
}

function changeOf(delta: Delta, follows: number | undefined): SeenChange {
  const { type, entity, file = "", differences, quotes, earlierQuotes = [], weight } = delta;
  const parts = type === "packages" ? differences.map(({ field }) => field) : [file];
  const createdAt = type === "object" && differences.length === 0 ? quotes[0]?.time : undefined;
  return {
    type: createdAt === undefined ? "state" : "creation",
    time: createdAt,
    follows,
    entity,
    summary: `Since the baseline: ${file ? `${inProse(file)}: ` : ""}${delta.summary}`,
    differences,
    bearsOn:
      entity.kind !== "Node" || type === "object"
        ? undefined
        : type === "version"
          ? NODE_AREAS
          : distinct(parts.flatMap(areasOfHostPart)),
    departsFromBaseline: weight >= WEIGHTS.behaviour,
    quotes: [...quotes, ...earlierQuotes.map((quote) => ({ ...quote, path: `(baseline) ${quote.path}` }))],
  };
}

function isRecorded({ field, after }: Difference, changes: SeenChange[]): boolean {
  return changes.some(({ differences }) => differences.some((each) => each.field === field && each.after === after));
}

/** What the input records already is not told twice, and a write whose values it lacks gets them from the baseline. */
export function withBaseline(recorded: SeenChange[], { deltas, end }: Baseline): SeenChange[] {
  const since = recorded.filter(({ time = Infinity }) => time > (end ?? -Infinity));
  const added = deltas.flatMap((delta) => {
    const { entity, file, differences, quotes } = delta;
    const ofEntity = since.filter((each) => keyOfEntity(each.entity) === keyOfEntity(entity));
    const isCreation = differences.length === 0 && quotes.length > 0;
    if (
      isCreation
        ? ofEntity.some(({ type }) => type === "creation")
        : differences.length > 0 && differences.every((each) => isRecorded(each, ofEntity))
    )
      return [];
    const change = changeOf(delta, end);
    const writes = file
      ? since.filter((each) => each.type === "file" && each.quotes[0]?.path === quotes[0]?.path)
      : ofEntity.filter(({ type }) => type !== "restart");
    const [write] = writes;
    const isThatWrite = writes.length === 1 && /^(?:write|file)$/.test(write!.type) && write!.differences.length === 0;
    if (!write || !isThatWrite || differences.length === 0 || delta.type === "version") return change;
    const { departsFromBaseline } = change;
    Object.assign(write, {
      summary: summaryOf(delta),
      differences,
      departsFromBaseline,
      quotes: [...write.quotes, ...change.quotes],
    });
    return [];
  });
  return [...recorded, ...added].sort(inOrderOfTime);
}
