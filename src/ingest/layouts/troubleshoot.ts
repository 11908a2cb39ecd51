import { COLLECTOR_OUTPUT, config, defineLayout, log, objects, UNUSED } from "./layout.ts";

/** A troubleshoot.sh support bundle. Its collectors' folders hold links to the logs named here. */
export const troubleshoot = defineLayout(
  "troubleshoot",
  /\/(?:cluster-resources\/|execution-data\/|host-collectors\/|cluster-info\/cluster_version\.json$|analysis\.json$)/,
  [
    [/-errors\.(?:log|json)$|^execution-data\/|^analysis\.json$/, COLLECTOR_OUTPUT],
    [
      /^cluster-resources\/pods\/logs\/(?<namespace>[^/]+)\/(?<pod>[^/]+)\/(?<container>[^/]+?)(?<previous>-previous)?\.log$/,
      log,
    ],
    [/^cluster-resources\/(?:auth-cani-list\/|(?:groups|resources)\.json$)/, UNUSED],
    // A custom resource's name has its group in it.
    [/^cluster-resources\/custom-resources\/(?<resource>[^/]+?)(?:\/(?<namespace>[^/]+))?\.(?:json|yaml)$/, objects],
    [/^cluster-resources\/(?<resource>image-pull-secrets)\//, objects],
    [/^cluster-resources\/(?<resource>[^/]+?)(?:\/(?<namespace>[^/]+))?\.(?:json|yaml)$/, objects],
    // A host's facts and the outcome of probes. What its commands printed, such as a journal, is read by content.
    [/^host-collectors\/.*\.json$/, UNUSED],
    [/^cluster-info\//, config("cluster-version")],
  ],
);
