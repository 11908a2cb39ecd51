// A Deployment's ReplicaSets, for a world. The last one holds the world's pods.
import { at } from "../scenario.ts";

export interface Revision {
  /** When it was rolled out. */
  second: number;
  container?: object;
  annotations?: Record<string, string>;
  /** It still has a ready pod. */
  serves?: boolean;
}

export const LONG_AGO = -30 * 86_400;
export const RESTARTED = { "kubectl.kubernetes.io/restartedAt": at(0) };

export function replicaSets(name: string, ...revisions: Revision[]) {
  return revisions.map(({ second, container, annotations, serves }, index) => ({
    apiVersion: "apps/v1",
    kind: "ReplicaSet",
    metadata: {
      name: `${name}-${index === revisions.length - 1 ? "7d9c6b5f48" : `5b8f7c6d${index}9`}`,
      namespace: "shop",
      uid: `${name}-${index}`,
      creationTimestamp: at(second),
      annotations: { "deployment.kubernetes.io/revision": String(index + 1) } as Record<string, string>,
    },
    spec: {
      template: { metadata: { annotations }, spec: { containers: [{ name, image: `${name}:1.4`, ...container }] } },
    },
    status: { readyReplicas: serves ? 1 : 0 },
  }));
}
