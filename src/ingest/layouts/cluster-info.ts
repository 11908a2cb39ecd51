import { defineLayout, log, objects } from "./layout.ts";

/** `kubectl cluster-info dump --output-directory`. Its folder has any name, so the files' own names must tell. */
export const clusterInfo = defineLayout(
  "cluster-info",
  /\/(?:[a-z0-9-]+\/[a-z0-9.-]+\/logs\.txt|[a-z0-9-]+\/(?:events|replication-controllers|services|daemonsets|deployments|replicasets|pods)\.(?:json|yaml)|nodes\.(?:json|yaml))$/,
  [
    [/^(?<namespace>[^/]+)\/(?<pod>[^/]+)\/logs\.txt$/, log],
    // The folder may be no namespace, and the items name their own.
    [/(?<resource>[^/]+)\.\w+$/, objects],
  ],
);
