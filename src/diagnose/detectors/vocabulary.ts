import type { Area } from "../../model/result.ts";

/** Words with which programs of any kind report trouble. Valid in JavaScript and in RE2. */
export const TROUBLE = String.raw`\b(errors?|fail(s|ed|ure|ing)?|fatal|panic|exception|cannot|can't|couldn't|could not|unable|invalid|denied|refus(ed|ing)|reject(ed|ing)|unknown|unrecognized|unsupported|not found|no such|missing|timed? ?out|exceed(s|ed)|expired|corrupt(ed)?|overflow|full|dropping|abort(ed|ing)?|out of|too many|too long|mismatch|blocked|killed|slow|longer than|expected less|unhealthy|lost)\b`;

const TROUBLE_EXPRESSION = new RegExp(TROUBLE, "i");

export function soundsLikeTrouble(text: string): boolean {
  return TROUBLE_EXPRESSION.test(text);
}

/** The line reports that something else did not answer, so its writer is a victim. */
export function blamesAnother(text: string): boolean {
  return /connection (refused|reset|timed out)|ECONNREFUSED|ETIMEDOUT|ENOTFOUND|EAI_AGAIN|i\/o timeout|no route to host|deadline exceeded|context canceled|timed out|Client\.Timeout|handshake timeout|no such host|server misbehaving|no endpoints available|unable to handle the request|service unavailable|(failed|unable|could not|cannot) (to )?connect|leader ?election lost|lost (master|leader)|stopped leading|caches? to sync|to sync caches|etcdserver: (request|leader|no leader)|Handler timeout|post-timeout|: Unauthorized|broken pipe|transport is closing|attempts to update lease|: EOF/i.test(
    text,
  );
}

/** Errors of the operating system and of Kubernetes that mean the same whoever passes them on. */
const AREA_HINTS: [RegExp, Area][] = [
  [/is not yet valid: current time \S+ is before|token is not valid yet|used before issued/i, "clock"],
  [
    /^(?!.*TLS handshake error from).*(x509|certificate (has expired|signed by|verify failed)|bad certificate)/i,
    "certificates",
  ],
  [/inotify/, "kernel"],
  [/no space left|read-only file system|input\/output error|I\/O error/i, "disk"],
  [/cannot allocate memory/i, "memory"],
  [/is forbidden: User/i, "rbac"],
  [/(calling|admission|to call) webhook/i, "admission"],
  [/\/proc\/sys\/|modprobe|too many open files/i, "kernel"],
  [/AccessDenied|UnauthorizedOperation|NoCredentialProviders/, "cloud"],
  [/\b(pull|unpack)(ing)? image/i, "registry"],
  [/fdatasync|etcdserver: mvcc/, "etcd"],
  [/no such host|server misbehaving/i, "dns"],
];

const KERNEL_HINTS: [RegExp, Area][] = [
  [/\b(sd [\d:]+|scsi|ata\d|nvme|blk_|EXT4|XFS|BTRFS|jbd2)/i, "disk"],
  [/Memory cgroup|CONSTRAINT_MEMCG/, "workload"],
  [/\boom|out of memory|page allocation/i, "memory"],
  [/lockup|rcu.*stall/i, "cpu"],
  [/conntrack|neighbou?r/i, "kernel"],
  [/link is down|NETDEV|\bbond|carrier/i, "network"],
];

export function areaOfError(text: string, speaker: string | undefined): Area | undefined {
  return [...(speaker === "kernel" ? KERNEL_HINTS : []), ...AREA_HINTS].find(([words]) => words.test(text))?.[1];
}

/** The line says what is wrong with its writer's own settings, files or data. */
export function namesAReason(text: string): boolean {
  return (
    areaOfError(text, undefined) !== undefined ||
    /invalid|unknown|unrecognized|unsupported|not supported|missing|no such file|denied|corrupt|mismatch|pars(e|ing)|must |required|already in use/i.test(
      text,
    )
  );
}

/** The message without its header, cut to fit a title. */
export function gist(text: string): string {
  const structured = /\bmsg"?[=:]"((?:[^"\\]|\\.)+)"/.exec(text)?.[1];
  const error = /\berr(?:or)?"?[=:]"((?:[^"\\]|\\.)+)"/.exec(text)?.[1];
  const plain = text
    .replace(/^\S+\t[A-Z]+\t(\S+\t)*/, "")
    .replace(/^.{0,80}?(\.go:\d+\]:?| [A-Z] \||\bFATAL\b[\]:]?)\s*/, "");
  const message = ([structured, error].filter(Boolean).join(": ") || plain)
    .replaceAll('\\"', '"')
    .replace(/\s+/g, " ")
    .trim();
  return message.length > 110 ? `${message.slice(0, 109).replace(/\s\S{0,20}$/, "")}…` : message;
}
