// A file's place suggests what it is, and the start of its text has the last word.
import type { Role } from "../model/entry.ts";
import type { Identity } from "../model/identity.ts";
import { combinedFormOf } from "../parse/combined/forms.ts";
import { isFramedLog } from "../parse/documents/dump-stream.ts";
import { isPlainLog } from "../parse/documents/read.ts";
import { fetchErrorOf, LONGEST_FETCH_ERROR } from "../parse/fetch-errors.ts";
import { identify, TELLING_LINES } from "../parse/identify.ts";
import { isContainer } from "../parse/read-lines.ts";
import { seriesReaderOf } from "../parse/series/forms.ts";
import type { SeriesReader } from "../parse/series/recording.ts";
import { saReaderOf } from "../parse/series/sysstat/binary.ts";
import { cleanText, plainTypography } from "../parse/text.ts";

export type Choice =
  | { is: "log"; identity: Identity }
  | { is: "combined"; form: string; identity: Identity }
  | { is: "series"; read: SeriesReader; identity: Identity }
  | { is: "document" }
  | { is: "skipped"; reason: string };

export type ReadRole = Exclude<Role, { is: "skipped" }>;

/** OpenShift keeps the kubelet's settings in `kubelet.conf`, and kubeadm its credentials. */
function isKubeconfig(head: Buffer): boolean {
  return /^(?:clusters|users|current-context):/m.test(head.toString());
}

/** Most files of a bundle are a container's log, and one of those is rarely anything else. */
function isSurelyOneLog(role: ReadRole, head: Buffer): boolean {
  const hasMark = head.includes("[pod/") || head.includes("==== START logs for ");
  return role.is === "log" && role.identity.container !== undefined && !hasMark;
}

export function chooseReader(role: ReadRole, head: Buffer): Choice {
  if (role.is === "config" && role.name === "kubelet.config" && isKubeconfig(head))
    return { is: "skipped", reason: "holds credentials" };
  if (role.is === "series") {
    const read = saReaderOf(head) ?? seriesReaderOf(cleanText(head.toString()));
    return read
      ? { is: "series", read, identity: {} }
      : { is: "skipped", reason: "it holds no metrics of a known form" };
  }
  if (!("identity" in role)) return { is: "document" };
  const { identity } = role;

  // Without a pod in its name, the file may as well be a ticket that quotes the error.
  const mayBeError = head.length <= LONGEST_FETCH_ERROR && (role.is === "log" || isContainer(identity));
  const error = mayBeError ? fetchErrorOf(cleanText(head.toString()), identity) : undefined;
  if (error?.isSymptom) return { is: "log", identity: { component: "kubectl" } };
  if (error) return { is: "skipped", reason: `holds no log, only the collector's error: ${error.reason}` };
  if (isSurelyOneLog(role, head)) return { is: "log", identity };

  const text = cleanText(head.toString());
  if (isFramedLog(text)) return { is: "document" };
  const read = role.is === "unknown" ? seriesReaderOf(text) : undefined;
  if (read) return { is: "series", read, identity };
  const form = combinedFormOf(text);
  if (form) return { is: "combined", form, identity };
  if (role.is === "log") return { is: "log", identity };
  const plain = plainTypography(text);
  if (!isPlainLog(plain, identity)) return { is: "document" };
  return { is: "log", identity: identify(identity, plain.split("\n", TELLING_LINES)) };
}
