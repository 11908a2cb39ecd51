// What each revision of a workload changed in its pod template.
import { differencesOf } from "../../kube/differences.ts";
import { textAt, valueAt } from "../../kube/fields.ts";
import { timeAt } from "../../kube/objects.ts";
import type { ApiObject } from "../../model/documents.ts";
import { groupBy } from "../../model/lists.ts";
import type { Cluster } from "../cluster/cluster.ts";
import type { SeenChange } from "./change.ts";
import { describeDifferences } from "./wording.ts";

function revisionOf({ body }: ApiObject): number {
  return Number(textAt(body, "metadata", "annotations", "deployment.kubernetes.io/revision"));
}

export function revisionChanges(cluster: Cluster): SeenChange[] {
  const numbered = cluster.objects("ReplicaSet").filter((set) => revisionOf(set) > 0);
  const byWorkload = groupBy(numbered, ({ kind, name, namespace }) => cluster.entity(kind, name, namespace));
  return [...byWorkload].flatMap(([{ kind, name, namespace }, sets]) => {
    sets.sort((left, right) => revisionOf(left) - revisionOf(right));
    return sets.slice(1).map((set, index): SeenChange => {
      const [before, after] = [sets[index]!, set].map(({ body }) => valueAt(body, "spec", "template"));
      const differences = differencesOf(before, after, "spec.template");
      const time = timeAt(set.body, "metadata", "creationTimestamp");
      return {
        time,
        entity: { kind, name, namespace },
        summary: `Revision ${revisionOf(set)} ${describeDifferences(differences) || "changed nothing that is shown"}`,
        differences,
        quotes: [{ path: set.path, line: set.line, time, text: `metadata.name: ${set.name}` }],
      };
    });
  });
}
