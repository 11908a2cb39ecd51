// On which ports a workload's pods answer, as far as their settings tell.
import { listAt, textAt, valueAt, type Fields } from "../../../../kube/fields.ts";
import { memoised } from "../../../../model/lists.ts";
import type { Cluster } from "../../../cluster/cluster.ts";
import type { Entity } from "../../../cluster/entities.ts";
import { addressesOf, podSpecOf, settingsOf } from "../../../cluster/settings.ts";

export interface OfferedPort {
  number: string;
  name?: string;
  protocol: string;
  /** A probe is sent to it, so that a ready pod does listen there. */
  isProbed?: boolean;
  /** Only a probe names it. It may be a supervisor's or serve nothing but health, and says nothing of other ports. */
  isUndeclared?: boolean;
}

const PROBES = ["readinessProbe", "livenessProbe", "startupProbe"];
const HANDLERS = ["httpGet", "tcpSocket", "grpc"];

export function protocolOf(port: Fields): string {
  return textAt(port, "protocol") ?? "TCP";
}

/** By number or by name. The API fills in the Service's own port. */
export function targetPortOf(port: Fields): string | undefined {
  return textAt(port, "targetPort") ?? textAt(port, "port");
}

function portsOfContainer(container: Fields): OfferedPort[] {
  const probed = PROBES.flatMap((probe) => HANDLERS.flatMap((how) => textAt(container, probe, how, "port") ?? []));
  const declared = listAt(container, "ports").flatMap((port): OfferedPort[] => {
    const [number, name] = [textAt(port, "containerPort"), textAt(port, "name")];
    const isProbed = probed.some((each) => each === number || each === name);
    return number === undefined ? [] : [{ number, name, protocol: protocolOf(port), isProbed }];
  });
  const undeclared = probed.filter((port) => /^\d+$/.test(port) && !declared.some(({ number }) => number === port));
  return [
    ...declared,
    ...undeclared.map((number) => ({ number, protocol: "TCP", isProbed: true, isUndeclared: true })),
  ];
}

/** Those of its template, and of a pod too, which may have had a sidecar injected. */
export const offeredPorts = memoised((workload: Entity): OfferedPort[] => {
  const specs = [podSpecOf(workload)?.spec, valueAt(workload.pods[0]?.body, "spec")];
  const containers = specs.flatMap((spec) => [...listAt(spec, "containers"), ...listAt(spec, "initContainers")]);
  const ports = containers.flatMap(portsOfContainer);
  return [...new Map(ports.map((port) => [`${port.number}/${port.protocol} ${port.name}`, port])).values()];
});

/** A container need not declare a port to listen on it, so one that its own settings hold counts too. */
function isConfigured(cluster: Cluster, workload: Entity, number: string): boolean {
  const ofCallees = addressesOf(cluster, workload).filter(({ host }) => host !== "localhost");
  const dialled = new Set(
    ofCallees.flatMap(({ port, setting, portSetting }) =>
      String(port) === number ? (portSetting ?? setting).name : [],
    ),
  );
  return settingsOf(cluster, workload).some(
    ({ name, value, form }) => (form !== "variable" || !dialled.has(name)) && value.split(/\D+/).includes(number),
  );
}

export function offersPort(cluster: Cluster, workload: Entity, servicePort: Fields): boolean {
  const target = targetPortOf(servicePort);
  const fitting = offeredPorts(workload).filter(({ number, name }) => target === number || target === name);
  if (fitting.length > 0) return fitting.some(({ protocol }) => protocol === protocolOf(servicePort));
  return target !== undefined && isConfigured(cluster, workload, target);
}
