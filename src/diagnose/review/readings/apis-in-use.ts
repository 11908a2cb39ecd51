import { listAt, textAt } from "../../../kube/fields.ts";
import { pluralOf } from "../../../kube/kinds.ts";
import { qualifiedName } from "../../../kube/objects.ts";
import { quantityAt } from "../../../kube/quantities.ts";
import type { ApiObject } from "../../../model/documents.ts";
import { distinct, groupBy, someOf } from "../../../model/lists.ts";
import type { EntityName } from "../../../model/result.ts";
import type { Hit } from "../../../rules/hit.ts";
import type { LogMatcher } from "../../../rules/rule.ts";
import type { Quote } from "../../../rules/signal.ts";
import { isInCluster } from "../../cluster/callers.ts";
import type { Cluster } from "../../cluster/cluster.ts";
import { quoteField } from "../../observe/claim.ts";
import type { Level } from "../levels.ts";
import { nameOfObject, type ItemOf, type Reading } from "../reading.ts";
import { serverReleases, STARTED } from "./releases.ts";
import { removalOf } from "./removed-apis.ts";

interface Use {
  api: string;
  removedIn: number;
  caller?: string;
  /** The caller is part of the release, and so changes with it. Undefined where a count names nobody. */
  isOwn: boolean | undefined;
  requests?: number;
  entity?: EntityName;
  quote: Quote;
}

/** What client-go and kubectl print when the API server adds its warning to an answer. */
const WARNING: LogMatcher = {
  contains: "unavailable in",
  matches: String.raw`(?P<apiVersion>[\w.]+/v\w+) (?P<kind>\w+) is deprecated in v1\.\d+\+, unavailable in v1\.(?P<minor>\d+)\+`,
  evenIfHarmless: true,
};
const METRIC = "apiserver_requested_deprecated_apis";
/** These watch or rewrite whatever the API server offers. */
const OWN_PROGRAM =
  /^(?:kube-(?:apiserver|controller-manager|scheduler)|cluster-policy-controller|k3s|kubelite)(?:\/|$)|^system:(?:apiserver$|kube-controller-manager$|serviceaccount:kube-system:(?:generic-garbage-collector|(?:namespace|resourcequota)-controller)$)|kube-storage-version-migrator/;

/** As an APIRequestCount is named. */
function apiName(apiVersion: string, kind: string): string {
  const [group, version] = apiVersion.split("/");
  return `${pluralOf(kind.toLowerCase())}.${version}.${group}`;
}

function countedUses(counter: ApiObject): Use[] {
  const release = textAt(counter.body, "status", "removedInRelease");
  const requests = quantityAt(counter.body, "status", "requestCount");
  if (release === undefined || !requests) return [];
  const use = { api: counter.name, removedIn: Number(release.split(".")[1]), requests, entity: nameOfObject(counter) };
  const users = listAt(counter.body, "status", "last24h")
    .flatMap((hour) => listAt(hour, "byNode"))
    .flatMap((node) => listAt(node, "byUser"));
  const byUser = users.map((user): Use => {
    const [username = "", agent = ""] = [textAt(user, "username"), textAt(user, "userAgent")];
    const isOwn = OWN_PROGRAM.test(username) || OWN_PROGRAM.test(agent);
    const program = agent.split("/")[0];
    const caller = isOwn && program ? program : program ? `${username} (${program})` : username;
    return {
      ...use,
      caller,
      isOwn,
      quote: quoteField(counter, "status.last24h[].byNode[].byUser[].username", username),
    };
  });
  const quote = quoteField(counter, "status.removedInRelease", release);
  const whole: Use = { ...use, isOwn: users.length > 0 || undefined, quote };
  return [whole, ...byUser];
}

function measuredUse({ series: { labels = {} }, last }: Level): Use[] {
  const { resource, version, group, removed_release: release } = labels;
  if (!release) return [];
  const api = [resource, version, group].filter(Boolean).join(".");
  return [{ api, removedIn: Number(release.split(".")[1]), isOwn: undefined, quote: last.quote }];
}

function warnedUse(cluster: Cluster, { captures, pod, namespace, component, quotes }: Hit): Use[] {
  const { apiVersion, kind, minor } = captures;
  if (!apiVersion || !kind || !quotes[0]) return [];
  const workload = pod === undefined ? undefined : cluster.workloadOfPod(pod, namespace);
  const isOwn = OWN_PROGRAM.test(component ?? "") || OWN_PROGRAM.test(namespace ?? "");
  const caller = (workload && !isOwn ? qualifiedName(workload) : component) ?? "a client that is not named";
  const entity = workload && nameOfObject(workload);
  return [{ api: apiName(apiVersion, kind), removedIn: Number(minor), caller, isOwn, entity, quote: quotes[0] }];
}

/** The version of a collected object is the one that the collector asked for, so only a manifest's counts. */
function manifestUse(object: ApiObject): Use[] {
  const apiVersion = textAt(object.body, "apiVersion") ?? "";
  const removedIn = isInCluster(object) ? undefined : removalOf(apiVersion, object.kind);
  if (removedIn === undefined) return [];
  const [caller, quote] = [`the manifest of ${qualifiedName(object)}`, quoteField(object, "apiVersion", apiVersion)];
  return [
    { api: apiName(apiVersion, object.kind), removedIn, caller, isOwn: false, entity: nameOfObject(object), quote },
  ];
}

function itemOf(uses: Use[], running: number | undefined, isCounted: boolean): ItemOf<"api-in-use"> {
  const { api, removedIn } = uses[0]!;
  const outside = uses.filter(({ isOwn }) => isOwn === false);
  const ordered = distinct([...outside, ...uses]);
  return {
    entity: ordered[0]!.entity,
    fields: {
      api,
      removedIn: `1.${removedIn}`,
      releasesLeft: running === undefined ? undefined : removedIn - running,
      callers: someOf(distinct(ordered.map(({ caller }) => caller))) || undefined,
      hasUnnamedCallers: uses.some(({ isOwn }) => isOwn === undefined),
      outsideCallers: distinct(outside.map(({ caller }) => caller)).length,
      requests: uses[0]!.requests,
      isConclusive: (isCounted && running !== undefined) || undefined,
    },
    quotes: distinct([uses[0], ...ordered]).map(({ quote }) => quote),
  };
}

export const apisInUse: Reading<"api-in-use"> = {
  probes: [WARNING, STARTED],
  metrics: [METRIC],
  // Of some hundred counters, those of deprecated APIs, and one that every cluster has to show that they were collected.
  shelved: [{ kinds: ["APIRequestCount"], matching: String.raw`removedInRelease|name"?: "?namespaces\.v1\b` }],
  read(material) {
    const { cluster, seen, objects, levels } = material;
    const counters = objects("APIRequestCount");
    const uses = [
      ...counters.flatMap(countedUses),
      // The request counts say the same, and who.
      ...(counters.length === 0 ? levels(METRIC).flatMap(measuredUse) : []),
      ...seen(WARNING).flatMap((hit) => warnedUse(cluster, hit)),
      ...cluster.facts.objects.flatMap(manifestUse),
    ];
    const running = serverReleases(material)[0]?.minor;
    const [counter] = counters;
    const count = counter ? quoteField(counter, "metadata.name", counter.name) : levels(METRIC)[0]?.last.quote;
    const byApi = [...groupBy(uses, ({ api }) => api).values()];
    const items = byApi.map((ofApi) => itemOf(ofApi, running, count !== undefined));
    return count && items.length === 0 ? [{ fields: { isConclusive: true }, quotes: [count] }] : items;
  },
};
