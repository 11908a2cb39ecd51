import type { ApiObject, Json } from "../model/documents.ts";
import { listAt, textAt, type Fields } from "./fields.ts";

export function timeAt(value: Json | undefined, ...path: string[]): number | undefined {
  const time = Date.parse(textAt(value, ...path) ?? "");
  // A container that never started has the first second of 1970 for its times.
  return time > 0 ? time : undefined;
}

export function createdAt(object: ApiObject | undefined): number | undefined {
  return timeAt(object?.body, "metadata", "creationTimestamp");
}

export function conditionOf({ body }: ApiObject, type: string): Fields | undefined {
  return listAt(body, "status", "conditions").find((condition) => condition.type === type);
}

export function hasCondition(object: ApiObject, type: string): boolean {
  return conditionOf(object, type)?.status === "True";
}

export function qualifiedName({ namespace, name }: { namespace?: string; name?: string }): string {
  return [namespace, name].filter(Boolean).join("/");
}

export function nodeOf({ body }: ApiObject): string | undefined {
  return textAt(body, "spec", "nodeName");
}

export function containersOf({ body }: ApiObject): Fields[] {
  return [...listAt(body, "status", "initContainerStatuses"), ...listAt(body, "status", "containerStatuses")];
}

export function restartsOf(container: Fields): number {
  return Number(container.restartCount) || 0;
}

export function describeExit(terminated: Json | undefined): string {
  const code = textAt(terminated, "exitCode");
  return [textAt(terminated, "reason"), code && `exit ${code}`].filter(Boolean).join(", ");
}

/** The message of a container that ended is the tail of its log. */
export function lastLineOf(state: Json | undefined): string | undefined {
  return textAt(state, "message")?.trim().split("\n").at(-1);
}
