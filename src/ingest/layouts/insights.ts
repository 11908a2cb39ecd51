import {
  config,
  defineLayout,
  type Layout,
  log,
  matchRole,
  objects,
  type PathRule,
  shelved,
  UNUSED,
} from "./layout.ts";

/** The operator writes most objects without their kind. These files in `config` are named after it. */
const SETTINGS = "APIServer Authentication FeatureGate Image Infrastructure Ingress Network OAuth Proxy".split(" ");

const RULES: PathRule[] = [
  [
    /^config\/pod\/(?<namespace>[^/]+)\/logs\/(?<pod>[^/]+)\/(?:(?<container>[^/]+)_(?:current|(?<previous>previous))|[^/]+)\.log$/,
    log,
  ],
  [
    /^conditional\/namespaces\/(?<namespace>[^/]+)\/pods\/(?<pod>[^/]+)\/containers\/(?<container>[^/]+)\/logs(?<previous>-previous)?\//,
    log,
  ],
  [/^config\/node\/logs\/(?<node>[^/]+)\.log$/, log],
  [/^config\/(?<resource>pod)\/(?<namespace>[^/]+)\/[^/]+\.json$/, objects],
  [/^config\/(?<resource>node|clusteroperator|machineconfigpools)\/[^/]+\.json$/, objects],
  [/^config\/version\.json$/, objects({ resource: "clusterversion" })],
  [/^(?<resource>events)\/(?<namespace>[^/]+)\.json$/, objects],
  [/^config\/alerts\.json$/, config("alerts")],
  ...SETTINGS.map((kind): PathRule => [
    new RegExp(`^config/${kind.toLowerCase()}\\.json$`),
    shelved({ resource: kind === "Ingress" ? "Ingress.config.openshift.io" : kind }),
  ]),
  [/^config\/pdbs\/.+\.json$/, shelved({ resource: "pdb" })],
  [
    /^config\/(?:storage\/)?(?<resource>crd|storageclasses|\w+webhookconfigurations|persistentvolumes)\/.+\.json$/,
    shelved,
  ],
  [/^(?:machinesets|config\/(?:machines|machineconfigs|schedulers|clusteroperator))\/.+\.json$/, shelved],
];

const NAMED = /^(?<root>(?:.*\/)?insights-(?<day>\d{4}-\d\d-\d\d)-(?<time>\d{6}))\/(?<rest>.+)$/;

const renamed = defineLayout(
  "insights",
  /\/(?:config\/(?:pod\/|node\/|clusteroperator\/|machineconfigpools\/|version\.json$)|conditional\/namespaces\/)/,
  RULES,
);

/** An Insights archive. Inside a must-gather it is an older snapshot of the same cluster, taken when its name says. */
export const insights: Layout = (path) => {
  const { root, day, time, rest } = (path.includes("insights-") && NAMED.exec(path)?.groups) || {};
  if (!root || !time || !rest) return renamed(path);
  const role = matchRole(RULES, rest) ?? UNUSED;
  const observedAt = Date.parse(`${day}T${time.replace(/(..)(..)(..)/, "$1:$2:$3")}Z`);
  if (!root.includes("insights-data/") || Number.isNaN(observedAt)) return { layout: "insights", root, role };
  if (role.is === "config") return { layout: "insights", root, role: UNUSED };
  return { layout: "insights", root, role: role.is === "objects" ? { ...role, observedAt } : role };
};
