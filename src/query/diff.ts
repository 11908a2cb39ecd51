// The answer of `diff`: what differs, in order of what it means now.
import type { Comparison, Delta, Side } from "../diagnose/compare/delta.ts";
import { BEARINGS, QUOTED_BY_DIAGNOSIS } from "../diagnose/compare/significance.ts";
import { podSpecOf } from "../diagnose/cluster/settings.ts";
import { toEvidence } from "../diagnose/explain/findings.ts";
import type { Health, Part, Trouble } from "../model/health.ts";
import { compareText, groupBy } from "../model/lists.ts";
import type { Difference, EntityName, Evidence } from "../model/result.ts";
import { stringsIn } from "../redact/pseudonymise.ts";

type Bearing = keyof typeof BEARINGS;

export interface DiffEntry extends Pick<Delta, "type" | "entity" | "file" | "summary"> {
  /** Those that differ in just the same way. */
  others: EntityName[];
  /** What the entity has to do with the incidents of the later input. */
  bearing?: Bearing;
  differences: Difference[];
  /** From the later input. */
  evidence: Evidence[];
  /** From the earlier input, of what is gone. */
  earlierEvidence: Evidence[];
}

export interface Diff {
  schemaVersion: 1;
  /** The most significant first. */
  entries: DiffEntry[];
  notCompared: string[];
}

function keyOf({ kind, namespace, name }: Pick<EntityName, "kind" | "namespace" | "name">): string {
  return [kind, namespace, name].join(" ");
}

function liveTroubles({ troubles }: Health): Trouble[] {
  return troubles.filter(({ incident, status }) => incident !== undefined && status !== "recovered");
}

function bearingsIn(health: Health, { cluster }: Side): (entity: EntityName) => Bearing | undefined {
  const { parts, incidents } = health;
  const live = liveTroubles(health);
  const harmed: Part[] = [...new Set(live.flatMap((trouble) => trouble.parts))].map((part) => parts[part]!);
  const culprits = incidents
    .filter(({ id }) => live.some(({ incident }) => incident === id))
    .map(({ culprit }) => culprit);
  // What is wrong with a host's service or disk is in the settings of its node.
  const atFault = new Set(
    culprits.flatMap((each) => [
      keyOf(each),
      ...(each.node && !each.namespace ? [keyOf({ kind: "Node", name: each.node })] : []),
    ]),
  );
  const unwell = new Set(harmed.map(keyOf));
  const dependedOn = new Set(harmed.flatMap(({ dependsOn }) => dependsOn.map(({ part }) => keyOf(parts[part]!))));
  const read = new Set(
    harmed.flatMap(({ kind, name, namespace }) => {
      const spec = podSpecOf(cluster.entity(kind, name, namespace))?.spec;
      return [...stringsIn(spec)].map((word) => `${namespace} ${word}`);
    }),
  );
  const namespaces = new Set(harmed.map(({ namespace }) => namespace));
  return (entity) => {
    const { kind, name, namespace } = entity;
    if (atFault.has(keyOf(entity))) return "culprit";
    if (unwell.has(keyOf(entity))) return "harmed";
    const isRead = /^(?:ConfigMap|Secret|ServiceAccount)$/.test(kind) && read.has(`${namespace} ${name}`);
    if (isRead || dependedOn.has(keyOf(entity))) return "depended on";
    return harmed.length > 0 && (namespace === undefined || namespaces.has(namespace)) ? "nearby" : undefined;
  };
}

export function rankComparison({ deltas, notCompared }: Comparison, later: Side, health: Health): Diff {
  const bearingOf = bearingsIn(health, later);
  const quoted = new Set(liveTroubles(health).flatMap(({ evidence }) => evidence.map(({ path }) => path)));
  const scored = deltas.map((delta) => {
    const bearing = bearingOf(delta.entity);
    // That what is harmed logs errors is no news, and must not outrank a setting.
    const bonus =
      bearing === undefined
        ? 0
        : delta.type === "errors"
          ? Math.min(BEARINGS[bearing], BEARINGS.nearby)
          : BEARINGS[bearing];
    const isQuoted = delta.type === "setting" && delta.quotes.some(({ path }) => quoted.has(path));
    return { delta, bearing, score: delta.weight + bonus + (isQuoted ? QUOTED_BY_DIAGNOSIS : 0) };
  });
  scored.sort(
    (a, b) =>
      b.score - a.score ||
      compareText(keyOf(a.delta.entity), keyOf(b.delta.entity)) ||
      compareText(a.delta.file, b.delta.file),
  );
  const alike = groupBy(scored, ({ delta: { type, entity, file, summary, differences }, bearing }) =>
    JSON.stringify([type, entity.kind, file, summary, differences, bearing]),
  );
  const stamp = (time: number | undefined): string | undefined =>
    time === undefined || !health.yearKnown ? undefined : new Date(time).toISOString();
  const entries = [...alike.values()].map(([first, ...others]): DiffEntry => {
    const { type, entity, file, summary, differences, quotes, earlierQuotes = [] } = first!.delta;
    const evidence = quotes.map((quote) => toEvidence(quote, stamp));
    return {
      type,
      entity,
      others: others.map(({ delta }) => delta.entity),
      file,
      summary,
      bearing: first!.bearing,
      differences,
      evidence,
      earlierEvidence: earlierQuotes.map((quote) => toEvidence(quote, stamp)),
    };
  });
  return { schemaVersion: 1, entries, notCompared };
}
