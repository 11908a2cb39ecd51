// How two hosts differ, or one host at two times.
import { differencesOf } from "../../kube/differences.ts";
import type { Config } from "../../model/documents.ts";
import { distinct, groupBy, memoised } from "../../model/lists.ts";
import type { Difference } from "../../model/result.ts";
import type { Quote } from "../../rules/signal.ts";
import { describeDifferences } from "../changes/wording.ts";
import type { Cluster } from "../cluster/cluster.ts";
import { linesOf, type Reading } from "../cluster/hosts/outputs.ts";
import { readKernel, readSystem, stated } from "../cluster/hosts/system.ts";
import type { Delta } from "./delta.ts";
import { asLines, HOST_FILES, nameOfFile, type Settings } from "./host-files.ts";
import { weighed, WEIGHTS } from "./significance.ts";
import { isSameBut, withoutAddresses, withoutNames, withoutVolatile } from "./volatile.ts";

/** A node of one input. Files that name no node are those of the host `undefined`. */
export interface Host {
  cluster: Cluster;
  node: string | undefined;
}

export const settingsByNode = memoised((cluster: Cluster) =>
  groupBy(
    cluster.facts.configs.filter(({ name }) => name in HOST_FILES || name === "uname" || name === "os-release"),
    ({ node }) => cluster.nodeNamed(node),
  ),
);

function configsOf({ cluster, node }: Host): Config[] {
  return settingsByNode(cluster).get(node) ?? [];
}

function filesOf(host: Host): Map<string, Config> {
  const compared = configsOf(host).filter(({ name }) => name in HOST_FILES);
  return new Map(compared.map((config) => [nameOfFile(config), config]));
}

/** A failing node is compared with each of its peers. */
const settingsIn = memoised(async (config: Config) => HOST_FILES[config.name]!.read(config.text));

function namesOf(host: Host): string[] {
  const known = host.cluster.facts.manifest.nodes.find(({ name }) => name === host.node);
  const interfaces = configsOf(host).filter(({ name }) => name === "ip.addresses");
  const addresses = interfaces.flatMap(({ text }) => text.match(/(?<=\binet )(?!127\.)[\d.]+/g) ?? []);
  return [...(known ? [known.name, ...known.aliases] : []), ...addresses];
}

/** The entries of one list that the other has not as often, where entries that are plainly the same count as one. */
function unmatched(entries: string[], others: string[], plain: (text: string) => string): string[] {
  // Those that are the same to the letter pair off first, so that the odd one out is the one that is named.
  return [(text: string) => text, plain].reduce<[string[], string[]]>(
    ([own, theirs], keyOf) => {
      const waiting = groupBy(theirs, keyOf);
      const left = own.filter((entry) => waiting.get(keyOf(entry))?.pop() === undefined);
      return [left, [...waiting.values()].flat()];
    },
    [entries, others],
  )[0];
}

function differencesOfSettings(before: Settings, after: Settings, plain: (text: string) => string): Difference[] {
  if ("fields" in before && "fields" in after) {
    return differencesOf(before.fields, after.fields).filter((difference) => !isSameBut(difference, plain));
  }
  if ("fields" in before || "fields" in after) return [];
  return [
    ...unmatched(before.entries, after.entries, plain).map((entry) => ({ field: before.each, before: entry })),
    ...unmatched(after.entries, before.entries, plain).map((entry) => ({ field: after.each, after: entry })),
  ];
}

/** `plugins.io.containerd.grpc.v1.cri.containerd.runtimes.runc.options.SystemdCgroup` is "runc.options.SystemdCgroup". */
export function withShortField(difference: Difference): Difference {
  return {
    ...difference,
    field: difference.field.replace(/^plugins\.io\.containerd\.\w+\.v\d\.\w+\.(?:containerd\.runtimes\.)?/, ""),
  };
}

