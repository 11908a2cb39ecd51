// Picks among the changes as `logs` does among lines.
import { qualifiedName } from "../kube/objects.ts";
import { workloadOf } from "../kube/programs.ts";
import { idOfFold, type ToldChanges } from "../model/changes.ts";
import { groupBy } from "../model/lists.ts";
import type { Change } from "../model/result.ts";
import type { Store } from "../store/store.ts";
import { checkExpression } from "./search.ts";

export interface ChangeFilter {
  since?: number;
  until?: number;
  /** For each flag that was given, the names of which one has to match. */
  names: Partial<Record<"node" | "namespace" | "component" | "pod", RegExp[]>>;
  grep?: string;
  ignoreCase?: boolean;
  /** Every change by itself, with none folded. */
  all?: boolean;
}

function namesOf({ entity }: Change, flag: keyof ChangeFilter["names"], { manifest }: Store): (string | undefined)[] {
  const { kind, name, namespace } = entity;
  if (flag === "namespace") return [kind === "Namespace" ? name : namespace];
  if (flag !== "node") return [name];
  const node = kind === "Node" ? name : entity.node;
  return [node, node?.split(".")[0], ...(manifest.nodes.find((each) => each.name === node)?.aliases ?? [])];
}

/** A pod's changes are those of its workload. */
export function namesForPod(pod: string): string[] {
  return [pod, workloadOf(pod)];
}

function textOf({ entity, summary, by, differences }: Change): string {
  const values = differences.flatMap(({ field, before, after }) => [field, before, after]);
  return [entity.kind, qualifiedName(entity), by, summary, ...values].join(" ");
}

async function idsMatching(store: Store, changes: Change[], grep: string, ignoreCase = false): Promise<Set<string>> {
  await checkExpression(store, grep);
  const rows = await store.query<{ id: string }>(
    `SELECT id FROM (SELECT unnest(from_json($changes, '[{"id": "VARCHAR", "words": "VARCHAR"}]'), recursive := true))
     WHERE regexp_matches(words, $grep, '${ignoreCase ? "i" : "c"}')`,
    // A value that was cut inside a character leaves half of it, which DuckDB's JSON refuses.
    {
      changes: JSON.stringify(changes.map((each) => ({ id: each.id, words: Buffer.from(textOf(each)).toString() }))),
      grep,
    },
  );
  return new Set(rows.map(({ id }) => id));
}

/** A fold stays one line if all that it stands for passes. Otherwise what passes is given by itself. */
export async function searchChanges(store: Store, told: ToldChanges, filter: ChangeFilter): Promise<Change[]> {
  const { since, until, names, grep, ignoreCase, all } = filter;
  const matching = grep ? await idsMatching(store, [...told.listed, ...told.folded], grep, ignoreCase) : undefined;
  const passes = (change: Change): boolean => {
    const time = told.times[change.id] ?? NaN;
    const isNamed = Object.entries(names).every(([flag, wanted]) =>
      namesOf(change, flag as keyof typeof names, store).some((name) => name && wanted.some((each) => each.test(name))),
    );
    const isInTime = (since === undefined || time >= since) && (until === undefined || time <= until);
    return isNamed && isInTime && (matching?.has(change.id) ?? true);
  };
  const folds = groupBy(told.folded, idOfFold);
  const chosen = told.listed.flatMap((line) => {
    const members = folds.get(line.id) ?? [line];
    const passing = members.filter(passes);
    return passing.length === members.length && !all ? line : passing;
  });
  // One without a time stays behind the one that it followed.
  let reached = -Infinity;
  const moments = new Map(chosen.map((change) => [change, (reached = told.times[change.id] ?? reached)]));
  return chosen.every(({ id }) => !id.includes("."))
    ? chosen
    : chosen.sort((a, b) => moments.get(a)! - moments.get(b)! || 0);
}
