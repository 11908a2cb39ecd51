// A host's files and the output of its commands, as settings that can be compared one by one.
import type { ConfigName } from "../../model/config-names.ts";
import type { Config, Json } from "../../model/documents.ts";
import type { Difference } from "../../model/result.ts";
import { parseSettings } from "../../rules/match-configs.ts";
import { wordsOf } from "../cluster/hosts/outputs.ts";
import { readPackages } from "./packages.ts";
import { weightOfKernelSetting, weightOfPackage, WEIGHTS } from "./significance.ts";

/** Settings by name, or else entries whose order does not count. */
export type Settings = { fields: Json } | { entries: string[]; each: string };

interface HostFile {
  read(text: string): Settings | Promise<Settings>;
  weight: number | ((difference: Difference) => number);
  /** Its addresses are the host's own or its share of a network, and so differ between any two nodes. */
  hasOwnAddresses?: true;
  /** Tells of a difference that nobody made. */
  isNoise?(difference: Difference): boolean;
}

const ASSIGNMENT = /^-?([^=\s]+) ?= ?(.*)$/;
/** The interfaces that a network plugin makes for each pod. */
const POD_INTERFACE = /\b(?:veth|cali|lxc|eni|azv|gke|tap)[0-9a-f]{6,}\b|\b[0-9a-f]{15}\b|\b[0-9a-f]{8,12}_[hc]\b/;
const COUNTING_SYSCTL =
  /^fs\.(?:dentry-state|file-nr|inode-(?:nr|state)|aio-nr|quota\.|binfmt_misc\.)|^kernel\.(?:hostname|domainname|osrelease|version|ns_last_pid|random\.|pty\.nr|sched_domain\.|tainted|perf_event_max_sample_rate|spl\.hostid)|^dev\.cdrom\.|^sunrpc\.transports|_count$(?<!max_map_count)|(?:_secret|_key)$/;
/** The kernel works many limits out from the memory that it finds, which varies a little from boot to boot. */
const SAME_AMOUNT = 0.03;
const LEAST_DERIVED_AMOUNT = 1000;
/** Rules that kube-proxy and network plugins write for each Service and pod. */
const GENERATED_RULE =
  /\b(?:KUBE-(?:SVC|SEP|EXT|FW|SVL|XLB|POD|NWPLCY)-|CNI-(?:DN-)?[0-9a-f]{8}|cali-|AZURE-NPM|f2b-)|^(?:-A )?(?:KUBE-(?:SERVICES|EXTERNAL-SERVICES|NODEPORTS)|CILIUM_\w+|DOCKER)\b|name: \\?"/;

