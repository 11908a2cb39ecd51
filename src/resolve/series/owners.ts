// Whose a series is, by its labels or by the names in its heading.
import { textAt } from "../../kube/fields.ts";
import { ownerOfPod, WORKLOAD_KINDS } from "../../kube/owners.ts";
import type { ApiObject } from "../../model/documents.ts";
import type { Identity } from "../../model/identity.ts";
import { addTo, groupBy, sole } from "../../model/lists.ts";
import type { Manifest } from "../../model/manifest.ts";
import type { Series } from "../../model/series.ts";
import { wordsOf } from "./vocabulary.ts";

export type Owner = Pick<Series, "node" | "namespace" | "workload" | "pod" | "container" | "component">;
type Labels = Record<string, string>;

/** The labels that name each part of an owner, by Prometheus, its relabelling habits, Istio and OpenTelemetry. */
const LABELS = {
  node: [
    "node",
    "nodename",
    "node_name",
    "kubernetes_node",
    "kubernetes_io_hostname",
    "k8s_node_name",
    "host",
    "hostname",
    "instance",
  ],
  namespace: [
    "exported_namespace",
    "destination_workload_namespace",
    "namespace",
    "kubernetes_namespace",
    "k8s_namespace_name",
  ],
  pod: ["exported_pod", "pod", "pod_name", "kubernetes_pod_name", "k8s_pod_name"],
  container: ["exported_container", "container", "container_name", "k8s_container_name"],
  workload: [
    "destination_workload",
    "workload",
    "deployment",
    "statefulset",
    "daemonset",
    "app",
    "service",
    "service_name",
    "job",
  ],
};
export const OWNER_LABELS = new Set(Object.values(LABELS).flat());
/** No name in Kubernetes has more words that are worth comparing. */
const MOST_NAME_WORDS = 16;

function valuesOf(labels: Labels, part: keyof typeof LABELS): string[] {
  return LABELS[part].flatMap((label) => labels[label] || []);
}

/** A number that counts replicas or hosts, and is none of the usual percentiles. */
function isOrdinal(word = ""): boolean {
  return /^\d{1,3}$/.test(word) && !/^(?:50|75|9\d+)$/.test(word);
}

export class Owners {
  private readonly byWords = new Map<string, Owner[]>();
  private readonly pods: Map<string, ApiObject[]>;

  constructor(objects: ApiObject[], sources: Identity[], nodes: Manifest["nodes"]) {
    const pods = objects.filter(({ kind }) => kind === "Pod");
    this.pods = groupBy(pods, ({ name }) => name);
    for (const { name, aliases } of nodes) for (const alias of [name, ...aliases]) this.learn(alias, { node: name });
    for (const { kind, name, namespace } of objects) {
      if (WORKLOAD_KINDS.includes(kind)) this.learn(name, { namespace, workload: name });
    }
    for (const { pod, namespace } of [...pods.map(({ name, namespace }) => ({ pod: name, namespace })), ...sources]) {
      if (pod === undefined) continue;
      const owner = this.ofPod(pod, namespace);
      this.learn(pod, owner);
      if (owner.workload !== pod) this.learn(owner.workload!, { namespace: owner.namespace, workload: owner.workload });
    }
  }

  /** The node that a label names. `instance` is an address with a port. */
  nodeOfLabels(labels: Labels): string | undefined {
    const names = valuesOf(labels, "node").map((name) => name.replace(/^\[(.*)\]:\d+$|^([^:]*):\d+$/, "$1$2"));
    const known = names.flatMap((name) => this.named(name)).find(({ node, workload }) => node && !workload);
    return known?.node ?? labels["node"];
  }

  ofLabels(labels: Labels): Owner {
    const [[namespace], [pod], [container]] = [
      valuesOf(labels, "namespace"),
      valuesOf(labels, "pod"),
      valuesOf(labels, "container"),
    ];
    const node = this.nodeOfLabels(labels);
    if (pod) {
      const owner = this.ofPod(pod, namespace);
      return { ...owner, node: owner.node ?? node, container };
    }
    const workloads = valuesOf(labels, "workload").flatMap((name) => this.named(name));
    const fitting = workloads.filter(
      (owner) => owner.workload && (owner.namespace ?? namespace) === (namespace ?? owner.namespace),
    );
    const workload = fitting[0]?.workload;
    const namesakes = fitting.filter((owner) => owner.workload === workload);
    return { node, container, workload, namespace: namespace ?? sole(namesakes.map((owner) => owner.namespace)) };
  }

  /** The owner with the longest name among the words, and the words that are not its name. */
  inWords(words: string[], isVocabulary: (word: string) => boolean): { owner: Owner; rest: string[] } {
    const found: { owners: Owner[]; rest: string[]; weight: number }[] = [];
    for (let start = 0; start < words.length; start++) {
      for (let end = start + 1; end <= Math.min(words.length, start + MOST_NAME_WORDS); end++) {
        const name = words.slice(start, end);
        const owners = this.byWords.get(name.join(""));
        // `worker` is not `worker-07`, which the input may lack.
        if (!owners || isOrdinal(words[end])) continue;
        // A workload that is called `memory` owns only what no other name claims.
        const weight = name.every(isVocabulary) ? 0 : name.join("").length;
        found.push({ owners, rest: words.toSpliced(start, end - start), weight });
      }
    }
    const [best] = found.sort((a, b) => b.weight - a.weight);
    if (!best) return { owner: {}, rest: words };
    return { owner: this.choose(best.owners, best.rest), rest: best.rest };
  }

  /** Namesakes are told apart by a namespace among the other words. */
  private choose(owners: Owner[], words: string[]): Owner {
    const text = ` ${words.join(" ")} `;
    const placed = owners.filter(({ namespace }) => namespace && text.includes(` ${wordsOf(namespace).join(" ")} `));
    const fitting = placed.length > 0 ? placed : owners;
    const namespace = sole(fitting.map((owner) => owner.namespace));
    const [first] = fitting;
    const isAmbiguous = namespace === undefined && fitting.some((owner) => owner.namespace !== undefined);
    return isAmbiguous ? { workload: first!.workload, pod: first!.pod } : { ...first, namespace };
  }

  private ofPod(pod: string, namespace: string | undefined): Owner {
    const namesakes = (this.pods.get(pod) ?? []).filter(
      (object) => (object.namespace ?? namespace) === (namespace ?? object.namespace),
    );
    const object = namesakes.length === 1 ? namesakes[0] : undefined;
    const node = textAt(object?.body, "spec", "nodeName");
    return { pod, namespace: namespace ?? object?.namespace, workload: ownerOfPod(pod, object).name, node };
  }

  private named(name: string): Owner[] {
    return this.byWords.get(wordsOf(name).join("")) ?? [];
  }

  private learn(name: string, owner: Owner): void {
    const isKnown = this.named(name).some(
      ({ namespace, workload }) => namespace === owner.namespace && workload === owner.workload,
    );
    if (!isKnown) addTo(this.byWords, wordsOf(name).join(""), owner);
  }
}
