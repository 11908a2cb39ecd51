// Certificates on hosts: PEM files, and what openssl, kubeadm, k3s and RKE2 print of them.
import { certificatesIn } from "../../../kube/certificates.ts";
import type { Config } from "../../../model/documents.ts";
import { SECOND } from "../../../model/durations.ts";
import { secondsOf } from "../../../parse/documents/kubectl/cells.ts";
import { parseDate } from "../../../rules/field-test.ts";
import type { Quote } from "../../../rules/signal.ts";
import { linesOf, requestOf } from "../../cluster/hosts/outputs.ts";

export interface CertificateFile {
  name: string;
  notBefore?: number;
  notAfter: number;
  /** By kubeadm's own reckoning, for a paste that does not say when it was made. */
  statedLeft?: number;
  quote: Quote;
}

const OF_KUBEADM = /^\s*(?<name>\S+)\s+(?<date>\w{3} +\d+, \d{4} \d\d:\d\d(?::\d\d)?(?: UTC)?)\s+(?<residual>\S*)/;
const OF_K3S =
  /(?<name>[\w.-]{1,200}\.crt)\b.{0,300}?(?:expire[ds]? (?:within \d+ days )?at (?<date>\d{4}-\S+Z)|\s(?<cell>\w{3} \d\d, \d{4} \d\d:\d\d UTC))/;
const OF_OPENSSL =
  /\bnot ?(?<bound>After|Before) ?[=:] ?(?<date>\w{3} +\d+ [\d:]+ \d{4}(?: GMT)?|\d{4}-\d\d-\d\d[ T][\d:]+Z?)/i;
const FILE_NAME = /[\w.-]{1,200}\.(?:crt|pem|cert|conf)\b/;

function leftOf(residual: string): number | undefined {
  // All that it says of one that has ended.
  if (residual === "<invalid>") return -SECOND;
  const seconds = secondsOf(residual);
  return seconds === undefined ? undefined : seconds * SECOND;
}

function inTables(config: Config): CertificateFile[] {
  return linesOf(config).flatMap((quote) => {
    const { name, date, cell, residual = "" } = (OF_K3S.exec(quote.text) ?? OF_KUBEADM.exec(quote.text))?.groups ?? {};
    const notAfter = parseDate(date ?? cell);
    return name && notAfter ? { name, notAfter, statedLeft: leftOf(residual), quote } : [];
  });
}

/** A loop over several files prints each one's name before its dates. */
function inOpensslText(config: Config, fileName: string): CertificateFile[] {
  const found: CertificateFile[] = [];
  let [name, notBefore]: [string, number?] = [fileName];
  for (const quote of linesOf(config)) {
    if (!/URI:|DNS:/.test(quote.text)) name = FILE_NAME.exec(quote.text)?.[0] ?? name;
    const { bound, date } = OF_OPENSSL.exec(quote.text)?.groups ?? {};
    const time = parseDate(date);
    if (time === undefined) continue;
    if (bound!.toLowerCase() === "before") notBefore = time;
    else found.push({ name, notBefore, notAfter: time, quote });
  }
  return found;
}

export function certificateFilesIn(config: Config): CertificateFile[] {
  const name = requestOf(config).match(new RegExp(FILE_NAME, "g"))?.at(-1) ?? "without a name";
  // What follows the first is its chain.
  const [first] = certificatesIn(config.text);
  if (first) {
    const quote = { path: config.path, line: config.line ?? 1, text: `notAfter: ${first.notAfter}` };
    return [{ name, notBefore: Date.parse(first.notBefore), notAfter: Date.parse(first.notAfter), quote }];
  }
  const printed = inOpensslText(config, name);
  return printed.length > 0 ? printed : inTables(config);
}
