import type { Finding, Incident, Result } from "../../src/model/result.ts";

export function finding(id: string, changes: Partial<Finding> = {}): Finding {
  return {
    id,
    title: `Finding ${id}`,
    area: "etcd",
    origin: { type: "rule", name: "etcd/slow-disk" },
    condition: "etcd.slow",
    pods: [],
    status: "ongoing",
    count: 3,
    explanation: "It waits for its disk.",
    references: [],
    evidence: [{ path: "logs/etcd.log", line: 7, text: "slow fdatasync" }],
    ...changes,
  };
}

export function incident(chain: string[], changes: Partial<Incident> = {}): Incident {
  return {
    id: `incident-${chain[0]}`,
    title: `Incident of ${chain[0]}`,
    status: "ongoing",
    confidence: "confirmed",
    confidenceReason: "The cause is seen directly.",
    impact: "2 leases lost",
    owner: { area: "disk", component: "etcd" },
    culprit: { kind: "Node", name: "node-a" },
    affected: [],
    alternatives: [],
    rootCause: chain[0],
    links: chain.slice(1).map((to, index) => ({ from: chain[index], to, because: "It depends on it." })),
    ruledOut: [],
    nextSteps: ["Run `iostat -x 1` on the node."],
    ...changes,
  };
}

export function result(changes: Partial<Result> = {}): Result {
  return {
    schemaVersion: 1,
    verdict: { state: "broken", summary: "etcd is slow." },
    incidents: [incident(["a", "b", "c"])],
    findings: ["a", "b", "c"].map((id) => finding(id)),
    unexplained: [],
    changes: [],
    harmless: [],
    checks: [],
    gaps: [],
    rules: { evaluated: 1, notEvaluated: [], muted: [] },
    cluster: { layouts: ["must-gather"], versions: [], nodes: ["cp-1"] },
    inventory: { nodes: 1, pods: 0, events: 0 },
    files: [],
    warnings: [],
    ...changes,
  };
}
