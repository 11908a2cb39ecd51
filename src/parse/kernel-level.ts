// Most forms of the kernel's log drop each message's priority, so its wording has to tell.
import type { Level } from "../model/records.ts";

function anyOf(...messages: RegExp[]): RegExp {
  return new RegExp(messages.map(({ source }) => source).join("|"));
}

const ERRORS = anyOf(
  /[Oo]ut of memory(?::| and )|Killed process \d/,
  /I\/O error|critical (?:medium|target|nexus) error|rejecting I\/O to |Medium Error|Unrecovered read error/,
  /attempting (?:task abort|(?:device|target|host) reset)|task abort: FAILED|timing out command, waited |Device offlined/,
  /EXT[234]-fs error|Remounting filesystem read-only|Aborting journal on |BTRFS:? (?:error|critical)/,
  /XFS \(\S+\): .*(?:[Cc]orruption|Shutting down filesystem|has been shut down)/,
  /blocked for more than \d+ seconds|soft lockup|hard LOCKUP|rcu.*detected (?:expedited )?stalls?/,
  /^(?:watchdog: )?BUG: |^kernel BUG at |^Oops[: ]|general protection fault|segfault at |^traps: /,
  /\[Hardware Error\]|Machine check events logged|NETDEV WATCHDOG: |Detected (?:Hardware|Tx) Unit Hang|NVRM: Xid/,
  /table full, dropping packet|neighbou?r table overflow|VFS: file-max limit \d+ reached/,
  /^nfs: server \S+ not responding|^nvme \S+ (?:controller is down|Removing after probe failure)/,
  /unregister_netdevice: waiting for /,
);

const WARNINGS = anyOf(
  /invoked oom-killer|^oom-kill:|page allocation failure|fork rejected by pids controller/,
  /^WARNING: CPU: |^nvme \S+ I\/O .*timeout|EXT[234]-fs warning|^ata[\d.]+: (?:exception|failed command)/,
  /Link is [Dd]own|[Pp]ossible SYN flooding|TCP: (?:out of memory|too many orphaned)/,
  /temperature above threshold|Marking clocksource .* as unstable|apparmor="DENIED"|avc: +denied/,
);

/** The level of a kernel message that reports a known kind of trouble. */
export function kernelLevel(text: string): Level {
  if (WARNINGS.test(text)) return "warning";
  return ERRORS.test(text) ? "error" : "none";
}
