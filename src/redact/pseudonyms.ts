import { isIP, isIPv6, SocketAddress } from "node:net";
import type { ApiObject } from "../model/documents.ts";
import type { Manifest } from "../model/manifest.ts";
import { clusterNamesIn } from "./cluster-names.ts";
import { GENERIC_LABELS, privateDomainIn, registeredLength } from "./domain-names.ts";

export interface Pseudonyms {
  /** The text with stand-ins for host names, domains and addresses. One original always gets the same stand-in. */
  apply(text: string): string;
  /** Each original that was replaced so far, with its stand-in. */
  mapping(): Record<string, string>;
}

/** Text in logs is often escaped, so that a name follows `\n`, `\u0022` or `%2F` with no gap. */
const AFTER_ESCAPE = String.raw`(?<=\\[nrt]|\\u00[0-9a-f]{2}|\\x[0-9a-f]{2}|%[0-9a-f]{2})`;
const OCTET = String.raw`(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)`;
const IPV4 = new RegExp(String.raw`(?:(?<!\d\.?|\bv)|${AFTER_ESCAPE})${OCTET}(?:\.${OCTET}){3}(?!\d)`, "gi");
const DASHED_IPV4 = new RegExp(
  String.raw`(?:(?<=(?:ip|ec2)-)|(?<![\w-])(?=(?:10|172|192)-))${OCTET}(?:-${OCTET}){3}(?!\d)`,
  "g",
);
const IPV6 = /(?<![0-9a-z])(?<![0-9a-f:]::?(?<=\b[0-9a-f]{0,4}::?))[0-9a-f]{1,4}(?::[0-9a-f]{0,4}){2,7}(?![0-9a-z])/gi;
const MAC =
  /(?<![0-9a-f]|\b[0-9a-f]{2}[:-])[0-9a-f]{2}([:-])[0-9a-f]{2}(?:\1[0-9a-f]{2}){4}(?![0-9a-f]|\1[0-9a-f]{2}\b)/gi;
const EMAIL = /(?<![\w.+-])[\w.+-]+@([a-z0-9-]+(?:\.[a-z0-9-]+)*\.[a-z]{2,})(?![\w-])/gi;
const UNIT_OR_FILE = /\.(?:service|socket|slice|scope|target|timer|mount|device|journal|log|conf|yaml|json|go)$/;
const DOTTED_WORD = new RegExp(
  String.raw`(?:(?<![a-z0-9\\%-])|${AFTER_ESCAPE})[a-z0-9-]{1,253}(?:\.[a-z0-9-]+)+`,
  "gi",
);
/** Loopback, unspecified, masks, multicast, the clouds' metadata service, and the stand-ins themselves. */
const UNREVEALING_IPV4 = /^(?:0|127|22[4-9]|2[3-5]\d)\.|^169\.254\.169\./;
/** As the first label of a longer name, these are too common to replace wherever they stand. */
const COMMON_WORD = /^(?:master|worker|node|server|agent|host|k8s|k3s|kube|kubernetes|control-plane|etcd|api|infra)$/;
const GENERATED_PART = /^(?=.{5})(?![a-z]+\d{1,2}$).*(?:\d[a-z]|[a-z]\d)/;
/** Where we shortened a text, the word at the cut may be part of a name that can no longer be recognised. */
const CUT_WORD = /(?:(?<![\w.:@-])[\w.:@-]+)?…[\w.:@-]*/g;

/** Numbers things in the order in which they are first seen. A hash of an address could be reversed by trying all. */
function createNumbering(): (original: string) => number {
  const numbers = new Map<string, number>();
  return (original) => numbers.get(original) ?? numbers.set(original, numbers.size + 1).size;
}

function anyOf(names: Iterable<string>): string {
  const longestFirst = [...names].sort((a, b) => b.length - a.length);
  return longestFirst.map((name) => name.replace(/[^\w-]/g, "\\$&")).join("|") || "(?!)";
}

/** Stand-ins for every name of every node. A long name keeps a domain, since short against long can be the fault. */
function nameHosts(nodes: Manifest["nodes"], replaceDomain: (domain: string) => string): Map<string, string> {
  const namesByNode = nodes
    .map(({ name, aliases }) => [name, ...aliases.toSorted()].map((each) => each.toLowerCase()))
    .map((names) => names.filter((name) => name && !isIP(name) && !name.startsWith("localhost")))
    .sort((a, b) => (String(a) < String(b) ? -1 : 1));
  const originals = namesByNode.flat();
  const stem = ["host", "machine", "box"].find((word) => !originals.some((name) => name.startsWith(word))) ?? "anon";
  const standIns = new Map<string, string>();
  for (const [index, names] of namesByNode.entries()) {
    const role = /master|control-?plane|worker|infra|bootstrap/.exec(names[0] ?? "")?.[0];
    const variant = createNumbering();
    for (const name of names) {
      const [short = "", ...domain] = name.split(".");
      const suffix = `${variant(short) > 1 ? `v${variant(short)}` : ""}${role && !originals.includes(role) ? `-${role}` : ""}`;
      const host = `${stem}${index + 1}${suffix}`;
      if (!standIns.has(short) && !COMMON_WORD.test(short)) standIns.set(short, host);
      if (domain.length > 1) standIns.set(domain.join("."), replaceDomain(domain.join(".")));
      standIns.set(name, domain.length > 0 ? `${host}.${replaceDomain(domain.join("."))}` : host);
    }
  }
  return standIns;
}

