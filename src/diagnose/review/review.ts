// The health review: what will break next. It shares the diagnosis' model of the cluster, and none of its conclusions.
import { usedKind } from "../../kube/kinds.ts";
import { compareText, distinct } from "../../model/lists.ts";
import { OUTCOMES, type Check, type EntityName } from "../../model/result.ts";
import { evaluateRules } from "../../rules/evaluate.ts";
import { indexFacts, type FactIndex } from "../../rules/fact-index.ts";
import type { Hit } from "../../rules/hit.ts";
import { matchConfigs } from "../../rules/match-configs.ts";
import { matchObjects } from "../../rules/match-objects.ts";
import { judgeRisk, type Item, type Row } from "../../rules/risks/judge-risk.ts";
import type { ReadingName } from "../../rules/risks/readings.ts";
import type { RiskRule } from "../../rules/risks/risk-rule.ts";
import { listOf, type Library, type LogMatcher } from "../../rules/rule.ts";
import type { Quote } from "../../rules/signal.ts";
import { readFacts } from "../../store/facts.ts";
import type { Store } from "../../store/store.ts";
import { Cluster } from "../cluster/cluster.ts";
import { toEvidence, type Stamp } from "../explain/findings.ts";
import { kubectlOf } from "../observe/commands.ts";
import { nameOfNode, nameOfObject, type Material } from "./reading.ts";
import { READERS } from "./readings/all.ts";

/** The lines that these risks look for, in the order in which `review` takes their sightings. */
export function probesOfRisks(risks: RiskRule[]): LogMatcher[] {
  return distinct(risks.flatMap(({ each }) => (each.reading ? (READERS[each.reading].probes ?? []) : each.log)));
}

function subjectOf({ cluster }: Material, { object, pod, namespace, node }: Hit): EntityName | undefined {
  if (object) return nameOfObject(object);
  return pod === undefined ? nameOfNode(node) : nameOfObject(cluster.workloadOfPod(pod, namespace));
}

async function matchItems({ each }: RiskRule, index: FactIndex, material: Material): Promise<Item[]> {
  let hits: Hit[];
  if (each.object) hits = matchObjects(index, each.object);
  else if (each.config) hits = await matchConfigs(index, each.config);
  else hits = material.seen(each.log!);
  return hits.map((hit) => {
    const { object, captures, quotes, node } = hit;
    const fields = object?.body ?? captures;
    return {
      fields,
      object,
      quotes,
      captures: { ...(node && { node }), ...captures },
      entity: subjectOf(material, hit),
    };
  });
}

/** A file named after each of these kinds was read whole, and the input has no such object. */
function emptyListOf(cluster: Cluster, kinds: string[]): Quote | undefined {
  if (kinds.some((kind) => cluster.objects(kind).length > 0)) return undefined;
  const { files } = cluster.facts.manifest;
  const namesKind = (path: string, kind: string): boolean =>
    /\.(?:json|ya?ml)$/.test(path) &&
    path
      .split("/")
      .slice(-2)
      .some((name) => usedKind(name) === kind);
  const lists = kinds.map((kind) => files.find(({ path, status }) => status === "parsed" && namesKind(path, kind)));
  return lists[0] && lists.every(Boolean) ? { path: lists[0].path, text: "items: []" } : undefined;
}

/** The rows of each risk in turn. `probed` has the sightings of each of `probesOfRisks`. */
export async function judgeRisks(cluster: Cluster, risks: RiskRule[], probed: Hit[][]): Promise<Row[]> {
  const probes = probesOfRisks(risks);
  const material: Material = { cluster, seen: (probe) => probed[probes.indexOf(probe)] ?? [] };
  const index = indexFacts(cluster.facts);
  const kubectl = kubectlOf(cluster);
  const read = new Map<ReadingName, Item[]>();
  const rows: Row[] = [];
  for (const rule of risks) {
    const { reading, object } = rule.each;
    if (reading && !read.has(reading)) read.set(reading, READERS[reading].read(material));
    const items = reading ? read.get(reading)! : await matchItems(rule, index, material);
    const kinds = reading ? (READERS[reading].kinds ?? []) : listOf(object?.kind);
    const emptyList = items.length === 0 ? emptyListOf(cluster, kinds) : undefined;
    rows.push(...judgeRisk(index, rule, { items, emptyList, kubectl, isOpenShift: kubectl === "oc" }));
  }
  return rows;
}

/** The worst outcomes first. */
export async function review(cluster: Cluster, risks: RiskRule[], probed: Hit[][]): Promise<Check[]> {
  const { yearKnown } = cluster.facts.manifest;
  const stamp: Stamp = (time) => (time === undefined || !yearKnown ? undefined : new Date(time).toISOString());
  const rows = await judgeRisks(cluster, risks, probed);
  const rank = ({ outcome }: Row): number => OUTCOMES.indexOf(outcome);
  rows.sort((left, right) => rank(left) - rank(right) || compareText(left.rule, right.rule));
  const numbers = new Map<string, number>();
  return rows.map(({ quotes, ...row }) => {
    const number = (numbers.get(row.rule) ?? 0) + 1;
    numbers.set(row.rule, number);
    const id = number === 1 ? row.rule : `${row.rule}#${number}`;
    return { id, ...row, evidence: quotes.map((quote) => toEvidence(quote, stamp)) };
  });
}

/** The review without the diagnosis, which costs several times as much. */
export async function reviewStore(store: Store, { risks }: Library): Promise<Check[]> {
  const facts = await readFacts(store);
  const { probed } = await evaluateRules(store, facts, { rules: [], muted: [] }, probesOfRisks(risks));
  return review(new Cluster(facts), risks, probed);
}
