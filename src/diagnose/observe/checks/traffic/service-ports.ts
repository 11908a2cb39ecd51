import { listAt, textAt, type Fields } from "../../../../kube/fields.ts";
import { isPlatform } from "../../../../kube/programs.ts";
import { distinct, someOf } from "../../../../model/lists.ts";
import { inProse } from "../../../../model/safe-text.ts";
import { callsTo } from "../../../cluster/callers.ts";
import type { Cluster } from "../../../cluster/cluster.ts";
import { targetsOf } from "../../../cluster/dependencies/dependencies.ts";
import { isHeadless, selectorOf } from "../../../cluster/dependencies/selects.ts";
import type { Entity } from "../../../cluster/entities.ts";
import { podSpecOf } from "../../../cluster/settings.ts";
import { labelOf, quoteField, stateOf, type Claim, type Context } from "../../claim.ts";
import { saysItListens } from "../../queries/listening.ts";
import { accused, type Check } from "../check.ts";
import { offeredPorts, offersPort, protocolOf, targetPortOf, type OfferedPort } from "./offered-ports.ts";
import { intendedBy } from "./service-selector.ts";
import { harmIf, inPatch, isPortCalled, isRelied, leadsNowhere, patchCommand } from "./services.ts";
import { portsOf, servicesOf, whoCalls, type Service } from "./services.ts";

/** Whether the input shows enough of both sides to tell that this port is not offered. */
function canTell(cluster: Cluster, service: Service, port: Fields, offered: OfferedPort[]): boolean {
  // A row of a table has no target port.
  const target = service.object.origin === "table" ? undefined : targetPortOf(port);
  if (target === undefined) return false;
  if (/^\d+$/.test(target)) return offered.length > 0;
  // Older releases of kubectl describe no names of ports, but a name that does not resolve leaves no endpoints.
  const endpoints = cluster.object("Endpoints", service.name, service.namespace);
  const backends = targetsOf(cluster, service, "selects");
  const showsNames =
    offered.some(({ name }) => name) || backends.every((each) => podSpecOf(each)?.holder.origin === "api");
  const isReady = backends.some((backend) => cluster.readyPods(backend).length > 0);
  return showsNames || (isReady && endpoints !== undefined && listAt(endpoints.body, "subsets").length === 0);
}

function accuse(cluster: Cluster, service: Service, backend: Entity, port: Fields, isHarm: boolean): Claim {
  const { object } = service;
  const [target, offered] = [targetPortOf(port)!, offeredPorts(backend)];
  const inOtherProtocol = offered.find(({ number, name }) => target === number || target === name);
  const meant = offered.find(({ number }) => number === textAt(port, "port")) ?? offered[0];
  const field = `spec.ports[${portsOf(service).indexOf(port)}].${inOtherProtocol ? "protocol" : "targetPort"}`;
  const [value, mended] = inOtherProtocol ? [protocolOf(port), inOtherProtocol.protocol] : [target, meant?.number];
  const numbers = someOf(distinct(offered.map(({ number, name }) => (name ? `${number} (${name})` : number))));
  const what = inOtherProtocol
    ? `has protocol ${value} for port ${target}, but its pods serve ${mended} there`
    : `forwards port ${textAt(port, "port")} to targetPort ${target}, but its pods ${numbers ? `listen on ${numbers}` : "name no port"}`;
  const { holder } = podSpecOf(backend)!;
  const quotes = [quoteField(object, field, value), ...(mended ? [quoteField(holder, "containerPort", mended)] : [])];
  return accused("service-port", {
    ...leadsNowhere(service),
    ...harmIf(isHarm),
    title: `${labelOf(service)} ${inProse(what)}`,
    field,
    sightings: [stateOf(cluster, object, quotes)],
    explanation: `The Service passes connections to a port that the pods do not offer. Probes go straight to the pods and still pass.${whoCalls(cluster, service)}`,
    fix: `Point it at the port that the pods offer: ${patchCommand(cluster, object, field, inPatch(mended ?? ""))}.`,
  });
}

async function judge({ cluster, store }: Context, service: Service): Promise<Claim[]> {
  const backends = targetsOf(cluster, service, "selects").filter(({ pods }) => pods.length > 0);
  const [backend] = backends;
  if (!backend || !podSpecOf(backend) || !selectorOf(service.object) || isHeadless(service)) return [];
  const offered = backends.flatMap(offeredPorts);
  const ports = portsOf(service);
  const unfit = ports.filter(
    (port) => canTell(cluster, service, port, offered) && !backends.some((each) => offersPort(cluster, each, port)),
  );
  const calls = callsTo(cluster, service);
  const isCalled = (port: Fields): boolean =>
    calls.some((call) => call.port !== undefined && isPortCalled(port, call.port));
  // Charts give a Service ports, such as 443 or one for metrics, that nothing serves and nobody calls.
  const isWhole = unfit.length === ports.length;
  // A server that speaks both protocols on one port, as name servers do, need not declare each.
  const hasAFittingTwin = (port: Fields): boolean =>
    ports.some((other) => !unfit.includes(other) && targetPortOf(other) === targetPortOf(port));
  const port = unfit.find((each) => isCalled(each) && !hasAFittingTwin(each)) ?? (isWhole ? unfit[0] : undefined);
  if (!port) return [];
  // If the workload that it is named after would answer, the selector is at fault.
  const intended = intendedBy(cluster, service, {});
  if (intended && offersPort(cluster, intended, port)) return [];
  const logs = backends.flatMap((each) => cluster.logsOf(each)).map(({ id }) => id);
  const isOfAProtocol = offered.some(({ number }) => number === targetPortOf(port));
  // A container's port is TCP unless it says otherwise, and works in any protocol. Only its use shows which is meant.
  const isProbedThere = offered.some((each) => each.isProbed && each.number === targetPortOf(port));
  if (isOfAProtocol && !isProbedThere && !isCalled(port)) return [];
  const number = Number(targetPortOf(port));
  if (!isOfAProtocol && number > 0 && (await saysItListens(store, logs, number))) return [];
  const isProven = isOfAProtocol || Number.isNaN(number) || offered.some(({ isProbed }) => isProbed);
  const isMissed = isRelied(cluster, service) || (isWhole && isProven && !isPlatform(service.namespace));
  // Pods that declare no port at all can listen on any, so it takes calls that fail to show that they do not.
  const declaresNone = !isOfAProtocol && number > 0 && offered.every(({ isUndeclared }) => isUndeclared);
  const isHarm = isMissed && !declaresNone;
  return [accuse(cluster, service, backend, port, isHarm)];
}

/** A Service that forwards to a port, by number, name or protocol, that none of its pods offers. */
export const checkServicePorts: Check = async (context) => {
  const claims: Claim[] = [];
  for (const service of servicesOf(context.cluster)) claims.push(...(await judge(context, service)));
  return claims;
};
