// All that was scraped from one program.
import { componentOf } from "../../../kube/programs.ts";
import { compareText, groupBy, sole } from "../../../model/lists.ts";
import { SINCE_START } from "../../../model/series.ts";
import { NUMBERS_PER_SAMPLE, type Points } from "../../../store/sample-files.ts";
import type { Owner, Owners } from "../owners.ts";
import { rateOf } from "../points.ts";
import type { Draft, PointsOf, Run } from "../recorded.ts";

export type Labels = Record<string, string>;

export interface Metric {
  name: string;
  labels: Labels;
  runs: Run[];
}

/** Metrics that only one program has. */
const PROGRAMS: [RegExp, string][] = [
  [/^etcd_(?:server|disk|mvcc|network|debugging)_/, "etcd"],
  [/^kubelet_/, "kubelet"],
  [/^scheduler_/, "kube-scheduler"],
  [/^kubeproxy_/, "kube-proxy"],
  [/^coredns_/, "coredns"],
  [/^node_collector_/, "kube-controller-manager"],
  [/^apiserver_request_/, "kube-apiserver"],
];
/** Their labels say which container or object is meant, and not who reported it. */
const ABOUT_OTHERS = /^(?:container|kube|prober|kubelet_volume)_/;
const ABOUT_HOST = /^node_(?!collector_)/;

export function keyOf(labels: Labels, without: string[] = []): string {
  const pairs = Object.entries(labels).filter(([label]) => !without.includes(label));
  return JSON.stringify(pairs.sort(([a], [b]) => compareText(a, b)));
}

export function hasOneSample({ stretches }: Run): boolean {
  return stretches.length <= 2 && stretches[1] === NUMBERS_PER_SAMPLE;
}

export class Target {
  readonly metrics: Map<string, Metric[]>;
  /** Its counters are then totals since the program started, and no rates. */
  readonly isOneScrape: boolean;
  private readonly owners: Owners;
  private readonly pointsOf: PointsOf;
  private readonly own: Owner;

  /** `node` is that of the folder or bundle which holds it. */
  constructor(runs: Run[], node: string | undefined, owners: Owners, pointsOf: PointsOf) {
    this.owners = owners;
    this.pointsOf = pointsOf;
    const same = [...groupBy(runs, ({ heading }) => heading.name + keyOf(heading.labels!)).values()];
    const metrics = same.map((own) => ({ name: own[0]!.heading.name, labels: own[0]!.heading.labels!, runs: own }));
    this.metrics = groupBy(metrics, ({ name }) => name);
    this.isOneScrape = same.every(([run, other]) => !other && hasOneSample(run!));
    const stated =
      this.named("kubelet_node_name")[0]?.labels["node"] ?? this.named("node_uname_info")[0]?.labels["nodename"];
    const names = [...this.metrics.keys()];
    // k3s and its like are all these programs in one.
    const programs = PROGRAMS.filter(([prefix]) => names.some((name) => prefix.test(name))).map(
      ([, program]) => program,
    );
    this.own = { node: stated ? owners.nodeOfLabels({ node: stated }) : node, component: sole(programs) };
  }

  named(name: string): Metric[] {
    return this.metrics.get(name) ?? [];
  }

  values({ runs }: Metric): Points {
    return this.pointsOf(runs);
  }

  /** A counter's rate, or its total in a single scrape. */
  growth(metric: Metric): Points {
    return this.isOneScrape ? this.values(metric) : rateOf(this.values(metric));
  }

  ownerOf({ name, labels }: Metric): Owner {
    if (ABOUT_HOST.test(name)) return { node: this.owners.nodeOfLabels(labels) ?? this.own.node };
    if (ABOUT_OTHERS.test(name)) {
      const { job: _job, service: _service, ...own } = labels;
      const owner = this.owners.ofLabels(own);
      return { ...owner, node: owner.node ?? (name.startsWith("kube_") ? undefined : this.own.node) };
    }
    const owner = this.owners.ofLabels(labels);
    const program = PROGRAMS.find(([prefix]) => prefix.test(name))?.[1] ?? this.own.component;
    // An application's own etcd, or an API server of its own, is not the cluster's.
    const component = owner.pod && /^(?:etcd|kube-apiserver)$/.test(program ?? "") ? componentOf(owner) : program;
    return { ...owner, node: owner.node ?? this.own.node, component };
  }

  /** What a series takes from the metric that it is made of. */
  describe(metric: Metric): Omit<Draft, "unit" | "points"> {
    const { name, labels, runs } = metric;
    const { heading, recording } = runs[0]!;
    const device = labels["mountpoint"] ?? labels["device"] ?? labels["interface"];
    return { name, labels, device, ...this.ownerOf(metric), path: recording.path, line: heading.line };
  }

  /** What is worked out from totals holds for the program's whole life, and so is no measure of any one time. */
  ofCounters(draft: Draft): Draft {
    return this.isOneScrape ? { ...draft, measure: undefined, labels: { ...draft.labels, ...SINCE_START } } : draft;
  }
}
