import type { ReadingName } from "../../../rules/risks/readings.ts";
import type { Reading } from "../reading.ts";
import { apisInUse } from "./apis-in-use.ts";
import { bootSettings } from "./boot-settings.ts";
import { certificates } from "./certificates.ts";
import { disruptionBudgets } from "./disruption-budgets.ts";
import { etcdDatabases } from "./etcd-databases.ts";
import { etcdAlarms, etcdClusters } from "./etcd-members.ts";
import { etcdSyncs } from "./etcd-syncs.ts";
import { conntrack, fileSystems, inodes, pids } from "./host-limits.ts";
import { nodeLoss } from "./node-loss.ts";
import { nodeRanges, podAddresses } from "./pod-addresses.ts";
import { quotas } from "./quotas.ts";
import { references } from "./references.ts";
import { requestedRoom } from "./requested-room.ts";
import { signingRequests } from "./signing-requests.ts";
import { versionSkew } from "./version-skew.ts";
import { webhooks } from "./webhooks.ts";

export const READERS: { [Name in ReadingName]: Reading<Name> } = {
  "api-in-use": apisInUse,
  "boot-setting": bootSettings,
  certificate: certificates,
  conntrack,
  "disruption-budget": disruptionBudgets,
  "etcd-alarm": etcdAlarms,
  "etcd-cluster": etcdClusters,
  "etcd-database": etcdDatabases,
  "etcd-sync": etcdSyncs,
  "file-system": fileSystems,
  inodes,
  "node-loss": nodeLoss,
  "node-ranges": nodeRanges,
  pids,
  "pod-addresses": podAddresses,
  quota: quotas,
  reference: references,
  "requested-room": requestedRoom,
  "signing-request": signingRequests,
  "version-skew": versionSkew,
  webhook: webhooks,
};
