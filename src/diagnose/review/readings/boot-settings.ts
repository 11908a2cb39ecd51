// How a host is set now, against what its files would make of it at the next boot.
import type { ConfigName } from "../../../model/config-names.ts";
import type { Config } from "../../../model/documents.ts";
import { compareText, groupBy } from "../../../model/lists.ts";
import type { Quote } from "../../../rules/signal.ts";
import { findText, linesOf, requestOf, type Reading as Value } from "../../cluster/hosts/outputs.ts";
import { readMemory } from "../../cluster/hosts/memory.ts";
import { nameOfNode, type Reading } from "../reading.ts";

interface Setting {
  setting: string;
  now: string;
  /** Undefined where the host's files were collected, and none of them sets it. */
  afterBoot: string | undefined;
  quotes: (Quote | undefined)[];
}

type Named = (...names: ConfigName[]) => Config[];

/** What pods' traffic needs, and no part of kubeadm sets. Each has its spellings. */
const NEEDED_SYSCTLS = {
  "net.ipv4.ip_forward": String.raw`net.ipv4.(?:ip_forward|conf.all.forwarding)`,
  "net.bridge.bridge-nf-call-iptables": String.raw`net.bridge.bridge-nf-call-iptables`,
};
/** Limits that people raise by hand when pods run into them. */
const RAISED_SYSCTLS = [
  "fs.inotify.max_user_instances",
  "fs.inotify.max_user_watches",
  "vm.max_map_count",
  "kernel.pid_max",
];
const NODE_AGENT = /Loaded: loaded \(\S*\/(kubelet|k3s(?:-agent)?|rke2-(?:server|agent))\.service; (?:en|dis)abled[;)]/;
const SYSCTL_FILE = /sysctl\.(?:conf$|d\/)/;

function quoteOf(value: Value<unknown> | undefined): Quote | undefined {
  return value && { path: value.path, line: value.line, text: value.text };
}

/** The other installers load modules and set the kernel up each time that they start. */
function isKubeadms(named: Named): boolean {
  return named("kubelet.flags").some(({ text }) => text.includes("KUBELET_KUBEADM_ARGS"));
}

/** By name, whatever their folders, and sysctl.conf last. */
function inOrderOfUse(files: Config[]): Config[] {
  const keyOf = (file: Config): string =>
    requestOf(file)
      .split("/")
      .at(-1)!
      .replace(/^sysctl\.conf$/, "~");
  return files.toSorted((left, right) => compareText(keyOf(left), keyOf(right)));
}

function sysctls(named: Named): Setting[] {
  const all = named("sysctl", "sysctl.config");
  const isFile = (config: Config): boolean => config.name === "sysctl.config" || SYSCTL_FILE.test(requestOf(config));
  const [running, files] = [all.filter((config) => !isFile(config)), inOrderOfUse(all.filter(isFile))];
  const valueIn = (configs: Config[], key: string): Value<string> | undefined =>
    findText(configs, new RegExp(String.raw`^\s*-?${key}\s*=\s*(\d+)\s*$`));
  const spellings = { ...NEEDED_SYSCTLS, ...Object.fromEntries(RAISED_SYSCTLS.map((key) => [key, key])) };
  return Object.entries(spellings).flatMap(([setting, key]) => {
    const [now, kept] = [valueIn(running, key), valueIn(files, key)];
    const mustBeKept = setting in NEEDED_SYSCTLS && isKubeadms(named) && named("sysctl.config").length > 0;
    // A file that would raise it takes nothing away.
    if (!now || Number(now.value) === 0 || (kept ? Number(kept.value) > Number(now.value) : !mustBeKept)) return [];
    return { setting, now: now.value, afterBoot: kept?.value, quotes: [now, kept].map(quoteOf) };
  });
}

function bridgeModule(named: Named): Setting[] {
  const [loaded, files] = [findText(named("modules"), /^(br_netfilter) /), named("modules.files")];
  if (!loaded || files.length === 0 || !isKubeadms(named)) return [];
  const kept = findText(files, /^\s*(br_netfilter)\s*$/);
  return [
    {
      setting: "the module br_netfilter",
      now: "loaded",
      afterBoot: kept && "loaded",
      quotes: [loaded, kept].map(quoteOf),
    },
  ];
}

function swap(named: Named): Setting[] {
  const [fstab] = named("fstab");
  const [listed] = named("swaps");
  const total = readMemory(named("meminfo", "free"), undefined).swapTotal;
  const isOff = listed ? !/^\//m.test(listed.text) : total?.value === 0;
  const kubelet = named("kubelet.config", "kubelet.flags");
  const isTolerated = kubelet.some(({ text }) => /failSwapOn"?: *false|fail-swap-on[= ]"?false/.test(text));
  // k3s and RKE2 have no such files, and run with swap.
  if (!fstab || !isOff || kubelet.length === 0 || isTolerated) return [];
  const entry = findText([fstab], /^\s*([^#\s]\S*)\s+\S+\s+swap\s+(?!\S*noauto)/);
  const shown = listed ? linesOf(listed)[0] : quoteOf(total);
  return [{ setting: "swap", now: "off", afterBoot: entry ? "on" : "off", quotes: [quoteOf(entry), shown] }];
}

function nodeAgents(named: Named): Setting[] {
  const lines = named("systemctl.status").flatMap(linesOf);
  return lines.flatMap((line, at) => {
    const unit = NODE_AGENT.exec(line.text)?.[1];
    // Lines that name drop-ins may stand between the two.
    const state = unit && lines.slice(at + 1).find(({ text }) => /^\s*Active: /.test(text));
    if (!state || !state.text.includes("active (running)")) return [];
    const afterBoot = line.text.includes(".service; disabled") ? "stopped" : "running";
    return { setting: `the unit ${unit}`, now: "running", afterBoot, quotes: [line, state] };
  });
}

function selinux(named: Named): Setting[] {
  const now = findText(named("selinux"), /^(?:Current mode: +)?(permissive)\s*$/i);
  const kept = findText(named("selinux"), /^(?:Mode from config file: +|SELINUX=)(\w+)/);
  if (!now || !kept || kept.value === "disabled") return [];
  return [{ setting: "SELinux", now: "permissive", afterBoot: kept.value, quotes: [now, kept].map(quoteOf) }];
}

export const bootSettings: Reading<"boot-setting"> = {
  read: ({ cluster }) =>
    [...groupBy(cluster.facts.configs, ({ node }) => cluster.nodeNamed(node))].flatMap(([node, configs]) => {
      const named: Named = (...names) => configs.filter(({ name }) => names.includes(name));
      const settings = [swap, nodeAgents, sysctls, bridgeModule, selinux].flatMap((read) => read(named));
      return settings.map(({ quotes, ...fields }) => ({
        entity: nameOfNode(node),
        fields: { ...fields, isKept: fields.now === fields.afterBoot },
        quotes: quotes.filter((quote) => quote !== undefined),
      }));
    }),
};
