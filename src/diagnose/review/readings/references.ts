// References that nothing has followed since they broke: a running pod has long since read its ConfigMaps.
import { textAt } from "../../../kube/fields.ts";
import { qualifiedName } from "../../../kube/objects.ts";
import { isPodWell } from "../../../kube/pods.ts";
import { quantityAt } from "../../../kube/quantities.ts";
import type { ApiObject } from "../../../model/documents.ts";
import { groupBy } from "../../../model/lists.ts";
import type { Cluster } from "../../cluster/cluster.ts";
import { backendsOf, routesIn } from "../../cluster/dependencies/routes-to.ts";
import type { Entity } from "../../cluster/entities.ts";
import { keysOf, referencesOf } from "../../observe/checks/running/references.ts";
import { existing, fieldOf, isMerelyMeant, templateOf } from "../../observe/checks/witnesses.ts";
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

interface Found {
  target?: ApiObject;
  isListed: boolean;
}

/** ConfigMaps and Secrets, of which collectors also keep single ones, such as pull secrets. */
class KeptInPart {
  readonly #byName: Map<string, ApiObject>;
  readonly #listed: Set<string>;

  constructor(all: ApiObject[]) {
    const objects = all.filter((object) => !isMerelyMeant(object));
    this.#byName = new Map(objects.map((object) => [`${object.kind} ${qualifiedName(object)}`, object]));
    const byFile = groupBy(objects, ({ kind, namespace, path }) => `${kind} ${namespace} ${path}`);
    // Every namespace has this ConfigMap, and nobody saves it but as part of a list.
    const isList = ([first, second]: ApiObject[]): boolean =>
      second !== undefined || first!.origin === "table" || first!.name === "kube-root-ca.crt";
    const lists = [...byFile.values()].filter(isList);
    this.#listed = new Set(lists.map(([first]) => `${first!.kind} ${first!.namespace}`));
  }

  find(link: Link): Found {
    const target = this.#byName.get(`${link.kind} ${qualifiedName(link)}`);
    return { target, isListed: this.#listed.has(`${link.kind} ${link.namespace}`) };
  }
}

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

function itemsOf(cluster: Cluster, kept: KeptInPart, link: Link): ItemOf<"reference">[] {
  const { from, field, kind, name, namespace, keys } = link;
  const { target, isListed } =
    kind === "ConfigMap" || kind === "Secret"
      ? kept.find(link)
      : { target: existing(cluster, kind, name, namespace), isListed: cluster.lists(kind, namespace) };
  if (!target && !isListed) return [];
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
  shelved: [{ kinds: ["Secret"] }],
  read({ cluster, objects }) {
    const kept = new KeptInPart([...cluster.objects("ConfigMap"), ...objects("Secret")]);
    const links = [
      ...cluster.entities.all.filter(({ runs }) => runs).flatMap(linksOfWorkload),
      ...cluster.objects("HorizontalPodAutoscaler").flatMap(linksOfAutoscaler),
      ...routesIn(cluster).flatMap(linksOfRoute),
    ];
    return links.filter(({ from }) => !isMerelyMeant(from)).flatMap((link) => itemsOf(cluster, kept, link));
  },
};
