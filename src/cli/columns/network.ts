import { type Fields, listAt, textAt, valueAt, wordsAt } from "../../kube/fields.ts";
import { sum } from "../../model/lists.ts";
import { AGE, type Cell, each, first, firstFew, labels, type Layout, selector } from "./cells.ts";

function balancerAddresses(body: Fields): string[] {
  const points = listAt(body, "status", "loadBalancer", "ingress");
  return points.flatMap((point) => textAt(point, "ip") ?? textAt(point, "hostname") ?? []);
}

const externalAddress: Cell = ({ body }) => {
  const addresses = [...balancerAddresses(body), ...wordsAt(body, "spec", "externalIPs")].join(",");
  const awaited = textAt(body, "spec", "type") === "LoadBalancer" ? "<pending>" : undefined;
  return textAt(body, "spec", "externalName") ?? (addresses || awaited);
};

const servicePorts: Cell = ({ body }) => {
  const ports = listAt(body, "spec", "ports").map((port) => {
    const numbers = [textAt(port, "port"), textAt(port, "nodePort")].filter(Boolean).join(":");
    return `${numbers}/${textAt(port, "protocol") ?? "TCP"}`;
  });
  return ports.join(",");
};

const endpoints: Cell = ({ body }) => {
  const all = listAt(body, "subsets").flatMap((subset) => {
    const addresses = listAt(subset, "addresses").flatMap((address) => textAt(address, "ip") ?? []);
    const ports = listAt(subset, "ports").map((port) => textAt(port, "port"));
    if (ports.length === 0) return addresses;
    return ports.flatMap((port) => addresses.map((ip) => `${ip.includes(":") ? `[${ip}]` : ip}:${port}`));
  });
  return firstFew(all);
};

/** The host where a router has admitted it, and else why none has. */
const routeHost: Cell = ({ body }) => {
  const routers = listAt(body, "status", "ingress");
  // A route that gives only a subdomain has its host from the router.
  const host = textAt(body, "spec", "host") ?? textAt(routers[0], "host");
  if (routers.length === 0) return host;
  const verdicts = routers.flatMap((router) => listAt(router, "conditions")).filter(({ type }) => type === "Admitted");
  const admitted = verdicts.filter(({ status }) => status === "True").length;
  const rejected = verdicts.filter(({ status }) => status === "False");
  if (admitted === 0) return textAt(rejected.at(-1), "reason") ?? "Pending";
  if (rejected.length > 0) return `${host} ... ${rejected.length} rejected`;
  return admitted > 1 ? `${host} ... ${admitted - 1} more` : host;
};

const routeServices: Cell = ({ body }) => {
  const backends = [valueAt(body, "spec", "to"), ...listAt(body, "spec", "alternateBackends")];
  const weights = backends.map((backend) => Number(textAt(backend, "weight") ?? 0));
  const share = (index: number): string => `(${Math.floor((100 * weights[index]!) / (sum(weights) || 1))}%)`;
  return backends.map((each, index) => (textAt(each, "name") ?? "") + (backends.length > 1 ? share(index) : "")).join();
};

const routeTermination: Cell = ({ body }) =>
  ["termination", "insecureEdgeTerminationPolicy"]
    .flatMap((field) => textAt(body, "spec", "tls", field) ?? [])
    .join("/");

export const NETWORK_LAYOUTS: Record<string, Layout> = {
  Service: {
    cells: {
      TYPE: first(".spec.type"),
      "CLUSTER-IP": first(".spec.clusterIP"),
      "EXTERNAL-IP": externalAddress,
      "PORT(S)": servicePorts,
      AGE,
    },
    wide: { SELECTOR: labels("spec", "selector") },
  },
  Endpoints: { cells: { ENDPOINTS: endpoints, "NOT READY": each(".subsets[*].notReadyAddresses[*].ip"), AGE } },
  EndpointSlice: {
    cells: {
      ADDRESSTYPE: first(".addressType"),
      PORTS: ({ body }) => firstFew(listAt(body, "ports").map((port) => textAt(port, "port") ?? "*")),
      ENDPOINTS: ({ body }) => firstFew(listAt(body, "endpoints").flatMap((one) => wordsAt(one, "addresses"))),
      AGE,
    },
  },
  Ingress: {
    cells: {
      CLASS: first(".spec.ingressClassName"),
      HOSTS: ({ body }) => firstFew(listAt(body, "spec", "rules").flatMap((rule) => textAt(rule, "host") ?? [])) || "*",
      ADDRESS: ({ body }) => balancerAddresses(body).join(","),
      PORTS: ({ body }) => (listAt(body, "spec", "tls").length > 0 ? "80, 443" : "80"),
      AGE,
    },
  },
  IngressClass: { cells: { CONTROLLER: first(".spec.controller"), PARAMETERS: first(".spec.parameters.name"), AGE } },
  NetworkPolicy: { cells: { "POD-SELECTOR": selector("spec", "podSelector"), AGE } },
  Route: {
    cells: {
      "HOST/PORT": routeHost,
      PATH: first(".spec.path"),
      SERVICES: routeServices,
      PORT: ({ body }) => textAt(body, "spec", "port", "targetPort") ?? "<all>",
      TERMINATION: routeTermination,
      WILDCARD: first(".spec.wildcardPolicy"),
    },
  },
};
