import { compareText } from "../../model/lists.ts";
import { isState } from "../../rules/hit.ts";
import type { Cluster } from "../cluster/cluster.ts";
import { phaseAround } from "../cluster/phases.ts";
import { boutsOf } from "./bouts.ts";
import type { Claim } from "./claim.ts";
import { gradeOf, isBringUp, START_UP } from "./harm.ts";
import { withinWindow } from "./in-window.ts";
import type { Bout, Observation, Standing } from "./observation.ts";
import type { ServingChange } from "./serving.ts";
import { standingOf } from "./standing.ts";

/** A log that begins with the trouble makes it look new, and so does an event, which is forgotten after an hour. */
function isOnsetKnown(cluster: Cluster, { claim, sightings, start }: Bout): boolean {
  if (start === undefined || claim.beganEarlier) return false;
  return sightings.some((sighting) => {
    if (sighting.start !== start) return false;
    const source = cluster.source(sighting.source);
    if (!source) return !sighting.past && !sighting.isCutOff && (!isState(sighting) || claim.role === "symptom");
    const covering = [source, ...cluster.neighboursOf(source)];
    return covering.some(({ firstTime = Infinity }) => start - firstTime > START_UP);
  });
}

/** A server fails a probe now and then and goes on serving, so a failure that has passed does not show that it was away. */
function conditionsOf({ claim, status, conditions }: Bout & Standing): string[] {
  const isAPassingFailure = claim.condition === "probe.failing" && claim.role === "symptom" && status === "recovered";
  return isAPassingFailure ? [claim.condition, ...(claim.also ?? [])] : conditions;
}

function isInAPhase(cluster: Cluster, { status, start, end }: Bout & Standing): boolean {
  if (status !== "recovered" || start === undefined || end === undefined) return false;
  return phaseAround(cluster, start, end) !== undefined;
}

/** Turns claims into observations. Ties further on are broken by their order, so it must not depend on the input's. */
export function observe(cluster: Cluster, claims: Claim[], serving: ServingChange[]): Observation[] {
  const ordered = claims.toSorted(
    (left, right) => compareText(left.origin.name, right.origin.name) || compareText(left.title, right.title),
  );
  return ordered
    .flatMap((claim) => withinWindow(cluster, claim))
    .flatMap((claim) => boutsOf(cluster, claim))
    .flatMap((bouts) =>
      bouts.map((bout, index): Observation => {
        const judged = { ...bout, ...standingOf(cluster, bout, index === bouts.length - 1, serving) };
        const [bringUp, onsetKnown] = [isBringUp(cluster, judged), isOnsetKnown(cluster, bout)];
        const grade = bringUp ? "none" : gradeOf(cluster, judged, onsetKnown);
        return {
          ...judged,
          conditions: conditionsOf(judged),
          grade,
          isInAPhase: isInAPhase(cluster, judged),
          isBringUp: bringUp,
          isOnsetKnown: onsetKnown,
        };
      }),
    );
}
