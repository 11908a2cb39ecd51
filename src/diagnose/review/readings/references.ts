// References that nothing has followed since they broke: a running pod has long since read its ConfigMaps.
import { textAt } from "../../../kube/fields.ts";
import { isPodWell } from "../../../kube/pods.ts";
import { quantityAt } from "../../../kube/quantities.ts";
import type { ApiObject } from "../../../model/documents.ts";
import { groupBy, memoised } from "../../../model/lists.ts";
import type { Cluster } from "../../cluster/cluster.ts";
import { backendsOf, routesIn } from "../../cluster/dependencies/routes-to.ts";
import type { Entity } from "../../cluster/entities.ts";
import { keysOf, referencesOf } from "../../observe/checks/running/references.ts";
import { existing, fieldOf, isAbsent, isMerelyMeant, templateOf } from "../../observe/checks/witnesses.ts";
import { quoteField } from "../../observe/claim.ts";
import { nameOfObject, type ItemOf, type Reading } from "../reading.ts";

interface Link {
  from: ApiObject;
  field: string;
  kind: string;
  name: string;
  namespace?: string;
  /** Set on what a pod needs. */
  keys?: string[];
}

/** Collectors keep single objects too, such as pull secrets, so only a file with several of them is taken for a list. */
const wholeLists = memoised(({ facts }: Cluster): Set<string> => {
  const byFile = groupBy(facts.objects, ({ kind, namespace, path }) => `${kind} ${namespace} ${path}`);
  const isList = ([first, second]: ApiObject[]): boolean =>
    second !== undefined || first!.origin === "table" || first!.name === "kube-root-ca.crt";
  return new Set([...byFile.values()].filter(isList).map(([first]) => `${first!.kind} ${first!.namespace}`));
});

function linksOfWorkload(workload: Entity): Link[] {
  const { object, pods, kind } = workload;
  const template = templateOf(workload);
  const isIdle = quantityAt(object?.body, "spec", "replicas") === 0 || kind === "Job";
  // Where a pod is failing already, the diagnosis says why.
  if (!object || !template || isIdle || !pods.every(isPodWell)) return [];
  return referencesOf(template).map((each) => ({
    ...each,
    from: object,
    field: fieldOf(workload, each.field),
    namespace: object.namespace,
  }));
}

function linksOfAutoscaler(from: ApiObject): Link[] {
  const [kind, name] = ["kind", "name"].map((key) => textAt(from.body, "spec", "scaleTargetRef", key));
  return kind && name ? [{ from, field: "spec.scaleTargetRef.name", kind, name, namespace: from.namespace }] : [];
}

function linksOfRoute(from: ApiObject): Link[] {
  return backendsOf(from).map(({ service, namespace, serviceField }) => ({
    from,
    field: serviceField,
    kind: "Service",
    name: service,
    namespace,
  }));
}

function itemsOf(cluster: Cluster, { from, field, kind, name, namespace, keys }: Link): ItemOf<"reference">[] {
  const target = existing(cluster, kind, name, namespace);
  const isKeptInPart = (kind === "ConfigMap" || kind === "Secret") && !wholeLists(cluster).has(`${kind} ${namespace}`);
  if (!target && (isKeptInPart || !isAbsent(cluster, kind, name, namespace))) return [];
  const present = target && keysOf(target);
  const key = present && keys?.find((each) => !present.includes(each));
  const fields = {
    target: `${key ? `the key ${key} of ` : ""}${kind} ${name}`,
    isMissing: !target || key !== undefined,
    isNeededToStart: keys !== undefined,
  };
  return [{ entity: nameOfObject(from), fields, quotes: [quoteField(from, field, key ?? name)] }];
}

export const references: Reading<"reference"> = {
  read({ cluster }) {
    const links = [
      ...cluster.entities.all.filter(({ runs }) => runs).flatMap(linksOfWorkload),
      ...cluster.objects("HorizontalPodAutoscaler").flatMap(linksOfAutoscaler),
      ...routesIn(cluster).flatMap(linksOfRoute),
    ];
    return links.filter(({ from }) => !isMerelyMeant(from)).flatMap((link) => itemsOf(cluster, link));
  },
};
