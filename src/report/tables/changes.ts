import { qualifiedName } from "../../kube/objects.ts";
import { describeValues, idOfFold, type ToldChanges } from "../../model/changes.ts";
import { groupBy } from "../../model/lists.ts";
import type { Change } from "../../model/result.ts";
import { entityLabel } from "../chain.ts";
import { counted } from "../format.ts";
import type { ChangeRow } from "../report-data.ts";

/** Of what a row stands for. `changes --all` has the rest. */
const MOST_FOLDED = 40;

function listOfFolded(members: Change[]): string {
  const lines = members
    .slice(-MOST_FOLDED)
    .reverse()
    .map(({ time, entity, summary }) => [time, entity.kind, `${qualifiedName(entity)}:`, summary].join(" ").trim());
  const rest = members.length - lines.length;
  return [...lines, ...(rest > 0 ? [`and ${counted(rest, "earlier change")}`] : [])].join("\n");
}

/** The latest first. */
export function changeRows({ listed, folded, times, triggers }: ToldChanges): ChangeRow[] {
  const folds = groupBy(folded, idOfFold);
  return listed.toReversed().map(({ id, entity, summary, by, differences, evidence }) => ({
    time: times[id],
    object: entityLabel({ ...entity, namespace: undefined }),
    namespace: entity.kind === "Namespace" ? entity.name : entity.namespace,
    node: entity.kind === "Node" ? entity.name : entity.node,
    by,
    summary,
    trigger: triggers[id]?.map((incident) => `incident ${incident.slice(1)}`).join(", "),
    differences: differences.map(describeValues).join("\n") || undefined,
    folded: folds.has(id) ? listOfFolded(folds.get(id)!) : undefined,
    evidence: evidence.map(({ path, line, text }) => `${path}${line ? `:${line}` : ""}\n${text}`).join("\n\n"),
  }));
}