/** Logs hold names whose start or end was cut off. What is left of one can be known by its random parts. */
function generatedPartsOf(names: string[]): string[] {
  const parts = new Set(names.flatMap((name) => name.split(/[.-]/)));
  return [...parts].filter((part) => GENERATED_PART.test(part) && !names.includes(part)).sort();
}

export function createPseudonyms(nodes: Manifest["nodes"], objects: ApiObject[] = []): Pseudonyms {
  const replaced = new Map<string, string>();
  const readableLabels = new Set(GENERIC_LABELS);
  const [domainNumber, labelNumber, subnetNumber] = [createNumbering(), createNumbering(), createNumbering()];
  const [ipv6Number, macNumber, userNumber] = [createNumbering(), createNumbering(), createNumbering()];

  function record(original: string, standIn: string): string {
    if (standIn !== original) replaced.set(original, standIn);
    return standIn;
  }

  function replaceDomain(domain: string): string {
    const labels = domain.toLowerCase().split(".");
    const registered = labels.splice(-registeredLength(labels)).join(".");
    const prefix = labels.map((label) => (readableLabels.has(label) ? label : `name${labelNumber(label)}`));
    return [...prefix, `domain${domainNumber(registered)}`, "invalid"].join(".");
  }

  /** Addresses of one /24 stay together and keep their last number, so that subnets and gateways still read. */
  function replaceIpv4(address: string): string {
    if (UNREVEALING_IPV4.test(address)) return address;
    const lastDot = address.lastIndexOf(".");
    const subnet = subnetNumber(address.slice(0, lastDot));
    return record(address, `${240 + (subnet >> 16)}.${(subnet >> 8) & 255}.${subnet & 255}${address.slice(lastDot)}`);
  }

  function replaceIpv6(match: string): string {
    const address = match.replace(/(?<!:):$/, "");
    if (!isIPv6(address) || !/^(?!ff0|2001:db8:ffff:)[0-9a-f]{4}:/i.test(address)) return match;
    const number = ipv6Number(new SocketAddress({ address, family: "ipv6" }).address);
    const standIn = `2001:db8:ffff:${(number >> 16).toString(16)}::${(number & 0xffff).toString(16)}`;
    return record(address, standIn) + match.slice(address.length);
  }

  function replaceMac(address: string, separator: string): string {
    const digits = address.toLowerCase().replaceAll(separator, "");
    if (/^(?:0+|f+|020000.*)$/.test(digits)) return address;
    const standIn = `020000${macNumber(digits).toString(16).padStart(6, "0")}`;
    return record(address, standIn.replace(/..(?!$)/g, `$&${separator}`));
  }

  function replaceEmail(address: string, domain: string): string {
    if (UNIT_OR_FILE.test(domain) || domain.endsWith(".invalid")) return address;
    return record(address, `user${userNumber(address.toLowerCase())}@${replaceDomain(domain)}`);
  }

  function replaceDottedWord(word: string, offset: number, text: string): string {
    if (/\bdomain\d+\.invalid/.test(word)) return word;
    const domain = privateDomainIn(word, /:\/\/$|lookup $/.test(text.slice(Math.max(0, offset - 7), offset)));
    return domain ? record(domain, replaceDomain(domain)) + word.slice(domain.length) : word;
  }

  const hosts = nameHosts(nodes, replaceDomain);
  const nodeNames = nodes.flatMap(({ name, aliases }) => [name, ...aliases]);
  for (const [index, name] of clusterNamesIn(nodeNames, objects).entries()) {
    if (!hosts.has(name)) hosts.set(name, `anoncluster${index + 1}`);
  }
  for (const [index, part] of generatedPartsOf([...hosts.keys()]).entries()) hosts.set(part, `anonpart${index + 1}`);
  for (const standIn of hosts.values()) readableLabels.add(standIn.replace(/\..*/, ""));
  const hostPattern = new RegExp(
    String.raw`(?:(?<![a-z0-9])|${AFTER_ESCAPE})(?:${anyOf(hosts.keys())})(?![a-z0-9]|\.io\b)`,
    "gi",
  );
  const replaceHost = (name: string): string => record(name, hosts.get(name.toLowerCase()) ?? name);

  return {
    apply(original) {
      const text = original.includes("…") ? original.replace(CUT_WORD, "…") : original;
      return (text.includes("@") ? text.replace(EMAIL, replaceEmail) : text)
        .replace(hostPattern, replaceHost)
        .replace(MAC, replaceMac)
        .replace(IPV6, replaceIpv6)
        .replace(IPV4, replaceIpv4)
        .replace(DASHED_IPV4, (address) => replaceIpv4(address.replaceAll("-", ".")).replaceAll(".", "-"))
        .replace(DOTTED_WORD, replaceDottedWord);
    },
    mapping: () => Object.fromEntries([...replaced].sort(([a], [b]) => (a < b ? -1 : 1))),
  };
}

/** Fields that hold one of our own fixed words, which a node's name (`etcd`, `storage`) must not rewrite. */
const FIXED_WORD_FIELDS = new Set(["area", "state", "status", "confidence", "type"]);

/** A copy of plain data with stand-ins in all of its strings. */
export function pseudonymise<Data>(data: Data, pseudonyms: Pseudonyms): Data {
  return JSON.parse(JSON.stringify(data), (key, value: unknown) =>
    typeof value !== "string" || (FIXED_WORD_FIELDS.has(key) && /^[a-z-]+$/.test(value))
      ? value
      : pseudonyms.apply(value),
  );
}
