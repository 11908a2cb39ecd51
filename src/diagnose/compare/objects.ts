// How the API objects of two inputs differ in what somebody set.
import { differencesOf } from "../../kube/differences.ts";
import { type Fields, listAt, valueAt } from "../../kube/fields.ts";
import { timeAt } from "../../kube/objects.ts";
import { isPlatform } from "../../kube/programs.ts";
import { counted } from "../../model/counts.ts";
import type { ApiObject } from "../../model/documents.ts";
import { distinct, groupBy, memoised, someOf } from "../../model/lists.ts";
import type { Difference, EntityName, FileReport } from "../../model/result.ts";
import { describeDifferences } from "../changes/wording.ts";
import { quoteField } from "../observe/claim.ts";
import type { Comparison, Delta, Side } from "./delta.ts";
import { PART_OF_UPGRADE, weighed, weightOfField, weightOfPresence } from "./significance.ts";
import { isSameBut, withoutVolatile } from "./volatile.ts";

/** Kinds that only record state, or that a controller derives from others. */
export const DERIVED_KINDS =
  /^(?:Event|Lease|EndpointSlice|ControllerRevision|ComponentStatus|CertificateSigningRequest|VolumeAttachment|ClusterOperator|PodNetworkConnectivityCheck|(?:Node|Pod)Metrics)$/;
const DERIVED_IF_OWNED = /^(?:ReplicaSet|ReplicationController|Job|Machine)$/;
const OF_EVERY_NAMESPACE = /^(?:default|kube-root-ca\.crt|openshift-service-ca\.crt)$|-(?:token|dockercfg)-\w{5}$/;
/** What controllers note on objects as they go, and what the scheduler and admission add to each pod. */
const WRITTEN_BY_CONTROLLERS =
  /^apiVersion$|^metadata\.(?:generateName|deletion\w+|namespace)$|^metadata\.annotations\..*(?:leader|last-change|[Hh]eartbeat|config\.(?:seen|hash|mirror)|podIPs?$|containerID|networks?-status|pod-networks|autoscaling\.alpha)|kube-api-access-|-token-\w{5}\]|serviceaccount\]|^spec\.claimRef\.(?:uid|resourceVersion)|^spec\.taints\[node\.kubernetes\.io\/(?:not-ready|unreachable|unschedulable|\w+-pressure)\]/;
/** What sets one replica apart from the next. */
const OF_ONE_POD =
  /^metadata\.name$|^spec\.(?:nodeName|hostname|affinity\.nodeAffinity\.required\w+\.nodeSelectorTerms)/;
const RESTART = /restartedAt$/;
const MOST_NAMED_KINDS = 6;

interface Compared {
  entity: EntityName;
  object: ApiObject;
}

function isDerived({ cluster }: Side, { kind, name, namespace, body }: ApiObject): boolean {
  if (DERIVED_KINDS.test(kind)) return true;
  if (/^(?:ConfigMap|Secret|ServiceAccount)$/.test(kind) && OF_EVERY_NAMESPACE.test(name)) return true;
  if (DERIVED_IF_OWNED.test(kind) && listAt(body, "metadata", "ownerReferences").length > 0) return true;
  // Only those of a Service without a selector are written by hand.
  if (kind === "Endpoints") {
    const service = cluster.object("Service", name, namespace);
    return !service || name === "kubernetes" || valueAt(service.body, "spec", "selector") !== undefined;
  }
  const entity = kind === "Pod" || kind === "ReplicaSet" ? cluster.entity(kind, name, namespace) : undefined;
  return entity !== undefined && entity.kind !== kind && (kind === "ReplicaSet" || entity.object !== undefined);
}

/** Where the input has pods and not their workload, the newest pod stands for it. */
function entityOf({ cluster }: Side, { kind, name, namespace }: ApiObject): EntityName {
  const workload = kind === "Pod" ? cluster.workloadOfPod(name, namespace) : undefined;
  return workload && workload.kind !== "Pod"
    ? { kind: workload.kind, name: workload.name, namespace }
    : { kind, name, namespace };
}

const comparedIn = memoised((side: Side): Map<string, Compared> => {
  const objects = side.objects.filter((object) => !isDerived(side, object)).sort((a, b) => createdAt(a) - createdAt(b));
  return new Map(
    objects.map((object) => {
      const entity = entityOf(side, object);
      return [[object.kind, entity.namespace, withoutVolatile(entity.name)].join(" "), { entity, object }];
    }),
  );
});

/** The end of a file's path, which collectors keep from one run to the next, in whichever format. */
function endOf(path: string): string {
  return path
    .replace(/\.(?:json|ya?ml)$/, "")
    .split("/")
    .slice(-2)
    .join("/");
}

const listingsOf = memoised(({ cluster, objects, keepsEveryKind }: Side) => {
  const { files } = cluster.facts.manifest;
  const isWhole = ({ status }: FileReport): boolean => status === "parsed" || status === "skipped";
  const live = objects.filter(({ uid, origin }) => uid ?? origin !== "api");
  return {
    kinds: new Set(live.map(({ kind, namespace }) => `${kind} ${namespace}`)),
    whole: new Set(keepsEveryKind ? files.filter(isWhole).map(({ path }) => endOf(path)) : []),
    damaged: new Set(files.filter((file) => !isWhole(file)).map(({ path }) => endOf(path))),
  };
});

function isStaticPod({ path }: ApiObject): boolean {
  return path.includes("/kubernetes/manifests/");
}

function createdAt({ body }: ApiObject): number {
  return timeAt(body, "metadata", "creationTimestamp") ?? 0;
}

