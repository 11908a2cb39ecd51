import { isIP } from "node:net";
import { shortNameOf } from "../kube/host-names.ts";
import type { Identity } from "../model/identity.ts";
import type { Log } from "../parse/log.ts";
import type { Speaker } from "../parse/piece.ts";
import { isContainer } from "../parse/read-lines.ts";

/** One speaker in one log. It becomes a source if any of its lines is kept. */
export type Voice = Identity & { path: string };

export interface VoicedLog {
  log: Log;
  /** The first is the log's own, for lines that name no speaker. */
  voices: Voice[];
  /** For each piece, the index among `voices` of each of its speakers. */
  voiceOfSpeaker: number[][];
  /** The node of each host that the lines name. */
  nodeOfHost: Map<string, string | undefined>;
}

const UNNAMED_HOST = /^(?:localhost(?:\.localdomain)?|\(none\))$/;
const STATIC_PODS = /^(?:kube-(?:apiserver|controller-manager|scheduler|proxy)|etcd)$/;

export function isStaticPodProgram({ component }: Identity): boolean {
  return STATIC_PODS.test(component ?? "");
}

export function runsInContainer(identity: Identity): boolean {
  return (
    isContainer(identity) ||
    (identity.unit === undefined && (isStaticPodProgram(identity) || identity.component === "coredns"))
  );
}

export function namedHosts(log: Log): string[] {
  const hosts = new Set(log.pieces.flatMap(({ speakers }) => speakers.flatMap(({ host }) => host ?? [])));
  return [...hosts].filter((host) => !UNNAMED_HOST.test(host));
}

/** A host may be renamed while it boots, so several names in a log of one node are not yet several nodes. */
export function isOfOneNode(log: Log): boolean {
  const { node } = log.identity;
  const hosts = namedHosts(log);
  return (
    node !== undefined &&
    (log.ownHost === true || hosts.length <= 1 || hosts.some((host) => shortNameOf(host) === shortNameOf(node)))
  );
}

/** A folder that is named by an address has a better name in its journal. */
export function hostsOfAddresses(logs: Log[]): Map<string, string> {
  return new Map(
    logs.flatMap((log): [string, string][] => {
      const { node = "" } = log.identity;
      const hosts = isIP(node) ? namedHosts(log) : [];
      return hosts.length === 1 ? [[node, hosts[0]!]] : [];
    }),
  );
}

function programOf(tag: string, unit: string | undefined): Pick<Identity, "component" | "unit"> {
  if (tag === "kernel") return { component: tag, unit: undefined };
  if (tag === "init.scope") return { component: "systemd", unit };
  // journalctl's with-unit form has the unit in the place of the tag.
  const named = /^(.+)\.service$/.exec(tag)?.[1];
  return { component: named ?? tag, unit: named ?? unit };
}

/** `node` is the log's own, by its best name. */
export function findVoices(log: Log, node: string | undefined): VoicedLog {
  const own: Voice = { path: log.path, ...log.identity, node };
  const voices = [own];
  const indexes = new Map<string, number>();
  const hosts = namedHosts(log);
  const isOwn = isOfOneNode(log);
  const soleHost = hosts.length === 1 ? hosts[0] : undefined;
  function nodeOf(host: string | undefined): string | undefined {
    return isOwn || host === undefined || UNNAMED_HOST.test(host) ? (node ?? soleHost) : host;
  }
  function indexOf({ host, tag }: Speaker): number {
    const key = `${nodeOf(host)} ${tag}`;
    if (!indexes.has(key))
      indexes.set(key, voices.push({ path: log.path, node: nodeOf(host), ...programOf(tag, own.unit) }) - 1);
    return indexes.get(key)!;
  }
  own.node ??= soleHost;
  const voiceOfSpeaker = log.pieces.map(({ speakers }) => speakers.map(indexOf));
  return { log, voices, voiceOfSpeaker, nodeOfHost: new Map(hosts.map((host) => [host, nodeOf(host)])) };
}
