import type { Role } from "../../model/entry.ts";
import { hostFileRole } from "./host-files.ts";
import { baseName, COLLECTOR_OUTPUT, config, type Layout, onNode, splitAt, UNUSED } from "./layout.ts";
import { nodeOfFolder } from "./node-names.ts";
import { clusterCommandRole, hostCommandRole } from "./sos-commands.ts";

const OWN_FOLDER = /\/sos_(?:commands|strings|logs|reports)\//;
const REPORT_NAME = /(?:^|\/)sosreport-(?<host>[^/]+?)-(?:\d{4}-\d\d-\d\d|\d{14})[^/]*/g;
const COPIED = /^(?:etc|proc|sys|var|usr|run|lib|lib64|boot|dev|opt|root|home|snap|srv|tmp|s?bin)\//;
const TOP_LEVEL = /^(?:version\.txt|[a-z_-]+)$/;

/** One host's report. `sos collect` nests one for each node, and `sos clean` changes only the names in it. */
export const sosreport: Layout = (path) => {
  const named = path.includes("sosreport-") ? [...path.matchAll(REPORT_NAME)].at(-1) : undefined;
  const split = splitAt(path, OWN_FOLDER) ?? (named && belowName(path, named.index + named[0].length));
  if (!split) return undefined;
  const { root, rest } = split;
  const cluster = clusterCommandRole(rest);
  if (cluster) return { layout: "sosreport", root, role: cluster };
  // An old name has the case number after a dot.
  const host = named?.groups?.["host"]?.replace(/\.\d+$/, "") ?? nodeOfFolder(baseName(root));
  return { layout: "sosreport", root, role: onNode(roleOf(rest), host), ownHost: true };
};

function belowName(path: string, end: number): { root: string; rest: string } | undefined {
  const rest = path.slice(end + 1);
  if (COPIED.test(rest) || TOP_LEVEL.test(rest)) return { root: path.slice(0, end), rest };
  return undefined;
}

function roleOf(rest: string): Role {
  if (/^sos_(?:logs|reports)\//.test(rest)) return COLLECTOR_OUTPUT;
  if (rest.startsWith("sos_commands/")) return hostCommandRole(rest.slice("sos_commands/".length));
  if (rest.startsWith("sos_strings/")) return tailedRole(rest.slice("sos_strings/".length));
  // Mostly a link, but a file once the report has been copied or packed as a zip.
  if (/^installed-(?:rpms|debs)$/.test(rest)) return config("packages")({});
  return rest.includes("/") ? hostFileRole(rest) : UNUSED;
}

/** The end of an oversize file is kept under its path with dots for slashes, and cut command output under its name. */
function tailedRole(rest: string): Role {
  const whole = rest.replace(/\.tailed$/, "");
  const name = baseName(whole);
  const role = name.startsWith("var.log.") ? hostFileRole(undot(name)) : hostCommandRole(whole);
  return role.is === "log" ? { ...role, tailed: true } : role;
}

function undot(name: string): string {
  return name
    .replace(/^var\.log\.pods\.(.+_[0-9a-f-]+)\.([^.]+)\.(\d+\.log)/, "var.log.pods/$1/$2/$3")
    .replace(/^var\.log\.(?!kern\.|auth\.|daemon\.)([\w-]+)\.(?=[^/]+\.log)/, "var.log.$1/")
    .replace("var.log.", "var/log/");
}