/** Whether an object that this input lacks was not there. An empty list leaves nothing behind but its file. */
function wouldShow(side: Side, object: ApiObject): boolean {
  const { kinds, whole, damaged } = listingsOf(side);
  if (isStaticPod(object)) return side.objects.some(isStaticPod);
  const { end = Infinity, facts } = side.cluster;
  if (facts.manifest.yearKnown && createdAt(object) > end) return true;
  return (
    !damaged.has(endOf(object.path)) &&
    (kinds.has(`${object.kind} ${object.namespace}`) || whole.has(endOf(object.path)))
  );
}

/** A node's size is in its status, and nobody's setting, but pods fit or do not by it. */
function settingsIn({ kind, body }: ApiObject): Fields {
  return kind === "Node"
    ? {
        ...body,
        capacity: {
          cpu: valueAt(body, "status", "capacity", "cpu"),
          pods: valueAt(body, "status", "capacity", "pods"),
        },
      }
    : body;
}

/** A Service that is made anew gets another address. Only those of the platform, such as DNS, are configured anywhere. */
function isReassigned({ kind, namespace }: ApiObject, { field, before, after }: Difference): boolean {
  const isAddress = kind === "Service" && field.startsWith("spec.clusterIP") && before !== "None" && after !== "None";
  return isAddress && (field !== "spec.clusterIP" || !isPlatform(namespace));
}

export function differencesOfObjects(before: ApiObject, after: ApiObject): Difference[] {
  return differencesOf(settingsIn(before), settingsIn(after)).filter((difference) => {
    const { field } = difference;
    if (WRITTEN_BY_CONTROLLERS.test(field) || (after.kind === "Pod" && OF_ONE_POD.test(field))) return false;
    if (isReassigned(after, difference)) return false;
    // kubectl's text leaves out much that the API gives, and a field that it lacks may well be set.
    if (before.origin !== after.origin && (difference.before === undefined || difference.after === undefined))
      return false;
    return RESTART.test(field) || !isSameBut(difference, withoutVolatile);
  });
}

export function deltaOfObject(entity: EntityName, object: ApiObject, found: Difference[]): Delta[] {
  const { differences, weight } = weighed(found, (difference) => weightOfField(object.kind, difference));
  const [first] = differences;
  if (!first) return [];
  const quote =
    first.after === undefined ? quoteName(object) : quoteField(object, first.field, first.after.split("\n", 1)[0]!);
  return [{ type: "object", entity, summary: describeDifferences(differences), differences, quotes: [quote], weight }];
}

function quoteName(object: ApiObject): Delta["quotes"][number] {
  return quoteField(object, "metadata.name", object.name);
}

function deltaOfPresence({ entity, object }: Compared, fate: "added" | "removed"): Delta {
  const weight = weightOfPresence(isStaticPod(object) ? "static pod" : entity.kind, fate);
  const delta = { type: "object" as const, entity, differences: [], weight };
  return fate === "added"
    ? { ...delta, summary: "is new", quotes: [{ ...quoteName(object), time: createdAt(object) || undefined }] }
    : { ...delta, summary: "is gone", quotes: [], earlierQuotes: [quoteName(object)] };
}

function describeUnlisted(objects: ApiObject[], side: string): string[] {
  const kinds = [...groupBy(objects, ({ kind }) => kind)]
    .sort(([, a], [, b]) => b.length - a.length)
    .map(([kind]) => kind);
  if (kinds.length === 0) return [];
  return [
    `${counted(objects.length, "object")} of kinds or namespaces that only the ${side} input lists (${someOf(kinds, MOST_NAMED_KINDS)})`,
  ];
}

function onlyIn(side: Side, other: Side): { absent: Compared[]; unlisted: ApiObject[] } {
  const theirs = comparedIn(other);
  const own = [...comparedIn(side)].flatMap(([key, compared]) => (theirs.has(key) ? [] : compared));
  // A pod that stands for its workload on one side is derived from that workload on the other.
  const isKnown = ({ entity, object }: Compared): boolean =>
    other.cluster.object(entity.kind, entity.name, entity.namespace) !== undefined ||
    (object.kind !== "Pod" &&
      theirs.has(["Pod", entity.namespace, entity.name].join(" ")) &&
      !wouldShow(other, object));
  const unknown = own.filter((compared) => !isKnown(compared));
  const absent = unknown.filter(({ object }) => wouldShow(other, object));
  // A namespace that came or went stands for all that is in it.
  const namespaces = new Set(absent.flatMap(({ entity }) => (entity.kind === "Namespace" ? entity.name : [])));
  const isApart = ({ object }: Compared): boolean => !namespaces.has(object.namespace ?? "");
  return {
    absent: absent.filter(isApart),
    unlisted: unknown.filter((each) => isApart(each) && !wouldShow(other, each.object)).map(({ object }) => object),
  };
}

export function compareObjects(earlier: Side, later: Side, wasUpgraded: boolean): Comparison {
  const changed = [...comparedIn(later)].flatMap(([key, { entity, object }]) => {
    const before = comparedIn(earlier).get(key)?.object;
    return before ? deltaOfObject(entity, object, differencesOfObjects(before, object)) : [];
  });
  const [added, removed] = [onlyIn(later, earlier), onlyIn(earlier, later)];
  const deltas = [
    ...changed,
    ...added.absent.map((each) => deltaOfPresence(each, "added")),
    ...removed.absent.map((each) => deltaOfPresence(each, "removed")),
  ];
  for (const delta of deltas) {
    const { kind, namespace } = delta.entity;
    if (wasUpgraded && kind !== "Node" && isPlatform(namespace)) delta.weight += PART_OF_UPGRADE;
  }
  return {
    deltas,
    notCompared: distinct([
      ...describeUnlisted(removed.unlisted, "earlier"),
      ...describeUnlisted(added.unlisted, "later"),
    ]),
  };
}
