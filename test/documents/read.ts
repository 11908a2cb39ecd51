import type { Role } from "../../src/model/entry.ts";
import { DEFAULT_LIMITS, type Limits } from "../../src/model/limits.ts";
import { readDocument } from "../../src/parse/documents/read.ts";

const UNKNOWN: Role = { is: "unknown", identity: {} };

export function read(lines: string | string[], role: Role = UNKNOWN, limits: Partial<Limits> = {}) {
  const text = Array.isArray(lines) ? `${lines.join("\n")}\n` : lines;
  return readDocument(text, { path: "ticket.txt", role }, { ...DEFAULT_LIMITS, ...limits });
}

/** Each log as its identity and the numbers of its lines. */
export function logsOf(lines: string[], role?: Role) {
  return read(lines, role).logs.map((log) => ({ ...log.identity, at: log.lines.map(({ line }) => line) }));
}

export function logTexts(lines: string[]) {
  return read(lines).logs.flatMap((log) => log.lines.map(({ text }) => text));
}

/** A line that any Go program could have written. */
export const KLOG = "E0312 10:05:00.204518       1 client.go:41] request failed";
export const JOURNAL = "Mar 12 10:05:00 cp-1 kubelet[812]: request failed";
