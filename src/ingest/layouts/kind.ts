import { COLLECTOR_OUTPUT, config, defineLayout, UNUSED } from "./layout.ts";

/** What only `kind export logs` writes. The rest of a node's folder is pod logs and loose files. */
export const kind = defineLayout(
  "kind",
  /\/(?:(?:kind-version|podman-info)\.txt|[^/]+-(?:control-plane|worker)\d*\/(?:inspect\.json|kubernetes-version\.txt|(?:images|alternatives)\.log))$/,
  [
    [/^[\w-]+\.txt$/, COLLECTOR_OUTPUT],
    [/version\.txt$/, config("cluster-version")],
    [/./, UNUSED],
  ],
);