/** What is absent has no line, so the file's first stands for it. */
function quoteOf(config: Config | undefined, field: string, value: string | undefined): Quote[] {
  const lines = config ? linesOf(config).filter(({ text }) => !/^\s*(?:#|$)/.test(text)) : [];
  if (value === undefined) return lines.slice(0, 1);
  const key = field
    .replace(/\]$/, "")
    .split(/[^\w-]/)
    .at(-1)!;
  const showing = lines.filter(({ text }) => text.replace(/\s+/g, " ").includes(value));
  const hasKey = ({ text }: Quote): boolean => text.includes(key);
  return distinct([showing.find(hasKey) ?? showing[0] ?? lines.find(hasKey) ?? lines[0]]);
}

/** A file that one collector copies and another does not has not been removed. */
function wouldHold(host: Host, other: Host, file: string): boolean {
  const folder = file.slice(0, file.lastIndexOf("/") + 1);
  const layoutsOf = ({ cluster }: Host): string => cluster.facts.manifest.layouts.join();
  const copiesFiles = [...filesOf(host).keys()].some((name) => name.startsWith("/etc/"));
  return /^\/etc\/.*\.d\/$/.test(folder) && copiesFiles && layoutsOf(host) === layoutsOf(other);
}

async function compareFile(
  file: string,
  [earlier, later]: [Host, Host],
  [before, after]: (Config | undefined)[],
): Promise<Delta[]> {
  const { name } = (after ?? before)!;
  const { weight, isNoise, hasOwnAddresses } = HOST_FILES[name]!;
  const areTwoNodes = earlier.node !== later.node;
  const withoutOwnNames = withoutNames(areTwoNodes ? [...namesOf(earlier), ...namesOf(later)] : []);
  const plain = (text: string): string =>
    withoutOwnNames(withoutVolatile(areTwoNodes && hasOwnAddresses ? withoutAddresses(text) : text));
  let [old, current] = await Promise.all([before, after].map((config) => config && settingsIn(config)));
  // One of the two could not be parsed.
  if (old && current && "fields" in old !== "fields" in current)
    [old, current] = [asLines(before!.text), asLines(after!.text)];
  const shown = (current ?? old)!;
  const nothing: Settings = "fields" in shown ? { fields: {} } : { ...shown, entries: [] };
  const found = differencesOfSettings(old ?? nothing, current ?? nothing, plain).filter((each) => !isNoise?.(each));
  const ranked = weighed(found, typeof weight === "number" ? () => weight : weight);
  const [first] = ranked.differences;
  if (!first) return [];
  const presence = !before ? "is new, which " : !after ? "is gone, which " : "";
  return [
    {
      type: name === "packages" ? "packages" : "setting",
      entity: { kind: "Node", name: later.node ?? "unknown" },
      file,
      summary: presence + describeDifferences(ranked.differences.map(withShortField)),
      quotes: quoteOf(after, first.field, first.after),
      earlierQuotes: first.after === undefined ? quoteOf(before, first.field, first.before) : [],
      ...ranked,
    },
  ];
}

/** A file and a command that prints its effect show one difference twice. */
function withoutEchoes(deltas: Delta[]): Delta[] {
  const told = new Set<string>();
  const filesFirst = deltas.toSorted((a, b) => Number(!a.file?.startsWith("/")) - Number(!b.file?.startsWith("/")));
  return filesFirst.filter(({ differences }) => {
    const keys = differences.map((difference) => JSON.stringify(withShortField(difference)));
    const isNews = keys.some((key) => !told.has(key));
    for (const key of keys) told.add(key);
    return isNews;
  });
}

function versionsOf(host: Host): Record<string, Reading<string> | undefined> {
  const node = host.cluster.object("Node", host.node);
  return {
    kubelet: stated(node, "status", "nodeInfo", "kubeletVersion"),
    runtime: stated(node, "status", "nodeInfo", "containerRuntimeVersion"),
    kernel: readKernel(configsOf(host), node),
    system: readSystem(configsOf(host), node),
  };
}

function compareVersions(earlier: Host, later: Host): Delta[] {
  const [old, current] = [versionsOf(earlier), versionsOf(later)];
  const changed = Object.keys(current).filter(
    (field) => old[field] && current[field] && old[field].value !== current[field].value,
  );
  if (changed.length === 0) return [];
  const differences = changed.map((field) => ({ field, before: old[field]!.value, after: current[field]!.value }));
  const { path, line, text } = current[changed[0]!]!;
  const entity = { kind: "Node", name: later.node ?? "unknown" };
  return [
    {
      type: "version",
      entity,
      summary: describeDifferences(differences),
      differences,
      quotes: [{ path, line, text }],
      weight: WEIGHTS.behaviour,
    },
  ];
}

export async function compareHosts(earlier: Host, later: Host): Promise<Delta[]> {
  const [old, current] = [filesOf(earlier), filesOf(later)];
  const files = distinct([...old.keys(), ...current.keys()]).filter(
    (file) =>
      (old.has(file) || wouldHold(earlier, later, file)) && (current.has(file) || wouldHold(later, earlier, file)),
  );
  const ofFiles = await Promise.all(
    files.map((file) => compareFile(file, [earlier, later], [old.get(file), current.get(file)])),
  );
  return [...compareVersions(earlier, later), ...withoutEchoes(ofFiles.flat())];
}
