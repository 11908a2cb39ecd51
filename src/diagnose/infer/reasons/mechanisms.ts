// A known mechanism leads from one observation's condition to another's.
import { meaningOf } from "../../../rules/conditions/conditions.ts";
import type { Cluster } from "../../cluster/cluster.ts";
import { isLive, type Observation } from "../../observe/observation.ts";
import { type Reason } from "../link.ts";
import { areOthersFine, calleeNodes, callerNodes, meet, reach, usesOnlyHostNetwork } from "../reach.ts";
import { holdsByDuty, isOfAnotherReplica, isOneOfSeveral } from "../server-replicas.ts";
import { routesFrom, type Route } from "../routes.ts";
import type { Veto, Weight } from "../weights.ts";
import { saysOtherwise, shareALine } from "./words.ts";

function reasonOfRoute(cluster: Cluster, cause: Observation, effect: Observation, route: Route): Reason[] {
  const isAStop = cause.claim.role === "change" && meaningOf(route.from).ofOneReplica;
  // An outage that lasts long enough to cost a node is loud, so a replica's passing stop is not assumed to have been one.
  const isAPassingStop = isAStop && !isLive(cause);
  if (isAPassingStop && route.through.length > 0 && route.condition === "node.not-ready") return [];
  const isOnPodNetwork = [route.from, ...route.through].some((condition) => meaningOf(condition).onPodNetwork);
  const isFeltByCallers = isOnPodNetwork || route.condition === "request.slow";
  const hitsTheCallee =
    isFeltByCallers && route.scope === "node" && calleeNodes(cluster, effect).some((node) => cause.nodes.has(node));
  const hitsTheCaller =
    meaningOf(route.from).mayBeOnTheWay && callerNodes(cluster, effect).some((node) => cause.nodes.has(node));
  const place = hitsTheCallee || hitsTheCaller ? [] : reach(cluster, cause, effect, route.scope, route.from);
  if (!place) return [];
  const isQuoted = (!cause.claim.tentative || cause.claim.isRecomputed === true) && shareALine(cause, effect);
  const isNamed = isQuoted || place.includes("namedByVictim");
  const weights: Weight[] = [
    ...(isQuoted ? ["namedByVictim" as const] : place),
    ...route.through.map(() => "unseenStep" as const),
  ];
  if (!isNamed && areOthersFine(cluster, cause, effect, route.scope)) weights.push("othersAreFine");

  if (isOneOfSeveral(cluster, cause, effect, route)) weights.push("oneOfSeveral");

  const vetoes: Veto[] = [];
  if (route.needsControlPlane && !cluster.mayHostControlPlane(cause.nodes)) vetoes.push("notOnControlPlane");
  if (isOfAnotherReplica(cause, effect, route)) vetoes.push("otherReplica");
  if (!isNamed && saysOtherwise(effect, [route.from, ...route.through])) vetoes.push("victimSaysOtherwise");
  const hitsPods = meaningOf(route.condition).of === "workload" && !isNamed && !hitsTheCallee;
  if (isOnPodNetwork && hitsPods && usesOnlyHostNetwork(effect)) vetoes.push("hostNetwork");
  // A rule's own word counts against another rule that is unsure of itself, or that read the same line, or
  // where this one effect on this node is all that the rule has to say.
  const isVouchedFor = route.isClaimed && route.through.length === 0 && cause.claim.origin.type === "rule";
  const isItsWholePoint =
    cause.claim.explains.length === 1 && meet(cause.nodes, effect.nodes) && meaningOf(route.condition).of === "node";
  const { of, isShortage } = meaningOf(route.condition);
  const isUnsure = effect.claim.ceiling !== "confirmed" && of !== "workload";
  const yields = isQuoted || isItsWholePoint || isUnsure || isShortage === true;
  const { withinMs, through } = route;
  const isItsOwnRestart = isAStop && holdsByDuty(effect, route.condition);
  const because = isItsOwnRestart ? "It is the same server, as it stops and starts again." : route.because;
  return [
    { because, withinMs, through, weights, vetoes, isQuoted, goesDeeper: route.goesDeeper || (isVouchedFor && yields) },
  ];
}

export function byMechanism(cluster: Cluster, cause: Observation, effect: Observation): Reason[] {
  const routes = routesFrom(cause);
  // A container that is killed fails its probes, which is not why it was killed.
  const isUpstream =
    cause.claim.role === "symptom" &&
    meet(cause.entities, effect.entities) &&
    meaningOf(effect.claim.condition).effects?.some(({ condition }) => condition === cause.claim.condition);
  const conditions = isUpstream ? [effect.claim.condition] : effect.conditions;
  return conditions.flatMap((condition) =>
    (routes.get(condition) ?? []).flatMap((route) => reasonOfRoute(cluster, cause, effect, route)),
  );
}
