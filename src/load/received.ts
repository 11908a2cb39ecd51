// Joins what the workers read from documents to the rest of the input.
import type { Role } from "../model/entry.ts";
import { groupBy } from "../model/lists.ts";
import type { Log } from "../parse/log.ts";
import type { Parsed } from "../resolve/settle.ts";
import type { FileNotes } from "./files.ts";
import type { ReadDocument } from "./task.ts";

export type Origin = Pick<Log, "path" | "bundle" | "ownHost">;

/** A document, or one part of a combined log. */
export interface Received {
  role: Role;
  firstLine: number;
  origin: Origin;
  notes: FileNotes;
  read: ReadDocument;
}

const NOTHING_FOUND = "it holds no log lines, API objects or output of commands";

function logsOf(parts: Received[], origin: Origin): Log[] {
  const pieces = groupBy(
    parts.flatMap(({ read }) => read.logs),
    (log) => log.key ?? log,
  );
  return [...pieces.values()].map((same, embedded) => ({
    identity: same[0]!.identity,
    embedded,
    hasReadersZone: same.some((log) => log.hasReadersZone),
    pieces: same.map(({ piece }) => piece),
    ...origin,
  }));
}

function addFile(parts: Received[], parsed: Parsed): void {
  const { role, origin, notes } = parts[0]!;
  for (const { read, firstLine } of parts) {
    const { objects, events, configs, containers = [] } = read;
    for (const object of objects) parsed.objects.push(object);
    for (const event of events) parsed.events.push(event);
    for (const config of configs) parsed.configs.push({ ...origin, ...config });
    for (const container of containers) parsed.containers.push(container);
    notes.problems = notes.problems.concat(read.problems);
    notes.holdsState ||= objects.length + events.length + configs.length + containers.length > 0;
    if (read.lines !== undefined) notes.lines = firstLine - 1 + read.lines;
  }
  const logs = logsOf(parts, origin);
  for (const log of logs) parsed.logs.push(log);
  notes.isUsed = notes.holdsState || logs.length > 0 || parts.some(({ read }) => read.isShelved);
  notes.skipped = parts[0]!.read.skipped;
  if (role.is === "unknown" && !notes.isUsed && notes.problems.length === 0) notes.skipped = NOTHING_FOUND;
}

/** Workers finish in any order, so the parts of each file are put back in theirs. */
export function addDocuments(received: Received[], parsed: Parsed): void {
  const inOrder = received.toSorted((a, b) => a.firstLine - b.firstLine);
  for (const parts of groupBy(inOrder, ({ notes }) => notes).values()) addFile(parts, parsed);
}
