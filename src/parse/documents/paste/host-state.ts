import type { ConfigName } from "../../../model/config-names.ts";
import { endOfRun, headOf, type Line } from "./line.ts";
import { isLogLine } from "./machine-lines.ts";

/** First lines that give a command's output away when the command itself was not pasted. */
const FIRST_LINES: [RegExp, ConfigName][] = [
  [
    /^[●○×*] [\w.@:\\-]+\.(?:service|mount|socket)(?: - |$)|^Loaded: (?:loaded|not-found|masked)|^Active: (?:active|inactive|failed|activating) /,
    "systemctl.status",
  ],
  [/^Filesystem\s.*\bIUse%/, "df.inodes"],
  [/^Filesystem\s.*\bUse%/, "df"],
  [/^total\s+used\s+free\s/, "free"],
  [/^Filename\s+Type\s+Size\s+Used|^NAME\s+TYPE\s+SIZE\s+USED\s+PRIO/, "swaps"],
  [/^MemTotal:\s+\d+ kB/, "meminfo"],
  [/^Module\s+Size\s+Used by/, "modules"],
  [/^(?:net|vm|fs|kernel)\.[\w.-]+ = \S/, "sysctl"],
  [/^nameserver [\da-f.:]+$/, "resolv.conf"],
  [/^CONTAINER(?: ID)?\s+IMAGE\s/, "containers"],
  [/^CERTIFICATE\s+EXPIRES\s|^not(?:Before|After)=|^Not (?:Before|After) ?: /, "certificates"],
  [/^\|\s+ENDPOINT\s+\|\s+ID\s+\|/, "etcd.status"],
  [/^\|\s+ID\s+\|\s+STATUS\s+\|\s+NAME|^[0-9a-f]{14,16}, (?:un)?started, /, "etcd.members"],
  [/^\|\s+ENDPOINT\s+\|\s+HEALTH|^\S+:\d+ is (?:un)?healthy: /, "etcd.health"],
  [/^memberID:\d+ alarm:/, "etcd.alarms"],
  [/^Local time: \w{3} \d{4}-/, "timedatectl"],
  [/^\d\d:\d\d:\d\d up .* load average: /, "uptime"],
  [/^top - \d\d:\d\d:\d\d up |^%?Cpu\(s\): |^procs -+memory-+ /, "processes"],
  [/^\d+: \S+: <[A-Z_,-]+> mtu \d/, "ip.addresses"],
  [/^\[plugins[.\]]/, "containerd.config"],
  [/^(?:USER\s+PID\s+%CPU|UID\s+PID\s+PPID|PID\s+USER\s+PR\s)/, "processes"],
  [/^UNIT\s+LOAD\s+ACTIVE\s+SUB\s/, "systemctl.units"],
  [/^(?:NAMESPACE\s+)?(?:POD\s+)?NAME\s+CPU\(cores\)\s/, "other"],
  [/^(?:Proto Recv-Q|(?:Netid\s+)?State\s+Recv-Q)/, "listening-sockets"],
  [/^Chain \S+ \((?:policy|\d+ references)/, "iptables"],
];

export function hostStateOf(text: string): ConfigName | undefined {
  const head = headOf(text);
  return FIRST_LINES.find(([pattern]) => pattern.test(head))?.[1];
}

/** Where the output that `hostStateOf` recognised at `at` ends. */
export function endOfHostState(lines: Line[], at: number): number {
  return endOfRun(lines, at + 1, (text) => text.trim() !== "" && !isLogLine(text));
}

/** Corrects what a command suggested by what it printed. */
export function nameByContent(name: ConfigName, lines: Line[]): ConfigName {
  // A file under /proc/sys holds a bare value, which means nothing without the command.
  if (name === "sysctl" && lines.every(({ text }) => /^[\d\s]*$/.test(text))) return "other";
  return name === "other" && lines.some(({ text }) => /\bnot ?After ?[=:]/i.test(text)) ? "certificates" : name;
}
