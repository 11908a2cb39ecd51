import type { ApiEvent, ApiObject, Config } from "../../model/documents.ts";
import type { Entry } from "../../model/entry.ts";
import type { Manifest } from "../../model/manifest.ts";
import { resolveIdentities } from "../identity/resolve.ts";
import { groupBy, type Log } from "../log.ts";
import { findVoices, hostsOfAddresses, isOfOneNode, namedHosts, type VoicedLog } from "./voices.ts";

export type BundledConfig = Config & Pick<Entry, "bundle" | "ownHost">;

export interface Named<Event> {
  logs: VoicedLog[];
  events: Event[];
  configs: BundledConfig[];
  nodes: Manifest["nodes"];
  /** The one name of the node that goes by this name. */
  nodeNamed(name: string): string | undefined;
}

/** The name that each bundle of one host gives that host, by the bundle's root. */
function ownHostNames(configs: BundledConfig[]): Map<string, string> {
  const names = new Map<string, string>();
  for (const { name, ownHost, bundle, text } of configs) {
    const host = name === "hostname" && ownHost ? /^(?!localhost\b)([\w.-]+)\s*$/.exec(text)?.[1] : undefined;
    if (host !== undefined) names.set(bundle.root, host);
  }
  return names;
}

/** The same from their journals, for copies of a host's files that only a folder names, unless the API uses that name. */
function journalHostNames(logs: Log[], objects: ApiObject[]): Map<string, string> {
  const apiNames = new Set(objects.flatMap(({ kind, name }) => (kind === "Node" ? name : [])));
  const copied = logs.filter(
    ({ bundle, identity }) => bundle.layout === "host-files" && !apiNames.has(identity.node ?? ""),
  );
  const names = new Map<string, string>();
  for (const [root, own] of groupBy(copied, ({ bundle }) => bundle.root)) {
    const [host, ...others] = new Set(own.flatMap(namedHosts));
    if (host !== undefined && others.length === 0) names.set(root, host);
  }
  return names;
}

/** Finds who speaks in each log, and gives every node one name. */
export function settleNames<Event extends ApiEvent>(
  logs: Log[],
  objects: ApiObject[],
  events: Event[],
  configs: BundledConfig[],
): Named<Event> {
  const addresses = hostsOfAddresses(logs);
  const journalHosts = journalHostNames(logs, objects);
  const ownHosts = new Map([...journalHosts, ...ownHostNames(configs)]);
  function bestName(
    node: string | undefined,
    { bundle, ownHost }: Pick<Entry, "bundle" | "ownHost">,
  ): string | undefined {
    if (node === undefined && journalHosts.has(bundle.root)) return ownHosts.get(bundle.root);
    return node && ((ownHost ? ownHosts.get(bundle.root) : undefined) ?? addresses.get(node) ?? node);
  }
  const voiced = logs.map((log) => findVoices(log, bestName(log.identity.node, log)));
  const placed = configs.map((config) => ({ ...config, node: bestName(config.node, config) }));
  const resolved = resolveIdentities(
    voiced.flatMap(({ voices }) => voices),
    objects,
    events,
    placed,
  );

  const byName = new Map(
    resolved.nodes.flatMap((node) => [node.name, ...node.aliases].map((name) => [name.toLowerCase(), node])),
  );
  const nodeNamed = (name: string): string | undefined => byName.get(name.toLowerCase())?.name;
  let next = 0;
  for (const one of voiced) {
    one.voices = resolved.sources.slice(next, (next += one.voices.length));
    for (const [host, node] of one.nodeOfHost) one.nodeOfHost.set(host, node && (nodeNamed(node) ?? node));
    const node = byName.get(one.voices[0]!.node?.toLowerCase() ?? "");
    if (!node || !isOfOneNode(one.log)) continue;
    for (const alias of [one.log.identity.node!, ...namedHosts(one.log)]) {
      if (byName.has(alias.toLowerCase())) continue;
      byName.set(alias.toLowerCase(), node);
      node.aliases = [...node.aliases, alias].sort();
    }
  }
  const named = resolved.configs.map((config, index) => ({ ...configs[index]!, ...config }));
  return { logs: voiced, events: resolved.events, configs: named, nodes: resolved.nodes, nodeNamed };
}
