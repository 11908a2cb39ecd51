// What each of OpenShift's rendered machine configurations changed, and when a node took it.
import { differencesOf } from "../../kube/differences.ts";
import { listAt, textAt, valueAt } from "../../kube/fields.ts";
import { createdAt } from "../../kube/objects.ts";
import type { ApiObject } from "../../model/documents.ts";
import { distinct, groupBy, someOf } from "../../model/lists.ts";
import type { Difference } from "../../model/result.ts";
import { inProse } from "../../model/safe-text.ts";
import type { Cluster } from "../cluster/cluster.ts";
import { quoteEvent, quoteField } from "../observe/claim.ts";
import { eventsWith, nameOfNode, NODE_AREAS, type SeenChange } from "./change.ts";
import { areasOfHostPart } from "./host-programs.ts";
import { describeDifferences } from "./wording.ts";

const RENDERED = /\brendered-([\w.-]+)-[0-9a-f]{32}\b/;
const SETTINGS = ["osImageURL", "kernelType", "kernelArguments", "extensions", "fips"];

/** Only their names: their contents are encoded, which would hide a secret from masking. */
function partsThatDiffer(before: ApiObject, after: ApiObject): string[] {
  const [earlier, later] = [before, after].map(({ body }) => {
    const config = valueAt(body, "spec", "config");
    const parts = [...listAt(config, "storage", "files"), ...listAt(config, "systemd", "units")];
    return new Map(parts.map((part) => [textAt(part, "path") ?? textAt(part, "name"), JSON.stringify(part)]));
  }) as [Map<string | undefined, string>, Map<string | undefined, string>];
  return distinct([...earlier.keys(), ...later.keys()]).filter((name) => earlier.get(name) !== later.get(name));
}

function changeOf(pool: string, before: ApiObject, after: ApiObject): SeenChange {
  const differences = SETTINGS.flatMap((key): Difference[] =>
    differencesOf(valueAt(before.body, "spec", key), valueAt(after.body, "spec", key), `spec.${key}`),
  );
  const parts = partsThatDiffer(before, after);
  const what = [describeDifferences(differences), parts.length > 0 && `changed ${someOf(parts.map(inProse), 2)}`];
  const time = createdAt(after);
  return {
    type: "revision",
    time,
    entity: { kind: "MachineConfigPool", name: pool },
    summary: `${inProse(after.name)} ${what.filter(Boolean).join(", and ") || "was rendered"}`,
    by: "machine-config-controller",
    differences,
    fields: parts,
    bearsOn: differences.length > 0 ? NODE_AREAS : distinct(parts.flatMap(areasOfHostPart)),
    isAutomatic: true,
    quotes: [quoteField(after, "metadata.name", after.name, time)],
  };
}

export function machineConfigChanges(cluster: Cluster, configs: ApiObject[]): SeenChange[] {
  const rendered = new Map<string, SeenChange>();
  for (const [pool, own] of groupBy(configs, ({ name }) => RENDERED.exec(name)?.[1])) {
    if (pool === undefined) continue;
    own.sort((left, right) => (createdAt(left) ?? 0) - (createdAt(right) ?? 0));
    for (const [index, after] of own.slice(1).entries()) rendered.set(after.name, changeOf(pool, own[index]!, after));
  }
  const onNodes = eventsWith(cluster, "Reboot", "NodeDone").filter(({ message }) => RENDERED.test(message));
  onNodes.sort((left, right) => (left.firstTime ?? 0) - (right.firstTime ?? 0));
  const taken = groupBy(onNodes, ({ name, message }) => `${name} ${RENDERED.exec(message)![0]}`);
  const rollouts = [...taken.values()].map((events): SeenChange => {
    const [first, last] = [events[0]!, events.at(-1)!];
    const [name] = RENDERED.exec(first.message)!;
    const config = rendered.get(name);
    return {
      type: "revision",
      time: first.firstTime ?? first.lastTime,
      actsUntil: last.firstTime,
      entity: nameOfNode(cluster.nodeNamed(first.name)),
      summary: `${last.reason === "NodeDone" ? "Took" : "Began to take"} the machine configuration ${inProse(name)}`,
      by: "machine-config-daemon",
      differences: config?.differences ?? [],
      bearsOn: config?.bearsOn ?? NODE_AREAS,
      isAutomatic: true,
      quotes: distinct([first, last]).map(quoteEvent),
    };
  });
  return [...rendered.values(), ...rollouts];
}
