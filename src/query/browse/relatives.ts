// An object's owners, and what depends on it.
import { Cluster } from "../../diagnose/cluster/cluster.ts";
import { dependenciesOf } from "../../diagnose/cluster/dependencies/dependencies.ts";
import { backendsOf } from "../../diagnose/cluster/dependencies/routes-to.ts";
import { type Fields, isFields, keysAt, listAt, textAt, valueAt } from "../../kube/fields.ts";
import { withoutGroup } from "../../kube/groups.ts";
import { equalitiesOf, labelsOfObject, meetsAll, requirementsOf } from "../../kube/requirements.ts";
import type { ApiObject } from "../../model/documents.ts";
import { compareText } from "../../model/lists.ts";
import type { EntityName } from "../../model/result.ts";
import { readInEveryGroup, readShelf } from "../../store/any-kind.ts";
import type { Facts } from "../../store/facts.ts";
import type { Store } from "../../store/store.ts";
import { parsePath, type Path } from "./jsonpath.ts";

export interface Relative extends EntityName {
  relation: string;
}

/** For each kind, where other objects name one of it, and what they then do with it. */
const REFERENCES: Record<string, [relation: string, path: string][]> = {
  ConfigMap: [["reads it", ".spec..['configMap','configMapRef','configMapKeyRef'].name"]],
  Secret: [
    ["reads it", ".spec..['secret','secretRef','secretKeyRef'].name"],
    ["reads it", ".spec..secretName"],
    ["pulls images with it", "..imagePullSecrets[*].name"],
  ],
  PersistentVolumeClaim: [["mounts it", ".spec..persistentVolumeClaim.claimName"]],
  PersistentVolume: [
    ["is bound to it", ".spec.volumeName"],
    ["attaches it", ".spec.source.persistentVolumeName"],
  ],
  StorageClass: [["is of this class", ".spec..storageClassName"]],
  PriorityClass: [["is of this class", ".spec..priorityClassName"]],
  IngressClass: [["is of this class", ".spec.ingressClassName"]],
  ServiceAccount: [["runs as it", ".spec..serviceAccountName"]],
  Node: [["runs on it", ".spec.nodeName"]],
  Service: [["is named by it", ".spec.serviceName"]],
  MachineConfig: [["applies it", ".spec.configuration..name"]],
};
/** Where an object of any kind is named together with its kind, and perhaps its namespace. */
const TYPED_REFERENCES = Object.entries({
  "scales it": ".spec.scaleTargetRef",
  "grants it": ".roleRef",
  "grants it a role": ".subjects[*]",
  "is issued by it": ".spec.issuerRef",
}).map(([relation, path]): [string, Path] => [relation, parsePath(path)]);
const CALLED_SERVICES = [".webhooks[*].clientConfig.service", ".spec.service", ".spec.conversion..service"].map(
  parsePath,
);

function ownerReferencesOf({ body }: ApiObject): Fields[] {
  return listAt(body, "metadata", "ownerReferences");
}

function names(reference: Fields, from: ApiObject, object: ApiObject): boolean {
  const namespace = textAt(reference, "namespace") ?? from.namespace;
  const uid = textAt(reference, "uid") ?? object.uid;
  const isThere = (object.namespace ?? namespace) === (namespace ?? object.namespace) && (object.uid ?? uid) === uid;
  return isThere && reference.kind === withoutGroup(object.kind) && textAt(reference, "name") === object.name;
}

/** Nearest first. An owner that is not in the input ends its line. */
export async function ownersOf(store: Store, object: ApiObject): Promise<Relative[]> {
  const owners = new Map<string, Relative>();
  const owned = [object];
  for (const child of owned) {
    for (const reference of ownerReferencesOf(child)) {
      const [kind = "", name = ""] = [textAt(reference, "kind"), textAt(reference, "name")];
      if (owners.has(`${kind}/${name}`)) continue;
      const owner = (await readInEveryGroup(store, [kind])).find((each) => names(reference, child, each));
      const whose = child === object ? "it" : `${child.kind} ${child.name}`;
      const relation = `owns ${whose}${owner ? "" : ", and is not in the input"}`;
      owners.set(`${kind}/${name}`, { kind, name, namespace: owner?.namespace, relation });
      if (owner) owned.push(owner);
    }
  }
  return [...owners.values()];
}

function selects({ kind, body }: ApiObject, object: ApiObject): boolean {
  const labels =
    object.kind === "Pod" ? labelsOfObject(object) : valueAt(object.body, "spec", "template", "metadata", "labels");
  const selector = valueAt(body, "spec", "selector");
  if (labels === undefined || keysAt(selector).length === 0) return false;
  if (kind === "Service") return meetsAll(labels, equalitiesOf(selector));
  return kind === "PodDisruptionBudget" && meetsAll(labels, requirementsOf(selector));
}

function calls(other: ApiObject, service: ApiObject): boolean {
  const references = [
    ...backendsOf(other).map(({ service: name, namespace }) => ({ name, namespace })),
    ...CALLED_SERVICES.flatMap((path) => path(other.body)).filter(isFields),
  ];
  return references.some((reference) => names({ ...reference, kind: "Service" }, other, service));
}

function relationFinder(object: ApiObject): (other: ApiObject) => string | undefined {
  const references = Object.hasOwn(REFERENCES, object.kind) ? REFERENCES[object.kind]! : [];
  const byName = references.map(([relation, path]): [string, Path] => [relation, parsePath(path)]);
  return (other) => {
    if (ownerReferencesOf(other).some((reference) => names(reference, other, object))) return "is owned by it";
    if (object.kind === "Service" && calls(other, object)) return "calls it";
    const typed = TYPED_REFERENCES.find(([, path]) =>
      path(other.body).some((reference) => isFields(reference) && names(reference, other, object)),
    );
    if (typed || (object.namespace !== undefined && other.namespace !== object.namespace)) return typed?.[0];
    if (selects(other, object)) return "selects it";
    return byName.find(([, path]) => path(other.body).includes(object.name))?.[0];
  };
}

/** The workloads whose settings hold a Service's address, as diagnosis sees them. */
function callersOf(facts: Facts, { kind, name, namespace }: ApiObject): Relative[] {
  if (kind !== "Service") return [];
  const cluster = new Cluster(facts);
  const service = cluster.entity(kind, name, namespace);
  return cluster.entities.all
    .filter(({ runs }) => runs)
    .filter((each) => dependenciesOf(cluster, each, "calls").some(({ on }) => on === service))
    .map((each) => ({ kind: each.kind, name: each.name, namespace: each.namespace, relation: "calls it" }));
}

/** Those that refer to it directly. */
export async function dependentsOf(store: Store, facts: Facts, object: ApiObject): Promise<Relative[]> {
  const asValue = `: *["']?${object.name.replace(/[^\w\x80-\uffff]/g, "\\$&")}(?:["']|$)`;
  const shelved = await readShelf(store, { matching: `(?m)[nN]ame"?${asValue}` });
  const relationOf = relationFinder(object);
  const referring = [...facts.objects, ...shelved].flatMap((other) => {
    const { kind, name, namespace } = other;
    const isItself = kind === object.kind && name === object.name && namespace === object.namespace;
    const relation = isItself ? undefined : relationOf(other);
    return relation ? { kind, name, namespace, relation } : [];
  });
  const keyOf = ({ kind, namespace, name }: Relative): string => `${kind} ${namespace} ${name}`;
  const once = new Map([...callersOf(facts, object), ...referring].map((each) => [keyOf(each), each]));
  return [...once.values()].sort((a, b) => compareText(keyOf(a), keyOf(b)));
}
