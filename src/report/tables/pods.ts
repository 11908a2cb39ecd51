import type { Facts } from "../../store/facts.ts";
import { listAt, textAt, valueAt } from "../../kube/fields.ts";
import { containersOf, lastLineOf, nodeOf, qualifiedName, restartsOf, timeAt } from "../../kube/objects.ts";
import { isPodWell } from "../../kube/pods.ts";
import type { PodRow } from "../report-data.ts";
import { objectsOfKind } from "./cluster.ts";

export function podRows(facts: Facts): PodRow[] {
  const rows = objectsOfKind(facts, "Pod")
    .filter(({ object }) => !isPodWell(object))
    .map(({ object, document }): PodRow => {
      const { body } = object;
      const main = listAt(body, "status", "containerStatuses");
      const stuck = containersOf(object)
        .map((container) => valueAt(container, "state", "waiting") ?? valueAt(container, "state", "terminated"))
        .find((state) => state !== undefined && textAt(state, "exitCode") !== "0");
      const unmet = listAt(body, "status", "conditions").find(({ status, message }) => status === "False" && message);
      const reason = textAt(body, "status", "reason") ?? textAt(stuck, "reason") ?? textAt(body, "status", "phase");
      return {
        name: qualifiedName(object),
        namespace: object.namespace,
        document,
        node: nodeOf(object),
        condition: valueAt(body, "metadata", "deletionTimestamp")
          ? "Terminating"
          : (reason ?? "Unknown").replace(/^Running$/, "Not ready"),
        ready: `${main.filter(({ ready }) => ready === true).length}/${main.length || listAt(body, "spec", "containers").length}`,
        restarts: containersOf(object).reduce((sum, container) => sum + restartsOf(container), 0),
        created: timeAt(body, "metadata", "creationTimestamp"),
        message: textAt(body, "status", "message") ?? lastLineOf(stuck) ?? textAt(unmet, "message"),
      };
    });
  return rows.sort((a, b) => b.restarts - a.restarts);
}
