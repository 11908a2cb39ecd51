import type { Source } from "../../model/records.ts";
import type { Facts } from "../facts.ts";
import { groupBy, latest } from "../lists.ts";
import { listOf, type Pod, type PodBody } from "./pods.ts";

const STATIC_POD = /^(?:openshift-)?(kube-apiserver|kube-controller-manager|kube-scheduler|kube-proxy|etcd)-(?!operator|guard|quorum)/;
const GENERATED_SUFFIX = /(?:-[a-z0-9]{8,10}-[a-z0-9]{5}|-(?=[a-z]*\d|[^aeiou]{5})[a-z0-9]{5}|-\d+)$/;

/** Who and what is in the cluster, indexed for the questions that diagnosis asks. */
export class Cluster {
  readonly facts: Facts;
  readonly pods: Pod[];
  /** The end of the input. */
  readonly horizon: number | undefined;
  readonly #podsByName: Map<string, Pod[]>;
  readonly #sourcesById: Map<number, Source>;
  readonly #sourcesByParty: Map<string | undefined, Source[]>;
  readonly #nodesByAlias = new Map<string, string>();

  constructor(facts: Facts) {
    this.facts = facts;
    for (const { name, aliases } of facts.manifest.nodes) {
      for (const alias of [name, ...aliases]) this.#nodesByAlias.set(alias, name);
    }
    this.pods = facts.objects
      .filter(({ kind }) => kind === "Pod")
      .map((object) => {
        const body = object.body as PodBody;
        const containers = [...listOf(body.status?.initContainerStatuses), ...listOf(body.status?.containerStatuses)];
        const { name, namespace } = object;
        return { object, body, name, namespace, containers, node: this.nodeNamed(body.spec?.nodeName), workload: this.workloadOf(name) };
      });
    this.#podsByName = groupBy(this.pods, ({ name }) => name);
    this.#sourcesById = new Map(facts.sources.map((source) => [source.id, source]));
    this.#sourcesByParty = groupBy(facts.sources, (source) => this.partyOf(source));
    this.horizon =
      facts.manifest.collectedAt ??
      latest([...facts.sources.map(({ lastTime }) => lastTime), ...facts.events.map(({ lastTime }) => lastTime)]);
  }

  /** The name that a pod's replicas and replacements share. */
  workloadOf(pod: string): string {
    const component = STATIC_POD.exec(pod)?.[1];
    if (component) return component;
    for (let dash = pod.indexOf("-"); dash > 0; dash = pod.indexOf("-", dash + 1)) {
      if (this.#nodesByAlias.has(pod.slice(dash + 1))) return pod.slice(0, dash);
    }
    return pod.replace(GENERATED_SUFFIX, "");
  }

  /** The workload or program concerned. */
  partyOf({ pod, component }: { pod?: string; component?: string }): string | undefined {
    return pod === undefined ? component : this.workloadOf(pod);
  }

  pod(name: string | undefined, namespace?: string): Pod | undefined {
    const namesakes = name === undefined ? undefined : this.#podsByName.get(name);
    return namesakes?.find((pod) => !namespace || !pod.namespace || pod.namespace === namespace);
  }

  source(id: number | undefined): Source | undefined {
    return id === undefined ? undefined : this.#sourcesById.get(id);
  }

  /** The logs of a workload or program, on one node or on one that may be it. */
  logsOf(party: string | undefined, node?: string): Source[] {
    const logs = this.#sourcesByParty.get(party) ?? [];
    return logs.filter((source) => source.lines > 0 && (!node || !source.node || source.node === node));
  }

  /** The node's one name, given any of its names. A name that is not known stays as it is. */
  nodeNamed(name: string | undefined): string | undefined {
    return typeof name === "string" && name !== "" ? (this.#nodesByAlias.get(name) ?? name) : undefined;
  }

  nodeAt(address: string): string | undefined {
    return this.#nodesByAlias.get(address);
  }
}
