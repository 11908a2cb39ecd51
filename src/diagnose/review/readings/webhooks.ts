import { listAt, textAt, wordsAt, type Fields } from "../../../kube/fields.ts";
import { qualifiedName } from "../../../kube/objects.ts";
import type { ApiObject } from "../../../model/documents.ts";
import type { Quote } from "../../../rules/signal.ts";
import type { Cluster } from "../../cluster/cluster.ts";
import { targetsOf } from "../../cluster/dependencies/dependencies.ts";
import { selectorOf } from "../../cluster/dependencies/selects.ts";
import { existing, isAbsent } from "../../observe/checks/witnesses.ts";
import { quoteField } from "../../observe/claim.ts";
import { nameOfObject, type ItemOf, type Reading } from "../reading.ts";

const KINDS = ["ValidatingWebhookConfiguration", "MutatingWebhookConfiguration"];
/** Custom resources have groups under `k8s.io` too, such as those of volume snapshots and of gateways. */
const BUILT_IN_GROUP =
  /^[^.]*$|^(?:networking|storage|rbac\.authorization|coordination|discovery|apiextensions)\.k8s\.io$/;

function guardsBuiltIn(webhook: Fields): boolean {
  const rules = listAt(webhook, "rules");
  // The core group's name is empty, which leaves no word.
  const covers = (rule: Fields): boolean =>
    (Array.isArray(rule.apiGroups) && rule.apiGroups.includes("")) ||
    wordsAt(rule, "apiGroups").some((group) => BUILT_IN_GROUP.test(group));
  return rules.length === 0 || rules.some(covers);
}

/** The ready pods behind a Service, where the input shows them. */
function backendsOf(
  cluster: Cluster,
  name: string,
  namespace: string | undefined,
): { replicas?: number; quotes: Quote[] } {
  if (isAbsent(cluster, "Service", name, namespace)) return { replicas: 0, quotes: [] };
  const service = existing(cluster, "Service", name, namespace);
  if (!selectorOf(service) || !cluster.lists("Pod", namespace)) return { quotes: [] };
  const workloads = targetsOf(cluster, cluster.entity("Service", name, namespace), "selects");
  // Without their labels, the pods behind it may be any of those that are listed.
  const isRow = (pod: ApiObject): boolean => pod.origin === "table" && pod.namespace === namespace;
  if (workloads.length === 0 && cluster.pods.some(isRow)) return { quotes: [] };
  const ready = workloads.flatMap((workload) => cluster.readyPods(workload));
  return { replicas: ready.length, quotes: ready.map((pod) => quoteField(pod, "metadata.name", pod.name)) };
}

function itemOf(cluster: Cluster, configuration: ApiObject, webhook: Fields): ItemOf<"webhook"> {
  const [name, namespace] = ["name", "namespace"].map((key) => textAt(webhook, "clientConfig", "service", key));
  const byDefault = textAt(configuration.body, "apiVersion")?.endsWith("v1beta1") ? "Ignore" : "Fail";
  const policy = textAt(webhook, "failurePolicy");
  const { replicas, quotes } = name === undefined ? { quotes: [] } : backendsOf(cluster, name, namespace);
  const failsClosed = (policy ?? byDefault) === "Fail";
  const [field, value] = policy ? ["failurePolicy", policy] : ["name", textAt(webhook, "name") ?? ""];
  return {
    entity: nameOfObject(configuration),
    fields: {
      webhook: textAt(webhook, "name"),
      failsClosed,
      guardsBuiltIn: guardsBuiltIn(webhook),
      service: name && qualifiedName({ namespace, name }),
      replicas,
      isConclusive: !failsClosed || name === undefined || replicas !== undefined || undefined,
    },
    quotes: [quoteField(configuration, `webhooks[${textAt(webhook, "name")}].${field}`, value), ...quotes],
  };
}

export const webhooks: Reading<"webhook"> = {
  kinds: KINDS,
  read: ({ cluster }) =>
    KINDS.flatMap((kind) => cluster.objects(kind)).flatMap((configuration) =>
      listAt(configuration.body, "webhooks").map((webhook) => itemOf(cluster, configuration, webhook)),
    ),
};
