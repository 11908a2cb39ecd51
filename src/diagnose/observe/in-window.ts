// With --since or --until, only what held inside that window is observed.
import { isState } from "../../rules/hit.ts";
import type { Sighting } from "../../rules/signal.ts";
import type { Cluster } from "../cluster/cluster.ts";
import { earlierEndOf } from "../cluster/window.ts";
import type { Claim } from "./claim.ts";

/** What only a state with no time shows may have begun after the window, so it can explain harm but is none. */
export function withinWindow({ facts }: Cluster, claim: Claim): Claim[] {
  const { window } = facts.manifest;
  if (!window || claim.sightings.length === 0) return [claim];
  const { since = -Infinity, until = Infinity } = window;
  const sightings = claim.sightings.filter(({ start = -Infinity, end = Infinity }) => start <= until && end >= since);
  if (sightings.length === 0) return [];
  const isUndated = (sighting: Sighting): boolean => isState(sighting) && sighting.start === undefined;
  if (earlierEndOf(facts) === undefined) return [{ ...claim, sightings }];
  // With little of the state left to contradict it, what no rule, check or dying process names wins too easily.
  const isGuess = claim.origin.type === "detector" && !claim.isRecomputed && !claim.lastWords?.length;
  const ceiling = isGuess ? "possible" : claim.ceiling;
  return [{ ...claim, sightings, ceiling, tentative: claim.tentative || sightings.every(isUndated) }];
}
