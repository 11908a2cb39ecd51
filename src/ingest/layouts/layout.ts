import type { ConfigName } from "../../model/config-names.ts";
import type { Role } from "../../model/entry.ts";
import type { Identity } from "../../model/identity.ts";

export interface Placement {
  layout: string;
  /** The start of the path that is the bundle's folder. */
  root: string;
  role: Role;
  ownHost?: boolean;
}

/** Says what a path is, or nothing if it is foreign. Archives stream in any order, so the path is all there is. */
export type Layout = (path: string) => Placement | undefined;

/** A pattern's named groups. Those called after a field of Identity fill that field. */
export type Groups = Record<string, string | undefined>;
export type PathRule = [RegExp, Role | ((groups: Groups) => Role | undefined)];

/** The source of an expression for the namespaces that can be told from a pod's name when a dash joins the two. */
export const PLATFORM_NAMESPACE =
  "kube-(?:system|public|flannel)|ingress-nginx|tigera-operator|cattle-(?:[a-z]+-)*?system|[a-z]+-system";

export function matchRole(rules: PathRule[], path: string): Role | undefined {
  for (const [pattern, outcome] of rules) {
    const match = pattern.exec(path);
    const role = match && (typeof outcome === "function" ? outcome(match.groups ?? {}) : outcome);
    if (role) return role;
  }
  return undefined;
}

/** Splits a path where `marker` first matches. The marker starts with the slash that ends the bundle's folder. */
export function splitAt(path: string, marker: RegExp): { root: string; rest: string } | undefined {
  const at = `/${path}`.search(marker);
  return at < 0 ? undefined : { root: path.slice(0, Math.max(at - 1, 0)), rest: path.slice(at) };
}

/** A layout whose bundle starts at `marker`, and whose paths from there on follow `rules`. */
export function defineLayout(layout: string, marker: RegExp, rules: PathRule[]): Layout {
  return (path) => {
    const split = splitAt(path, marker);
    const role = split && matchRole(rules, split.rest);
    return role && { layout, root: split.root, role };
  };
}

export function baseName(path: string): string {
  return path.slice(path.lastIndexOf("/") + 1);
}

export function log({ node, namespace, pod, container, unit, component = unit, restart, previous }: Groups): Role {
  const identity: Identity = { node, namespace, pod, container, unit, component };
  if (restart) identity.restart = Number(restart);
  if (previous) identity.previous = true;
  return { is: "log", identity: withoutBlanks(identity) };
}

export function logOf(component: string): (groups: Groups) => Role {
  return (groups) => log({ ...groups, component });
}

export function config(name: ConfigName): (groups: Groups) => Role {
  return ({ node }) => withoutBlanks({ is: "config", name, node });
}

export function skipped(reason: string): Extract<Role, { is: "skipped" }> {
  return { is: "skipped", reason };
}

export const INSPECTED: Role = { is: "container" };
export const UNUSED = skipped("not used in the analysis");
export const COLLECTOR_OUTPUT = skipped("the collector's own output");
export const CREDENTIALS = skipped("holds credentials");
export const UNDOES_OBFUSCATION = skipped("it would undo the obfuscation of sos clean");

/** `resource` is the kind as the path spells it: `pods`, `pvc`, `replication-controllers`. */
export function objects({ resource, namespace }: Groups): Role {
  return withoutBlanks({ is: "objects", kind: resource, namespace });
}

/** Objects that can be browsed, and that diagnosis leaves alone. */
export function shelved(groups: Groups): Role {
  return withoutBlanks({ is: "objects", kind: groups.resource, namespace: groups.namespace, shelved: true });
}

/** Gives a role the node that its bundle or folder stands for, unless it has its own. */
export function onNode(role: Role, node: string | undefined): Role {
  if (node === undefined) return role;
  if (role.is === "config") return { ...role, node: role.node ?? node };
  return role.is === "log" || role.is === "unknown" ? { ...role, identity: { node, ...role.identity } } : role;
}

export function withoutBlanks<T extends object>(value: T): T {
  return Object.fromEntries(Object.entries(value).filter(([, field]) => field !== undefined)) as T;
}
