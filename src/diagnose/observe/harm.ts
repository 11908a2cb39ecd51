// Harm is what a user would complain of, as against what is merely loud.
import { isPodWell } from "../../kube/pods.ts";
import { isConsole, isControlPlane } from "../../kube/roles.ts";
import { MINUTE, SECOND } from "../../model/durations.ts";
import { earliest } from "../../model/times.ts";
import { conditionsWithout, meaningOf } from "../../rules/conditions/conditions.ts";
import { isState } from "../../rules/hit.ts";
import type { Sighting } from "../../rules/signal.ts";
import type { Cluster } from "../cluster/cluster.ts";
import { firstReady } from "../cluster/phases.ts";
import { lengthOf, type Bout, type Grade, type Standing } from "./observation.ts";
import { isRollingOut } from "./rollouts.ts";

type Judged = Bout & Standing;

/** A few failed requests at the very end of a collector's logs are not yet an outage. */
const BRIEFEST_OUTAGE = 15 * SECOND;
/** Where the pods' state is in the input and does not show it, a symptom has to go on for this long. */
const BRIEFEST_UNSEEN_HARM = 2 * MINUTE;
/** Every rollout and restart is over sooner. */
const BRIEFEST_PAST_HARM = 5 * MINUTE;
/** A controller waits at most this long before it tries to create a pod again. */
const LONGEST_RETRY = 17 * MINUTE;
/** With fewer clients than this, it may have been one replica or one client's path that failed. */
const WITNESSES_OF_AN_OUTAGE = 3;
/** Fewer failed connections than this are retried and forgotten. */
const FAILURES_THAT_COUNT = 3;
/** What a program logs within this time of its first line, it has always logged. */
export const START_UP = 30 * SECOND;

function failedFromItsFirstLine(cluster: Cluster, { sightings, entities, start = Infinity }: Bout): boolean {
  const [unit] = entities;
  const { node, source } = sightings[0] ?? {};
  if (source === undefined || unit === undefined || cluster.source(source)?.pod !== undefined) return false;
  const firstLine = (logs: { firstTime?: number }[]): number | undefined =>
    earliest(logs.map(({ firstTime }) => firstTime));
  const hostSince = firstLine(cluster.logsOf(cluster.speaker({ component: "systemd", node }), node)) ?? Infinity;
  const since = firstLine(cluster.logsOf(unit, node)) ?? -Infinity;
  return hostSince < since && start - since < START_UP;
}

/** Trouble that passed before its node or service had ever worked broke nothing: installers count on retries. */
export function isBringUp(cluster: Cluster, judged: Judged): boolean {
  const { status, start, nodes, claim } = judged;
  if (status !== "recovered" || start === undefined || cluster.isExcerpt || claim.role === "change") return false;
  const concerned = nodes.size > 0 ? [...nodes] : cluster.facts.manifest.nodes.map(({ name }) => name);
  const ready = earliest(concerned.map((node) => firstReady(cluster, node))) ?? -Infinity;
  return start < ready || failedFromItsFirstLine(cluster, judged);
}

function isSeenByAPerson({ component, via }: Sighting): boolean {
  return via === "log" && isConsole(component);
}

/** A table of healthy pods outweighs log lines that merely cannot be shown to have stopped, but not a failed command. */
function isOutweighed(cluster: Cluster, { claim, status, sightings }: Judged): boolean {
  if (meaningOf(claim.condition).whileReady) return false;
  // Pods that were refused are in no table.
  const isOfAController = ({ via, pod, age = 0 }: Sighting): boolean => via === "event" && !pod && age < LONGEST_RETRY;
  const isDirect = sightings.some((sighting) => isSeenByAPerson(sighting) || isOfAController(sighting));
  return status === "unknown" && cluster.looksHealthy && !isDirect;
}

/** Only pods that are ready complain of it, and the cluster does not depend on them. */
function isTolerated(cluster: Cluster, { sightings }: Bout): boolean {
  return sightings.every(({ source: id }) => {
    const source = cluster.source(id);
    const pod = cluster.object("Pod", source?.pod, source?.namespace);
    return source && pod && isPodWell(pod) && conditionsWithout(cluster.speaker(source)?.role).length === 0;
  });
}

/** Clients of one replica are refused during every rollout. A replica that stays away shows as a pod that is not ready. */
function isOfASpareReplica(cluster: Cluster, { claim }: Bout): boolean {
  const [role] = meaningOf(claim.condition).providedBy ?? [];
  if (!claim.reportedByClients || cluster.isExcerpt || !role || !isControlPlane(role)) return false;
  return cluster.withRole(role).some((server) => cluster.readyPods(server).length > 1);
}

