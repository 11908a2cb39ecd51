// Whether a bout still held at the end of the input. State outranks history, and silence counts last.
import { HOUR, MINUTE, SECOND } from "../../model/durations.ts";
import type { Status } from "../../model/result.ts";
import { latest } from "../../model/times.ts";
import { meaningOf } from "../../rules/conditions/conditions.ts";
import { isState } from "../../rules/hit.ts";
import type { Sighting } from "../../rules/signal.ts";
import type { Cluster } from "../cluster/cluster.ts";
import { earlierEndOf } from "../cluster/window.ts";
import { pauseOf } from "./bouts.ts";
import { lengthOf, type Bout, type Standing } from "./observation.ts";
import { progressOfPods, proofOfRecovery, roomOnDisk } from "./recovery.ts";
import type { ServingChange } from "./serving.ts";
import { isInOwnLog } from "./subjects.ts";

/** A collector reads the logs one after another, so that one can end this long before the bundle's time. */
const COLLECTING = 15 * MINUTE;
const SHORTEST_QUIET = 30 * SECOND;
/** A fault that is retried at a steady pace is over when this many tries in a row have not failed. */
const MISSED_REPEATS = 3;
/** The kubelet's longest back-off, and the time that the next try takes. */
const LONGEST_BACK_OFF = 6 * MINUTE;
/** Repeats of an event are written ever more rarely, and the event itself is kept for this long. */
const LIFE_OF_AN_EVENT = HOUR;
/** A host that is at one of its limits can go this long between failures. */
const LULL_AT_A_LIMIT = 10 * MINUTE;
/** In an earlier window no state shows that a fault was mended, so only one that is still heard counts as going on. */
const LULL_WITHOUT_STATE = MINUTE;

/** The time of the last line of a log's writer, in that log or in one of a later run. */
function lastHeardFrom(cluster: Cluster, { source: id }: Sighting): number | undefined {
  const source = cluster.source(id);
  if (!source) return undefined;
  const logs = [source, ...cluster.logsOf(cluster.speaker(source), source.node), ...cluster.neighboursOf(source)];
  return latest(logs.map(({ lastTime }) => lastTime));
}

/** How long it would have had to be quiet for that to mean something. */
function tellingQuiet(bout: Bout): number {
  const repeated = bout.sightings.filter(({ count }) => count > 1);
  const paces = repeated.map((sighting) => lengthOf(sighting) / (sighting.count - 1));
  const overall = lengthOf(bout) / Math.max(1, bout.count - 1);
  const pace = Math.max(overall, paces.length > 0 ? paces.reduce((least, each) => Math.min(least, each)) : 0);
  const pause = pauseOf(bout.claim);
  // A back-off doubles, so the next wait can be as long as all before it.
  const backOff = pause > LONGEST_BACK_OFF && bout.count > 1 ? Math.min(lengthOf(bout) + MINUTE, LONGEST_BACK_OFF) : 0;
  return Math.min(pause, Math.max(SHORTEST_QUIET, MISSED_REPEATS * pace, backOff));
}

/** After a clock was set back, the latest time in the input is not its end. */
function followsAStepBack(cluster: Cluster, end: number, endOfInput: number): boolean {
  const steps = cluster.facts.manifest.clocks.flatMap((clock) => clock.steps);
  return (
    endOfInput - end > MINUTE &&
    steps.some(({ time, byMs }) => byMs < 0 && time <= end && endOfInput <= time - byMs + MINUTE)
  );
}

function statusBySilence(cluster: Cluster, bout: Bout): Status {
  const { claim, sightings, end } = bout;
  if (end === undefined || cluster.end === undefined) {
    // Ready pods say nothing of an event about a Service or a claim.
    const isFresh = ({ age = Infinity, count, pod }: Sighting): boolean =>
      age <= LONGEST_BACK_OFF && count > 1 && (!pod || !cluster.looksHealthy);
    if (sightings.some(isFresh)) return "ongoing";
    return sightings.every(
      ({ age = 0, count }) => age > LIFE_OF_AN_EVENT / 4 && count === 1 && claim.role === "symptom",
    )
      ? "recovered"
      : "unknown";
  }
  if (followsAStepBack(cluster, end, cluster.end)) return "unknown";
  const quiet = tellingQuiet(bout);
  const awaitsClearing = claim.clearable === true && !cluster.isExcerpt;
  if (cluster.end - end <= (awaitsClearing ? pauseOf(claim) : quiet)) {
    const lacksState = earlierEndOf(cluster.facts) !== undefined && !awaitsClearing;
    return lacksState && cluster.end - end > LULL_WITHOUT_STATE ? "unknown" : "ongoing";
  }

  // Silence is recovery only in a log that went on. An excerpt stops wherever its author cut it.
  const silentFor = (latest(sightings.map((sighting) => lastHeardFrom(cluster, sighting))) ?? end) - end;
  const comesAndGoes = meaningOf(claim.condition).pace === "comes-and-goes";
  if (cluster.isExcerpt) return silentFor > (comesAndGoes ? LULL_AT_A_LIMIT : quiet) ? "recovered" : "unknown";
  const isCutOff =
    cluster.end - end < COLLECTING &&
    (claim.role === "cause" || cluster.pods.length === 0) &&
    lengthOf(bout) >= SHORTEST_QUIET &&
    sightings.some(({ source }) => source !== undefined) &&
    cluster.facts.manifest.collectedAt !== undefined &&
    silentFor <= quiet;
  return isCutOff ? "ongoing" : "recovered";
}

/** Its pods are still held up, and no log has gone on without it. */
function holdsItsPods(cluster: Cluster, bout: Bout): boolean {
  const { end = Infinity, sightings } = bout;
  const silentFor = (latest(sightings.map((sighting) => lastHeardFrom(cluster, sighting))) ?? end) - end;
  return !(silentFor > Math.max(tellingQuiet(bout), LONGEST_BACK_OFF)) && (cluster.end ?? 0) - end < LIFE_OF_AN_EVENT;
}

export function standingOf(cluster: Cluster, bout: Bout, isLast: boolean, serving: ServingChange[]): Standing {
  const { claim, sightings, end } = bout;
  if (!isLast) return { status: "recovered" };
  if (claim.status) return { status: claim.status };
  const wasTrueAtTheEnd = (sighting: Sighting): boolean =>
    isState(sighting) && (sighting.end ?? Infinity) >= (cluster.end ?? 0);
  if (sightings.some(wasTrueAtTheEnd)) return { status: "ongoing" };
  if (claim.clearedAt !== undefined) return { status: "recovered", proof: "A later message shows that it had ended." };
  const proof = proofOfRecovery(cluster, bout, serving);
  if (proof) return { status: "recovered", proof };

  const progress = progressOfPods(cluster, bout);
  // A ready pod can go on complaining in its own log, which then says that the fault is there and not that it hurts.
  const isStillSaid = claim.role === "cause" && sightings.some((sighting) => isInOwnLog(cluster, sighting));
  if (progress && !progress.isStuck && !isStillSaid) return { status: "recovered", proof: progress.words };
  const holds = claim.persists ? progress?.isStuck !== false : progress?.isStuck && holdsItsPods(cluster, bout);
  const status = holds ? "ongoing" : statusBySilence(cluster, bout);

  const room = roomOnDisk(cluster, bout);
  if (!room) return { status };
  const wasSaidToTheEnd = status !== "recovered" || end === undefined;
  return wasSaidToTheEnd ? { status, contradiction: room } : { status, proof: room };
}
