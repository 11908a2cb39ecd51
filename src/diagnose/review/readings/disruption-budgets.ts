import { isFields, listAt, textAt, valueAt } from "../../../kube/fields.ts";
import { isFinished } from "../../../kube/pods.ts";
import { quantityAt } from "../../../kube/quantities.ts";
import { labelsOfObject, meetsAll, requirementsOf } from "../../../kube/requirements.ts";
import type { ApiObject } from "../../../model/documents.ts";
import { groupBy } from "../../../model/lists.ts";
import type { Cluster } from "../../cluster/cluster.ts";
import { quoteField } from "../../observe/claim.ts";
import { nameOfObject, type ItemOf, type Reading } from "../reading.ts";

const KIND = "PodDisruptionBudget";

/** For each budget, another that covers one of its pods. */
function overlapsIn(cluster: Cluster): Map<ApiObject, string> {
  const selecting = cluster.objects(KIND).filter(({ body }) => isFields(valueAt(body, "spec", "selector")));
  const selectors = selecting.map((budget) => ({
    budget,
    wanted: requirementsOf(valueAt(budget.body, "spec", "selector")),
  }));
  const byNamespace = groupBy(selectors, ({ budget }) => budget.namespace);
  const overlaps = new Map<ApiObject, string>();
  for (const pod of cluster.pods) {
    const [candidates = [], labels] = [byNamespace.get(pod.namespace), labelsOfObject(pod)];
    if (candidates.length < 2 || labels === undefined || isFinished(pod)) continue;
    const [first, second] = candidates.filter(({ wanted }) => meetsAll(labels, wanted));
    if (first && second) overlaps.set(first.budget, second.budget.name);
  }
  return overlaps;
}

function itemOf(budget: ApiObject, overlaps: string | undefined): ItemOf<"disruption-budget"> {
  const status = (field: string): number | undefined => quantityAt(budget.body, "status", field);
  const setting = textAt(budget.body, "spec", "maxUnavailable") === undefined ? "minAvailable" : "maxUnavailable";
  const value = textAt(budget.body, "spec", setting) ?? "";
  const [allowed, expected, desired] = [status("disruptionsAllowed"), status("expectedPods"), status("desiredHealthy")];
  // A table has no counts of pods, but these settings spare none whatever the counts are.
  const sparesNone = setting === "maxUnavailable" ? /^0%?$/.test(value) : value === "100%";
  const spare = expected === undefined || desired === undefined ? undefined : expected - desired;
  const owner = textAt(listAt(budget.body, "metadata", "ownerReferences")[0], "kind");
  const healthy = status("currentHealthy");
  const shown = { disruptionsAllowed: allowed, currentHealthy: healthy, expectedPods: expected };
  const quotes = Object.entries(shown).flatMap(([field, count]) =>
    count === undefined ? [] : quoteField(budget, `status.${field}`, count),
  );
  return {
    entity: nameOfObject(budget),
    fields: {
      allowed,
      expected,
      healthy,
      spare: sparesNone ? 0 : spare,
      demand: `${setting}: ${value}`,
      overlaps,
      owner,
    },
    quotes: [...quotes, quoteField(budget, `spec.${setting}`, value)],
  };
}

export const disruptionBudgets: Reading<"disruption-budget"> = {
  kinds: [KIND],
  read({ cluster }) {
    const overlaps = overlapsIn(cluster);
    return cluster.objects(KIND).map((budget) => itemOf(budget, overlaps.get(budget)));
  },
};