function gradeOfFailedCalls(cluster: Cluster, judged: Judged, isOnsetKnown: boolean): Grade {
  const { claim, count, status } = judged;
  if (count < FAILURES_THAT_COUNT) return "none";
  const isInCluster = claim.target !== undefined && claim.target.kind !== "External";
  if (cluster.isExcerpt && (isInCluster || !cluster.looksHealthy)) return "harm";
  const lasts = status === "ongoing" && lengthOf(judged) >= BRIEFEST_UNSEEN_HARM;
  return isInCluster && lasts && isOnsetKnown ? "harm" : "if-explained";
}

function gradeWhileLive(cluster: Cluster, judged: Judged, isOnsetKnown: boolean): Grade {
  const { claim, sightings, conditions, start, entities } = judged;
  if (claim.target && claim.condition === "connection.failing")
    return gradeOfFailedCalls(cluster, judged, isOnsetKnown);
  if (isOutweighed(cluster, judged)) return "none";
  const harm = conditions.map((condition) => meaningOf(condition).harm).find(Boolean);
  if (!harm)
    return claim.role === "symptom" && !sightings.some(isState) && !cluster.looksHealthy ? "if-explained" : "none";
  if (isOfASpareReplica(cluster, judged)) return "none";
  if (harm.tolerable && !cluster.isExcerpt && isTolerated(cluster, judged)) return "if-explained";
  if (claim.origin.type === "detector" || sightings.some((sighting) => isState(sighting) || isSeenByAPerson(sighting)))
    return "harm";
  // Where the pods' state is shown, the state says whether they are harmed, and events only say how.
  const isShownByState =
    meaningOf(claim.condition).stopsServing && !harm.atOnce && [...entities].some(({ pods }) => pods.length > 0);
  if (isShownByState && claim.role === "symptom") return "if-explained";
  const isVital = harm.atOnce || [...entities].some(({ role }) => harm.tolerable && isControlPlane(role));
  if (cluster.isExcerpt) return "harm";
  const patience = cluster.pods.length > 0 && !isVital ? BRIEFEST_UNSEEN_HARM : BRIEFEST_OUTAGE;
  return start === undefined || lengthOf(judged) >= patience ? "harm" : "if-explained";
}

function gradeAfterwards(judged: Judged): Grade {
  const { claim, conditions, entities } = judged;
  const harm = conditions.map((condition) => meaningOf(condition).harm).find(Boolean);
  if (!harm) return "none";
  const wasOutage =
    claim.reportedByClients &&
    claim.node === undefined &&
    claim.condition === "apiserver.down" &&
    entities.size >= WITNESSES_OF_AN_OUTAGE;
  // In a large cluster some client is always failing, so how long they went on says nothing.
  const hasLasted = !claim.reportedByClients && lengthOf(judged) > BRIEFEST_PAST_HARM;
  return harm.memorable || wasOutage || hasLasted ? "if-explained" : "none";
}

/** Objects that are applied together are made in any order, and each is tried again until the others are there. */
function wasARace(judged: Judged): boolean {
  const { claim, proof } = judged;
  const milestones = [claim, ...claim.explains].map(({ condition }) => meaningOf(condition).disprovedBy);
  const heldPodsBack = milestones.includes("created") || milestones.includes("scheduled");

  return heldPodsBack && claim.node === undefined && proof !== undefined && lengthOf(judged) < BRIEFEST_PAST_HARM;
}

export function gradeOf(cluster: Cluster, judged: Judged, isOnsetKnown: boolean): Grade {
  const { claim, status } = judged;
  if (claim.role === "change" || claim.tentative) return "none";
  const { entities, conditions, count } = judged;
  const waits = conditions.some(
    (condition) => meaningOf(condition).disprovedBy === "scheduled" || condition === "probe.failing",
  );
  if (waits && entities.size > 0 && [...entities].every((entity) => isRollingOut(cluster, entity))) return "none";
  if (claim.mayBeRollout) return "if-explained";
  const isShruggedOff = claim.role === "cause" && !cluster.isExcerpt && isTolerated(cluster, judged);
  // A host that touched one of its limits once has lost a packet, and no more.
  const isOneOff =
    meaningOf(claim.condition).pace === "comes-and-goes" &&
    count < FAILURES_THAT_COUNT &&
    !cluster.isExcerpt &&
    [...judged.nodes].some((node) => cluster.isNodeReady(node));
  if (wasARace(judged)) return "none";
  if (claim.harmful && !isShruggedOff && !isOneOff) return isOutweighed(cluster, judged) ? "none" : "harm";
  return status === "recovered" ? gradeAfterwards(judged) : gradeWhileLive(cluster, judged, isOnsetKnown);
}
