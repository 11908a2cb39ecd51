import type { ApiObject, Config } from "../../model/documents.ts";
import type { EntityName } from "../../model/result.ts";
import type { Hit } from "../../rules/hit.ts";
import type { Item } from "../../rules/risks/judge-risk.ts";
import type { FieldsOf, ReadingName } from "../../rules/risks/readings.ts";
import type { LogMatcher } from "../../rules/rule.ts";
import type { ShelfQuery } from "../../store/any-kind.ts";
import type { Cluster } from "../cluster/cluster.ts";
import type { Level } from "./levels.ts";

export type ItemOf<Name extends ReadingName> = Item<FieldsOf<Name>>;

export interface Material {
  cluster: Cluster;
  /** The cluster's objects of a kind, with those that the reading asked for from the shelf. */
  objects(kind: string): ApiObject[];
  /** Where the series of one of the reading's metrics stand. */
  levels(metric: string): Level[];
  /** The sightings of one of the reading's probes, in order of time. */
  seen(probe: LogMatcher): Hit[];
}

export interface Reading<Name extends ReadingName> {
  /** The lines that it needs. They share the rules' one pass over the store. */
  probes?: LogMatcher[];
  /** The names of the metrics that it needs. */
  metrics?: string[];
  /** The objects that it needs and the diagnosis does not parse. */
  shelved?: ShelfQuery[];
  /** The kinds whose empty lists show that there is nothing to read. */
  kinds?: string[];
  read(material: Material): ItemOf<Name>[];
}

export function nameOfObject({ kind, name, namespace }: EntityName | ApiObject): EntityName {
  return namespace === undefined ? { kind, name } : { kind, name, namespace };
}

export function nameOfNode(node: string | undefined): EntityName | undefined {
  return node === undefined ? undefined : { kind: "Node", name: node };
}

/** Objects and settings are as they were then, whatever window the analysis was narrowed to. */
export function collectionTimeOf({ facts: { manifest }, end }: Cluster): number | undefined {
  return manifest.yearKnown ? (manifest.collectedAt ?? end) : undefined;
}

export function percentOf(part: number, whole: number): number {
  return whole > 0 ? Math.round((100 * part) / whole) : 0;
}

export function configsNamed({ facts }: Cluster, ...names: Config["name"][]): Config[] {
  return facts.configs.filter(({ name }) => names.includes(name));
}
