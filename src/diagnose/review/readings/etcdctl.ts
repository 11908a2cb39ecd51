// What etcdctl prints, as JSON, as a table, or in its plain form with commas.
import { listAt, textAt, type Fields } from "../../../kube/fields.ts";
import { parseQuantity, quantityAt } from "../../../kube/quantities.ts";
import type { Config, Json } from "../../../model/documents.ts";
import type { Quote } from "../../../rules/signal.ts";
import { linesOf } from "../../cluster/hosts/outputs.ts";

export interface EndpointStatus {
  endpoint: string;
  size: number;
  inUse?: number;
  quota?: number;
  quote: Quote;
}

export interface Member {
  isLearner: boolean;
  isStarted: boolean;
  quote: Quote;
}

/** The alarms by their numbers in etcd's protocol. */
const ALARMS = ["none", "NOSPACE", "CORRUPT"];
const BYTES = /^[\d.]+ ?[kKMGT]?i?B$/;

function jsonOf({ text }: Config): Json | undefined {
  try {
    return JSON.parse(text) as Json;
  } catch {
    return undefined;
  }
}

/** etcdctl writes its JSON on one line, of which a reader needs only this field. */
function quoteKey(config: Config, key: string, value: Json | undefined): Quote {
  const written = JSON.stringify(value);
  const line = linesOf(config).find(({ text }) => text.includes(`"${key}"`) && text.includes(written));
  return {
    path: config.path,
    line: line?.line,
    text: line?.text.includes(`"${key}":${written}`) ? `"${key}":${written}` : `"${key}": ${written}`,
  };
}

function cellsOf({ text }: Quote): string[] {
  return (text.trimStart().startsWith("|") ? text.split("|").slice(1, -1) : text.split(", ")).map((cell) =>
    cell.trim(),
  );
}

function bytesIn(cell: string | undefined): number | undefined {
  return cell !== undefined && BYTES.test(cell) ? parseQuantity(cell.replace(" ", "")) : undefined;
}

function statusInJson(config: Config, { Endpoint, Status }: Fields): EndpointStatus[] {
  const [size, inUse, quota] = ["dbSize", "dbSizeInUse", "dbSizeQuota"].map((key) => quantityAt(Status, key));
  return size === undefined
    ? []
    : [{ endpoint: textAt(Endpoint) ?? "", size, inUse, quota, quote: quoteKey(config, "dbSize", size) }];
}

export function statusesIn(config: Config): EndpointStatus[] {
  const list = jsonOf(config);
  if (list !== undefined) return listAt(list).flatMap((entry) => statusInJson(config, entry));
  return linesOf(config).flatMap((quote) => {
    const cells = cellsOf(quote);
    // Every release has the size first. From 3.6 on, what is in use and the quota follow.
    const [size, inUse, quota] = cells.flatMap((cell) => bytesIn(cell) ?? []);
    return size === undefined ? [] : { endpoint: cells[0]!, size, inUse, quota: quota || undefined, quote };
  });
}

export function membersIn(config: Config): Member[] {
  const list = jsonOf(config);
  if (list !== undefined) {
    return listAt(list, "members").map(({ name, isLearner, peerURLs }) => ({
      isLearner: isLearner === true,
      isStarted: textAt(name) !== undefined,
      quote: textAt(name) ? quoteKey(config, "name", name) : quoteKey(config, "peerURLs", peerURLs ?? []),
    }));
  }
  return linesOf(config).flatMap((quote) => {
    const [, status = "", ...rest] = cellsOf(quote);
    return /^(?:un)?started$/.test(status)
      ? { isLearner: rest.at(-1) === "true", isStarted: status === "started", quote }
      : [];
  });
}

/** A member may also advertise a Unix socket, which nobody outside its pod can reach. */
export function unhealthyIn(config: Config): Quote[] {
  const list = jsonOf(config);
  if (list === undefined) {
    const failing = linesOf(config).filter(
      (quote) => / is unhealthy/.test(quote.text) || cellsOf(quote)[1] === "false",
    );
    return failing.filter(({ text }) => !/unixs?:\/\//.test(text));
  }
  const failing = listAt(list).filter(
    ({ health, endpoint }) => health === false && !textAt(endpoint)?.startsWith("unix"),
  );
  return failing.map(({ endpoint }) => quoteKey(config, "endpoint", endpoint ?? ""));
}

/** An `alarm list` that was understood and names none gives the alarm `none`. */
export function alarmsIn(config: Config): { alarm: string; quote: Quote }[] {
  const lines = linesOf(config);
  const list = config.name === "etcd.alarms" ? jsonOf(config) : undefined;
  const alarms = [
    ...listAt(list, "alarms").map(({ alarm = 0 }) => ({
      alarm: ALARMS[Number(alarm)] ?? String(alarm),
      quote: quoteKey(config, "alarm", alarm),
    })),
    ...lines.flatMap((quote) =>
      [...quote.text.matchAll(/alarm:([A-Z]+)/g)].map(([text, alarm]) => ({
        alarm: alarm!,
        quote: { ...quote, text },
      })),
    ),
  ];
  const isClear = list !== undefined || (config.name === "etcd.alarms" && config.text.trim() === "");
  return alarms.length === 0 && isClear ? [{ alarm: "none", quote: lines[0]! }] : alarms;
}
