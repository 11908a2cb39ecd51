// What rules of the role `change` found, where nothing else records it.
import { MINUTE } from "../../model/durations.ts";
import type { EntityName } from "../../model/result.ts";
import { keyOfQuote } from "../observe/claim.ts";
import type { Observation } from "../observe/observation.ts";
import { isHostService } from "../../kube/roles.ts";
import { nameOfNode, nodeOfEntity, type SeenChange } from "./change.ts";

/** A host stops its programs this long before it is back, at most. */
const SHUTDOWN = 10 * MINUTE;

function entityOf({ claim, nodes }: Observation): EntityName {
  const node = claim.node ?? [...nodes][0];
  const { component, area } = claim;
  if (component === undefined || area === "kernel" || area === "clock") return nameOfNode(node);
  return { kind: isHostService(component) ? "Unit" : "Pod", name: component, ...(node && { node }) };
}

/** The change that records what a rule observed. */
export function recordOf(observation: Observation, changes: SeenChange[]): SeenChange | undefined {
  const quoted = new Set(observation.quotes.map(keyOfQuote));
  const { start = Infinity, nodes } = observation;
  const isItsBoot = ({ entity, time = -Infinity, isBoot }: SeenChange): boolean =>
    isBoot === true && nodes.has(nodeOfEntity(entity)!) && time > start - MINUTE && time - start < SHUTDOWN;
  return changes.find(({ quotes }) => quotes.some((quote) => quoted.has(keyOfQuote(quote)))) ?? changes.find(isItsBoot);
}

export function signalledChanges(observations: Observation[], known: SeenChange[], roots: Observation[]): SeenChange[] {
  return observations.flatMap((observation): SeenChange[] => {
    const { claim, start, quotes } = observation;
    if (claim.role !== "change" || recordOf(observation, known)) return [];
    // An API server stops for each of its revisions, and the rule's words hold only where its clients missed it.
    if (claim.condition === "apiserver.shutdown" && !roots.includes(observation)) return [];
    const entity = entityOf(observation);
    return [{ type: "state", time: start, entity, summary: claim.title, differences: [], quotes: quotes.slice(0, 3) }];
  });
}
