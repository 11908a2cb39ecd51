import { mkdir, mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { DocumentContent, Place } from "../../model/documents.ts";
import type { Role } from "../../model/entry.ts";
import { DEFAULT_LIMITS } from "../../model/limits.ts";
import type { Source } from "../../model/records.ts";
import type { Series } from "../../model/series.ts";
import { readDocument } from "../../parse/documents/read.ts";
import { resolveIdentities } from "../../resolve/identity/identities.ts";
import { settleSnapshots } from "../../resolve/identity/snapshots.ts";
import { maskSecrets } from "../../redact/secrets.ts";
import { loadStore } from "../load-store.ts";
import type { Store } from "../../store/store.ts";
import { readFacts, type Facts } from "../../store/facts.ts";
import type { SamplePart } from "../../rules/schema.ts";

/** The namespace and container of every sample's log, and the start of its pod's name. */
const STAND_IN = "firstfault-sample";

export interface LoadedSamples {
  store: Store;
  /** For each sample, its facts alone, and what could not be read of it. */
  samples: { facts: Facts; problems: string[] }[];
}

/** Where the kubelet would keep it. There any text is a log, and is never taken for a copy of another pod's. */
function folderOf(sample: number, part: number): string {
  return `${STAND_IN}_${STAND_IN}-${sample}-${part}_00000000/${STAND_IN}`;
}

function hostOf(sample: number, part: number): string {
  return `${STAND_IN}-${sample}-${part}`;
}

/** Each is on a host of its own, since the readings of one host would be joined. */
async function writeMetrics(root: string, host: string, metrics: string): Promise<void> {
  for (const folder of ["etc", "var/log/sa"]) await mkdir(join(root, host, folder), { recursive: true });
  await writeFile(join(root, host, "etc/hostname"), host);
  await writeFile(join(root, host, "var/log/sa/metrics"), metrics.replace(/\n?$/, "\n"));
}

function seriesOfPart(stored: Facts, part: SamplePart, host: string): Series[] {
  const own = stored.series.filter(({ path }) => path.includes(`/${host}/`));
  return own.map((series) => ({
    ...series,
    node: part.node ?? unlessStandIn(series.node),
    component: part.component ?? series.component,
    namespace: part.namespace ?? series.namespace,
    pod: part.pod ?? series.pod,
    container: part.container ?? series.container,
  }));
}

function unlessStandIn(name: string | undefined): string | undefined {
  return name?.startsWith(STAND_IN) ? undefined : name;
}

/** Loads the logs of many samples into one store, which is far quicker than a store for each. */
export async function loadSamples(samples: SamplePart[][]): Promise<LoadedSamples> {
  const root = await mkdtemp(join(tmpdir(), "firstfault-samples-"));
  try {
    // An input with nothing to read is refused, and samples may have no log at all.
    await writeFile(join(root, "start.log"), "2000-01-01 00:00:00 samples\n");
    for (const [sample, parts] of samples.entries()) {
      for (const [part, { log, metrics }] of parts.entries()) {
        if (metrics !== undefined) await writeMetrics(root, hostOf(sample, part), metrics);
        if (log === undefined) continue;
        await mkdir(join(root, folderOf(sample, part)), { recursive: true });
        await writeFile(join(root, folderOf(sample, part), "0.log"), log.replace(/\n?$/, "\n"));
      }
    }
    const store = await loadStore([root], { workers: 1 });
    const stored = await readFacts(store);
    return { store, samples: samples.map((parts, sample) => factsOfSample(stored, parts, sample)) };
  } finally {
    await rm(root, { recursive: true, force: true });
  }
}

function factsOfSample(stored: Facts, parts: SamplePart[], sample: number): LoadedSamples["samples"][number] {
  const read = parts.flatMap((part, at) =>
    part.metrics === undefined ? readPart(stored, part, folderOf(sample, at)) : [],
  );
  const ofParts = parts.map((part, at) => seriesOfPart(stored, part, hostOf(sample, at)));
  const lacksSeries = parts.some(({ metrics }, at) => metrics !== undefined && ofParts[at]!.length === 0);
  const problems = [...read.flatMap((part) => part.problems), ...(lacksSeries ? ["it holds no series"] : [])];
  const settled = settleSnapshots(
    read.flatMap((part) => part.objects),
    read.flatMap((part) => part.events),
  );
  const objects = settled.objects.filter((object) => object.current);
  const { sources, events, configs, nodes } = resolveIdentities(
    read.flatMap((part) => part.sources),
    objects,
    settled.events.map((event) => ({ ...event, message: maskSecrets(event.message) })),
    read.flatMap((part) => part.configs).map((config) => ({ ...config, text: maskSecrets(config.text) })),
  );
  const collected = parts.find((part) => part.collectedAt !== undefined)?.collectedAt;
  const collectedAt = collected === undefined ? undefined : Date.parse(collected);
  const manifest = { ...stored.manifest, nodes, collectedAt, yearKnown: true };
  return {
    facts: { manifest, sources, objects, events, configs, series: ofParts.flat() },
    problems,
  };
}

function readPart(
  stored: Facts,
  part: SamplePart,
  folder: string,
): Omit<DocumentContent, "logs"> & { sources: Source[] } {
  const { node, component, namespace, pod, container } = part;
  if (part.log === undefined) {
    const role: Role = part.config ? { is: "config", name: part.config, node } : { is: "objects" };
    const content = readDocument(part.text ?? part.objects ?? "", { path: folder, role }, DEFAULT_LIMITS);
    const objects = [...content.objects, ...(content.unused ?? [])];
    const isEmpty = !part.config && objects.length + content.events.length === 0;
    return {
      ...content,
      objects,
      sources: [],
      problems: [...content.problems, ...(isEmpty ? ["it holds no object that is read"] : [])],
    };
  }
  const isOwn = (found: Place): boolean => found.path.includes(`${folder}/`);
  const own = stored.sources.filter(isOwn);
  const sources = own.map((source): Source => {
    const found = unlessStandIn(source.component);
    return {
      ...source,
      node: node ?? source.node,
      // A journal names each of its speakers itself.
      component: own.length === 1 ? (component ?? found) : (found ?? component),
      // A sample that names its writer means it.
      unit: source.unit ?? component,
      namespace: namespace ?? unlessStandIn(source.namespace),
      pod: pod ?? unlessStandIn(source.pod),
      container: container ?? unlessStandIn(source.container),
    };
  });
  const [objects, events, configs] = [
    stored.objects.filter(isOwn),
    stored.events.filter(isOwn),
    stored.configs.filter(isOwn),
  ];
  const isEmpty = sources.length + objects.length + events.length + configs.length === 0;
  return { sources, objects, events, configs, problems: isEmpty ? ["no line of its log was recognised"] : [] };
}
