// Gathers what each risk looks at.
import { isOfKind, withoutGroup } from "../../kube/groups.ts";
import { usedKind } from "../../kube/kinds.ts";
import { qualifiedName } from "../../kube/objects.ts";
import type { ApiObject } from "../../model/documents.ts";
import { distinct } from "../../model/lists.ts";
import type { EntityName } from "../../model/result.ts";
import type { FactIndex } from "../../rules/fact-index.ts";
import type { Hit } from "../../rules/hit.ts";
import { matchConfigs } from "../../rules/match-configs.ts";
import { matchObjects } from "../../rules/match-objects.ts";
import type { Item } from "../../rules/risks/judge-risk.ts";
import type { ReadingName } from "../../rules/risks/readings.ts";
import type { Examined, RiskRule } from "../../rules/risks/risk-rule.ts";
import { listOf, type LogMatcher, type ObjectMatcher } from "../../rules/rule.ts";
import type { Quote } from "../../rules/signal.ts";
import type { ShelfQuery } from "../../store/any-kind.ts";
import type { Store } from "../../store/store.ts";
import type { Cluster } from "../cluster/cluster.ts";
import { readLevels } from "./levels.ts";
import { nameOfNode, nameOfObject } from "./reading.ts";
import { READERS } from "./readings/all.ts";

export interface Sources {
  store: Store;
  cluster: Cluster;
  index: FactIndex;
  seen(probe: LogMatcher): Hit[];
  shelf(query: ShelfQuery): Promise<ApiObject[]>;
}

/** The diagnosis uses these kinds, and yet leaves some of their objects on the shelf. */
const PARTLY_SHELVED = ["Secret", "ConfigMap", "ServiceAccount"];

/** The lines that these risks look for. They share the rules' one pass over the store. */
export function probesOfRisks(risks: RiskRule[]): LogMatcher[] {
  return distinct(risks.flatMap(({ each }) => (each.reading ? (READERS[each.reading].probes ?? []) : each.log)));
}

function objectsOf({ facts }: Cluster, shelved: ApiObject[], kind: string): ApiObject[] {
  const all = [...shelved, ...facts.objects].filter((object) => isOfKind(object, kind));
  return [...new Map(all.map((object) => [qualifiedName(object), object])).values()];
}

export async function itemsOfReading(name: ReadingName, { store, cluster, seen, shelf }: Sources): Promise<Item[]> {
  const reading = READERS[name];
  const shelved = (await Promise.all((reading.shelved ?? []).map(shelf))).flat();
  const levels = await readLevels(
    store,
    cluster.facts.series.filter((series) => reading.metrics?.includes(series.name)),
  );
  return reading.read({
    cluster,
    seen,
    objects: (kind) => objectsOf(cluster, shelved, kind),
    levels: (metric) => levels.filter(({ series }) => series.name === metric),
  });
}

async function matchAnyKind(matcher: ObjectMatcher, { cluster, index, shelf }: Sources): Promise<Hit[]> {
  const kinds = listOf(matcher.kind);
  if (kinds.every((kind) => usedKind(kind) === kind && !PARTLY_SHELVED.includes(kind)))
    return matchObjects(index, matcher);
  const shelved = await shelf({ kinds: kinds.map(withoutGroup) });
  const objectsByKind = new Map(kinds.map((kind) => [kind, objectsOf(cluster, shelved, kind)]));
  return matchObjects({ ...index, objectsByKind }, matcher);
}

function subjectOf(cluster: Cluster, { object, pod, namespace, node }: Hit): EntityName | undefined {
  if (object) return nameOfObject(object);
  return pod === undefined ? nameOfNode(node) : nameOfObject(cluster.workloadOfPod(pod, namespace));
}

export async function itemsOfMatcher(each: Examined, sources: Sources): Promise<Item[]> {
  let hits: Hit[];
  if (each.object) hits = await matchAnyKind(each.object, sources);
  else if (each.config) hits = await matchConfigs(sources.index, each.config);
  else hits = sources.seen(each.log!);
  return hits.map((hit) => ({
    fields: hit.object?.body ?? hit.captures,
    object: hit.object,
    quotes: hit.quotes,
    captures: { ...(hit.node && { node: hit.node }), ...hit.captures },
    entity: subjectOf(sources.cluster, hit),
  }));
}

function isListOf(kind: string, path: string): boolean {
  const [folder, name = ""] = `/${path}`.split("/").slice(-2);
  // A name with its group, such as `subscriptions.operators.coreos.com.yaml`, is that of the kind's definition.
  return /^[\w-]+\.(?:json|ya?ml)$/.test(name) && (usedKind(name) ?? usedKind(folder)) === kind;
}

/** A file named after each kind that the risk looks at was read whole, and the input has no such object. */
export function emptyListOf(cluster: Cluster, { reading, object }: Examined): Quote | undefined {
  const kinds = reading ? (READERS[reading].kinds ?? []) : listOf(object?.kind);
  if (kinds.some((kind) => cluster.objects(kind).length > 0 || PARTLY_SHELVED.includes(kind))) return undefined;
  const whole = cluster.facts.manifest.files.filter(({ status }) => status === "parsed");
  const lists = kinds.map((kind) => whole.find(({ path }) => isListOf(kind, path)));
  return lists[0] && lists.every(Boolean) ? { path: lists[0].path, text: "items: []" } : undefined;
}
