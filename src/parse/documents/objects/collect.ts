import type { DocumentContent } from "../../../model/documents.ts";
import type { Limits } from "../../../model/limits.ts";
import { maskObject } from "../../../redact/secrets.ts";
import { kindInPath } from "../../../kube/kind-names.ts";
import { usedKind } from "../../../kube/kinds.ts";
import { groupOfApiVersion, kindInGroup } from "../../../kube/groups.ts";
import { type Fields, isFields, textAt, valueAt } from "../../../kube/fields.ts";
import { writesIn } from "../../../kube/managers.ts";
import { isOperatorsOwn } from "../used-documents.ts";
import { toApiEvent } from "./api-event.ts";
import type { Item, ItemSink } from "./item.ts";
import { fromOldSchema } from "./old-schema.ts";
import { outlineOf } from "./outline.ts";
import { quotedLogCollector } from "./quoted-logs.ts";
import { outlineOfSecret } from "./secret-outline.ts";

/** One file being read, and what it has given so far. */
export interface Reading {
  path: string;
  limits: Limits;
  content: DocumentContent;
  /** For items that lack their own. */
  kind?: string;
  namespace?: string;
  /** For a pasted part of an object, cut off from its metadata. */
  name?: string;
  /** Whoever pastes an object thinks that it matters, whatever its kind. */
  keepsEveryKind?: boolean;
}

const MAX_PROBLEMS = 5;

function kindOfSelfLink(selfLink: string | undefined): string | undefined {
  const resource = /^\/(?:api|apis\/[^/]+)\/v[^/]+\/(?:namespaces\/[^/]+\/(?=.))?([^/]+)/.exec(selfLink ?? "")?.[1];
  return usedKind(resource) ?? resource;
}

function kindByShape(body: Fields): string | undefined {
  if (body.involvedObject ?? body.regarding) return "Event";
  if (valueAt(body, "spec", "containers") ?? valueAt(body, "status", "containerStatuses")) return "Pod";
  return valueAt(body, "status", "nodeInfo") ? "Node" : undefined;
}

function statedKind(body: Fields, item: Item, reading: Reading): string | undefined {
  return (
    textAt(body, "kind") ??
    /^(.+)List$/.exec(textAt(item.list, "kind") ?? "")?.[1] ??
    kindOfSelfLink(textAt(body, "metadata", "selfLink")) ??
    kindByShape(body) ??
    kindInPath(reading.kind)
  );
}

function kindOf(body: Fields, item: Item, reading: Reading): string | undefined {
  const kind = statedKind(body, item, reading);
  const apiVersion = textAt(body, "apiVersion") ?? textAt(item.list, "apiVersion");
  return kind && kindInGroup(kind, groupOfApiVersion(apiVersion));
}

function isKept(kind: string, namespace: string | undefined, reading: Reading): boolean {
  return reading.keepsEveryKind === true || (usedKind(kind) === kind && !isOperatorsOwn(kind, namespace));
}

function dropBookkeeping(metadata: Fields): void {
  const writes = writesIn(metadata);
  if (writes.length > 0) metadata.writes = writes;
  delete metadata.managedFields;
  // A second copy of the object, in which secrets are harder to find.
  if (isFields(metadata.annotations)) delete metadata.annotations["kubectl.kubernetes.io/last-applied-configuration"];
}

/** Turns the items of one file into objects and events. `recognised` counts API objects, whether kept or not. */
export function objectCollector(reading: Reading): ItemSink & { recognised: number } {
  const { path, content } = reading;
  const quotedLogs = quotedLogCollector(content);
  const collector = {
    recognised: 0,
    problem(line: number, reason: string): void {
      const { length } = content.problems;
      if (length < MAX_PROBLEMS) content.problems.push(`line ${line}: ${reason}`);
      else if (length === MAX_PROBLEMS) content.problems.push(`more damage from line ${line} on`);
    },
    item(item: Item): void {
      if (!isFields(item.value)) return;
      const body = fromOldSchema(item.value);
      if (Array.isArray(body.items)) {
        for (const value of body.items) collector.item({ ...item, value, list: body, isNested: true });
        return;
      }
      if (reading.name !== undefined && isFields(body.spec ?? body.status)) body.metadata ??= { name: reading.name };
      const outline = item.isNested ? undefined : outlineOf(item.source);
      const kind = kindOf(body, item, reading);
      const name = textAt(body, "metadata", "name");
      if (kind === "Event" && (body.reason ?? body.message ?? body.note) !== undefined) {
        const event = toApiEvent(body, { path, line: item.line }, reading.namespace);
        collector.recognised++;
        content.events.push({ ...event, outline });
        quotedLogs.fromMessage(event.message, item);
      }
      if (kind === undefined || kind === "Event" || name === undefined || !isFields(body.metadata)) return;
      collector.recognised++;
      const isUsed = isKept(kind, textAt(body, "metadata", "namespace"), reading);
      dropBookkeeping(body.metadata);
      const namespace = textAt(body, "metadata", "namespace") ?? (kind === "Pod" ? reading.namespace : undefined);
      const uid = textAt(body, "metadata", "uid");
      const object = { path, line: item.line, kind, namespace, name, uid, origin: "api" as const, body };
      if (isUsed) quotedLogs.fromObject(object, item);
      const masked = kind === "Secret" ? outlineOfSecret(body) : maskObject({ ...body, kind: kind.split(".", 1)[0] });
      (isUsed ? content.objects : (content.unused ??= [])).push({ ...object, body: masked, outline });
    },
  };
  return collector;
}