function linesIn(text: string): string[] {
  const lines = text.split("\n").map((line) => wordsOf(line).join(" "));
  return lines.filter((line) => line !== "" && !/^[#;]/.test(line));
}

function entries(each: string, pick: (lines: string[]) => string[]): HostFile["read"] {
  return (text) => ({ each, entries: pick(linesIn(text)) });
}

/** A name that stands twice keeps both values, since which one holds depends on the program. */
function fieldsOf(pairs: [name: string, value: string][]): Settings {
  const fields = new Map<string, string>();
  for (const [name, value] of pairs) fields.set(name, fields.has(name) ? `${fields.get(name)}, ${value}` : value);
  return { fields: Object.fromEntries(fields) };
}

function pairs(pattern: RegExp, isKept: (name: string) => boolean = () => true): HostFile["read"] {
  return (text) =>
    fieldsOf(
      linesIn(text).flatMap((line): [string, string][] => {
        const [, name, value = ""] = pattern.exec(line) ?? [];
        return name !== undefined && isKept(name) ? [[name, value]] : [];
      }),
    );
}

function wordPairs(text: string): [string, string][] {
  return [...text.matchAll(/([^\s="']+)(?:=("[^"]*"|\S*)|(?<=--[\w-]+) (?!-)(\S+))?/g)].map(
    ([, name = "", joined, apart]) => [name, joined ?? apart ?? ""],
  );
}

/** Flags wherever they stand, and the other lines of a unit or of an environment file by their names. */
function readFlags(text: string): Settings {
  const lines = linesIn(text.replaceAll("\\\n", " "));
  return fieldsOf(
    lines.flatMap((line): [string, string][] => {
      const flags = line.search(/(?<![\w-])--\w/);
      if (flags >= 0) return wordPairs(line.slice(flags).replace(/["']$/, ""));
      if (line.startsWith("Environment=")) return wordPairs(line.replace(/^Environment=|"/g, " "));
      const [, name, value = ""] = ASSIGNMENT.exec(line) ?? [];
      return name === undefined || value === "" ? [] : [[name, value]];
    }),
  );
}

export function asLines(text: string): Settings {
  return { each: "line", entries: linesIn(text) };
}

async function readStructured(text: string): Promise<Settings> {
  const fields = await parseSettings(text);
  // TOML has dates, which are no JSON.
  return fields ? { fields: JSON.parse(JSON.stringify(fields)) as Json } : asLines(text);
}

/** iptables-save, iptables -L and nft, without counters, and each rule with its chain. */
function firewallRules(lines: string[]): string[] {
  let chain = "";
  return lines.flatMap((line) => {
    const [, opened, policy] = /^(?::|[Cc]hain )(\S+)(?: \(policy)? ?([A-Z]*)/.exec(line) ?? [];
    if (opened !== undefined) chain = line.startsWith(":") ? "" : `${opened} `;
    if (opened !== undefined) return policy ? `${opened} policy ${policy}` : [];
    if (/^(?:\*|COMMIT$|pkts |num |target |table |\})/.test(line)) return [];
    const rule =
      chain + line.replace(/^(?:\d+[KMGT]? ){2}|^\[\d+:\d+\] | ?counter packets \d+ bytes \d+| # handle \d+$/g, "");
    return GENERATED_RULE.test(rule) ? [] : rule;
  });
}

/** Not those that the kernel adds for each address, nor those to single pods. */
function chosenRoutes(lines: string[]): string[] {
  const isImplied = (line: string): boolean =>
    /^(?:local|broadcast|multicast|anycast|fe80:|ff00:|cache)| proto kernel /.test(line);
  return lines
    .filter((line) => !isImplied(line) && !POD_INTERFACE.test(line))
    .map((line) => line.replace(/ expires \S+/, ""));
}

function readInterfaces(text: string): Settings {
  let name = "";
  return fieldsOf(
    linesIn(text).flatMap((line): [string, string][] => {
      name = /^\d+: ([^\s:@]+)/.exec(line)?.[1] ?? name;
      // These hold the address of every Service.
      if (POD_INTERFACE.test(name) || /^(?:lo|kube-ipvs0)$/.test(name)) return [];
      const [, mtu, state] = /^\d+: .* mtu (\d+) .*\bstate (\w+)/.exec(line) ?? [];
      if (mtu && state)
        return [
          [`${name} mtu`, mtu],
          [`${name} state`, state],
        ];
      const address = /\binet6? (\S+) .*scope global(?!.*temporary)/.exec(line)?.[1];
      return address ? [[`${name} address`, address]] : [];
    }),
  );
}

/** Whether each of the host's own file systems can be written to. */
function readMounts(text: string): Settings {
  const mounts = linesIn(text).map((line) => /^\/dev\/(?!loop)\S+ (?:on )?(\S+) (?:type )?\S+ \(?(r[ow])\b/.exec(line));
  const own = mounts.filter((mount) => mount && !/\/(?:kubelet|containers|containerd|docker)\/./.test(mount[1]!));
  return { fields: Object.fromEntries(own.map((mount) => [mount![1], mount![2]])) };
}

function isSameAmount({ before = "", after = "" }: Difference): boolean {
  const [earlier, later] = [wordsOf(before).map(Number), wordsOf(after).map(Number)];
  const isNear = (amount: number, at: number): boolean =>
    amount === later[at] || (amount >= LEAST_DERIVED_AMOUNT && Math.abs(later[at]! / amount - 1) < SAME_AMOUNT);
  return earlier.length === later.length && earlier.every(isNear);
}

function isOnOneSide({ before, after }: Difference): boolean {
  return before === undefined || after === undefined;
}

const STRUCTURED: HostFile = { read: readStructured, weight: WEIGHTS.behaviour };

export const HOST_FILES: Partial<Record<ConfigName, HostFile>> = {
  "containerd.config": STRUCTURED,
  "crio.config": STRUCTURED,
  // `docker info` counts containers and images.
  "docker.config": {
    ...STRUCTURED,
    isNoise: ({ field, before, after }) =>
      /^(?:Server\.)?(?:Containers|Running|Paused|Stopped|Images|ID|Name|System Time)\b/.test(
        field === "line" ? (after ?? before)! : field,
      ),
  },
  "kubelet.config": STRUCTURED,
  "cni.config": { ...STRUCTURED, hasOwnAddresses: true },
  "kubelet.flags": { read: readFlags, weight: ({ field }) => (field === "--v" ? WEIGHTS.remark : WEIGHTS.behaviour) },
  "runtime.unit": { read: readFlags, weight: WEIGHTS.behaviour },
  "kernel.cmdline": {
    read: (text) => fieldsOf(wordPairs(text)),
    weight: WEIGHTS.behaviour,
    // They repeat the kernel's version, or say which of two copies of the system was booted.
    isNoise: ({ field }) => /^(?:BOOT_IMAGE|initrd|ostree)$/.test(field),
  },
  sysctl: {
    read: pairs(ASSIGNMENT, (name) => !COUNTING_SYSCTL.test(name) && !POD_INTERFACE.test(name)),
    weight: weightOfKernelSetting,
    // Each interface and module brings its own, and those are compared themselves.
    isNoise: (difference) =>
      isOnOneSide(difference) ? !difference.field.includes("bridge-nf-call") : isSameAmount(difference),
  },
  "sysctl.config": { read: pairs(ASSIGNMENT), weight: weightOfKernelSetting },
  modules: {
    read: (text) => fieldsOf([...text.matchAll(/^(\w+) +\d+ /gm)].map(([, name = ""]) => [name, "(loaded)"])),
    weight: weightOfKernelSetting,
    // Whatever is used gets loaded, even by the collector.
    isNoise: (difference) => weightOfKernelSetting(difference) < WEIGHTS.behaviour,
  },
  selinux: {
    read: (text) =>
      fieldsOf(
        [...text.matchAll(/^(?:(SELINUX\w*|Current mode)[=:] *(\S+)|(Enforcing|Permissive|Disabled))/gm)].map(
          ([, name = "mode", value, mode]) => [name, value ?? mode!],
        ),
      ),
    weight: WEIGHTS.behaviour,
  },
  "resolv.conf": { read: pairs(/^(\w+) (.*)/), weight: WEIGHTS.behaviour },
  iptables: { read: entries("rule", firewallRules), weight: WEIGHTS.gate, hasOwnAddresses: true },
  "ip.routes": { read: entries("route", chosenRoutes), weight: WEIGHTS.gate, hasOwnAddresses: true },
  "ip.rules": {
    read: entries("rule", (lines) => lines.filter((line) => !/^(?:512|1536):/.test(line))),
    weight: WEIGHTS.tuning,
    hasOwnAddresses: true,
  },
  "ip.addresses": { read: readInterfaces, weight: WEIGHTS.behaviour, hasOwnAddresses: true },
  "network.config": { read: asLines, weight: WEIGHTS.behaviour, hasOwnAddresses: true },
  hosts: { read: asLines, weight: WEIGHTS.tuning },
  fstab: { read: asLines, weight: WEIGHTS.tuning },
  mounts: { read: readMounts, weight: WEIGHTS.behaviour },
  swaps: {
    read: entries("swap", (lines) => lines.flatMap((line) => /^\/\S+/.exec(line) ?? [])),
    weight: WEIGHTS.behaviour,
  },
  meminfo: {
    read: pairs(/^(MemTotal|SwapTotal|HugePages_Total): (\d+)/),
    weight: WEIGHTS.tuning,
    isNoise: isSameAmount,
  },
  timezone: { read: (text) => ({ fields: { zone: text.trim() } }), weight: WEIGHTS.remark },
  "systemctl.units": {
    read: pairs(/^\W*(\w[^\s@]*\.service) \S+ (active|failed)\b/),
    // Many a service starts on demand, and ends when it is idle.
    weight: ({ field, after }) =>
      after === "failed"
        ? WEIGHTS.tuning
        : /^(?:firewalld|ufw|nftables)\./.test(field)
          ? WEIGHTS.gate
          : weightOfPackage({ field }),
  },
  packages: { read: (text) => fieldsOf(readPackages(text)), weight: weightOfPackage },
};

/** The same for one file in any two bundles: its path on the host, or the command that printed it. */
export function nameOfFile({ path, command, name }: Config): string {
  if (name === "packages")
    return /snap_list/.test(path) ? "snaps" : /rpm-ostree/.test(command ?? path) ? "rpm-ostree" : "packages";
  const onHost = path.includes("/sos_commands/")
    ? undefined
    : /\/(?:etc|var|proc|run|usr|lib|root)\/.*/.exec(path)?.[0];
  return command ?? onHost ?? path.slice(path.lastIndexOf("/") + 1).replace(/(?<=^[a-z-]+(?:_.*)?)_/g, " ");
}
