import { COLLECTOR_OUTPUT, config, defineLayout, log, objects, UNUSED } from "./layout.ts";

/** A troubleshoot.sh support bundle. Its collectors' folders hold links to the logs named here. */
export const troubleshoot = defineLayout(
  "troubleshoot",
  /\/(?:cluster-resources\/|execution-data\/|cluster-info\/cluster_version\.json$|analysis\.json$)/,
  [
    [/-errors\.(?:log|json)$|^execution-data\/|^analysis\.json$/, COLLECTOR_OUTPUT],
    [
      /^cluster-resources\/pods\/logs\/(?<namespace>[^/]+)\/(?<pod>[^/]+)\/(?<container>[^/]+?)(?<previous>-previous)?\.log$/,
      log,
    ],
    [/^cluster-resources\/(?:auth-cani-list\/|(?:groups|resources|custom-resource-definitions)\.json$)/, UNUSED],
    [/^cluster-resources\/custom-resources\//, UNUSED],
    [/^cluster-resources\/(?<resource>image-pull-secrets)\//, objects],
    [/^cluster-resources\/(?<resource>[^/]+?)(?:\/(?<namespace>[^/]+))?\.(?:json|yaml)$/, objects],
    [/^cluster-info\//, config("cluster-version")],
  ],
);
