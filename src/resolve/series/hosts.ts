// Which node each recording is of.
import type { ApiEvent } from "../../model/documents.ts";
import { compareText, distinct } from "../../model/lists.ts";
import type { OffsetTally } from "../../parse/time/offsets.ts";
import type { Named } from "../names.ts";
import type { PlacedRecording } from "./recorded.ts";

const UNNAMED_HOST = /^localhost\b/;

/** A host that only its recordings mention is added to the nodes. */
export function placeRecordings(recordings: PlacedRecording[], named: Named<ApiEvent>): void {
  const ownHosts = new Map(
    named.configs.filter(({ ownHost, node }) => ownHost && node).map(({ bundle, node }) => [bundle.root, node]),
  );
  function nodeOf({ host, identity, ownHost, bundle }: PlacedRecording): string | undefined {
    const names = [host, identity.node].filter((name) => name !== undefined && !UNNAMED_HOST.test(name)) as string[];
    const known =
      (ownHost ? ownHosts.get(bundle.root) : undefined) ?? names.map((name) => named.nodeNamed(name)).find(Boolean);
    return known ?? names[0] ?? host;
  }
  for (const recording of recordings) recording.node = nodeOf(recording);
  for (const name of distinct(recordings.map(({ node }) => node))) {
    if (named.nodeNamed(name) === undefined) named.nodes.push({ name, aliases: [] });
  }
  named.nodes.sort((a, b) => compareText(a.name, b.name));
  const { nodeNamed, nodes } = named;
  named.nodeNamed = (name) => nodeNamed(name) ?? nodes.find((node) => node.name === name)?.name;
}

export function offsetsByNode(recordings: PlacedRecording[]): [string | undefined, OffsetTally[]][] {
  return recordings.flatMap(({ node, offsets }) => (offsets ? [[node, offsets]] : []));
}
