import { keysAt, listAt, textAt, valueAt } from "../../kube/fields.ts";
import { conditionOf, qualifiedName } from "../../kube/objects.ts";
import { SECOND } from "../../model/durations.ts";
import { showAge } from "../moments.ts";
import { AGE, type Cell, each, first, howMany, type Layout, orDefault, PHASE } from "./cells.ts";
import { outOf } from "./workloads.ts";

const nodeStatus: Cell = (node) => {
  const ready = conditionOf(node, "Ready")?.status;
  const status = ready === undefined ? "Unknown" : ready === "True" ? "Ready" : "NotReady";
  return valueAt(node.body, "spec", "unschedulable") === true ? `${status},SchedulingDisabled` : status;
};

const nodeRoles: Cell = ({ body }) => {
  const names = keysAt(body, "metadata", "labels");
  const roles = names.flatMap((name) => /^node-role\.kubernetes\.io\/(.+)/.exec(name)?.[1] ?? []);
  return roles.join(",") || (textAt(body, "metadata", "labels", "kubernetes.io/role") ?? "");
};

const keyCount: Cell = ({ body }) =>
  valueAt(body, "metadata", "keyCount") ?? keysAt(body, "data").length + keysAt(body, "binaryData").length;

function quotaUse(ofLimits: boolean): Cell {
  return ({ body }) =>
    keysAt(body, "status", "hard")
      .filter((name) => name.startsWith("limits.") === ofLimits)
      .map((name) => `${name}: ${textAt(body, "status", "used", name) ?? 0}/${textAt(body, "status", "hard", name)}`)
      .join(", ");
}

const requestState: Cell = ({ body }) => {
  const types = listAt(body, "status", "conditions").map(({ type }) => type);
  const decision = ["Denied", "Approved"].find((type) => types.includes(type)) ?? "Pending";
  const outcomes = [types.includes("Failed") && "Failed", textAt(body, "status", "certificate") && "Issued"];
  return [decision, ...outcomes].filter(Boolean).join(",");
};

const serviceOfApi: Cell = ({ body }) => {
  const [namespace, name] = ["namespace", "name"].map((field) => textAt(body, "spec", "service", field));
  return qualifiedName({ namespace, name }) || "Local";
};

const availabilityOfApi: Cell = (api) => {
  const available = conditionOf(api, "Available");
  const [status = "Unknown", reason] = [textAt(available, "status"), textAt(available, "reason")];
  return status === "True" || !reason ? status : `${status} (${reason})`;
};

const boundAccounts: Cell = ({ body }) =>
  listAt(body, "subjects")
    .filter(({ kind }) => kind === "ServiceAccount")
    .map((subject) => qualifiedName({ namespace: textAt(subject, "namespace"), name: textAt(subject, "name") }))
    .join(", ");

const BINDING: Layout = {
  cells: { ROLE: outOf(first(".roleRef.kind"), first(".roleRef.name")), AGE },
  wide: {
    USERS: each('.subjects[?(@.kind=="User")].name'),
    GROUPS: each('.subjects[?(@.kind=="Group")].name'),
    SERVICEACCOUNTS: boundAccounts,
  },
};
const CREATED: Layout = { cells: { "CREATED AT": first(".metadata.creationTimestamp") } };
const WEBHOOKS: Layout = { cells: { WEBHOOKS: howMany(".webhooks[*]"), AGE } };
const HEALTHY = '.conditions[?(@.type=="Healthy")]';
const QUEUING = ".spec.limited.limitResponse.queuing";

export const CLUSTER_LAYOUTS: Record<string, Layout> = {
  Node: {
    cells: { STATUS: nodeStatus, ROLES: nodeRoles, AGE, VERSION: first(".status.nodeInfo.kubeletVersion") },
    wide: {
      "INTERNAL-IP": first('.status.addresses[?(@.type=="InternalIP")].address'),
      "EXTERNAL-IP": first('.status.addresses[?(@.type=="ExternalIP")].address'),
      "OS-IMAGE": first(".status.nodeInfo.osImage"),
      "KERNEL-VERSION": first(".status.nodeInfo.kernelVersion"),
      "CONTAINER-RUNTIME": first(".status.nodeInfo.containerRuntimeVersion"),
    },
  },
  Namespace: { cells: { STATUS: PHASE, AGE } },
  ConfigMap: { cells: { DATA: keyCount, AGE } },
  Secret: {
    cells: { TYPE: first(".type"), DATA: keyCount, AGE },
    wide: { SUBJECT: first(".certificates[0].subject"), "NOT AFTER": first(".certificates[0].notAfter") },
  },
  ServiceAccount: { cells: { AGE } },
  Lease: { cells: { HOLDER: first(".spec.holderIdentity"), RENEWED: first(".spec.renewTime"), AGE } },
  ResourceQuota: { cells: { REQUEST: quotaUse(false), LIMIT: quotaUse(true), AGE } },
  ComponentStatus: {
    cells: {
      STATUS: ({ body }) => (listAt(body, "conditions")[0]?.status === "True" ? "Healthy" : "Unhealthy"),
      MESSAGE: first(`${HEALTHY}.message`),
      ERROR: first(`${HEALTHY}.error`),
    },
  },
  CertificateSigningRequest: {
    cells: {
      AGE,
      SIGNERNAME: first(".spec.signerName"),
      REQUESTOR: first(".spec.username"),
      REQUESTEDDURATION: ({ body }) => showAge(Number(textAt(body, "spec", "expirationSeconds")) * SECOND),
      CONDITION: requestState,
    },
  },
  APIService: { cells: { SERVICE: serviceOfApi, AVAILABLE: availabilityOfApi, AGE } },
  MutatingWebhookConfiguration: WEBHOOKS,
  ValidatingWebhookConfiguration: WEBHOOKS,
  RoleBinding: BINDING,
  ClusterRoleBinding: BINDING,
  Role: CREATED,
  ClusterRole: CREATED,
  LimitRange: CREATED,
  CustomResourceDefinition: CREATED,
  PriorityClass: {
    cells: {
      VALUE: first(".value"),
      "GLOBAL-DEFAULT": orDefault(".globalDefault", false),
      AGE,
      PREEMPTIONPOLICY: first(".preemptionPolicy"),
    },
  },
  RuntimeClass: { cells: { HANDLER: first(".handler"), AGE } },
  FlowSchema: {
    cells: {
      PRIORITYLEVEL: first(".spec.priorityLevelConfiguration.name"),
      MATCHINGPRECEDENCE: first(".spec.matchingPrecedence"),
      DISTINGUISHERMETHOD: first(".spec.distinguisherMethod.type"),
      AGE,
      MISSINGPL: first('.status.conditions[?(@.type=="Dangling")].status'),
    },
  },
  PriorityLevelConfiguration: {
    cells: {
      TYPE: first(".spec.type"),
      NOMINALCONCURRENCYSHARES: first(".spec.limited['nominalConcurrencyShares','assuredConcurrencyShares']"),
      QUEUES: first(`${QUEUING}.queues`),
      HANDSIZE: first(`${QUEUING}.handSize`),
      QUEUELENGTHLIMIT: first(`${QUEUING}.queueLengthLimit`),
      AGE,
    },
  },
};
