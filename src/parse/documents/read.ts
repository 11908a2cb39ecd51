import type { DocumentContent } from "../../model/documents.ts";
import type { Limits, Role } from "../../model/entry.ts";
import { isFramedLog, readFrames } from "./dump-stream.ts";
import { emptyContent, lineCounter } from "./fields.ts";
import { objectCollector, type Reading } from "./objects/collect.ts";
import { readJsonItems } from "./objects/json-items.ts";
import { readYamlItems } from "./objects/yaml-items.ts";

export { isFramedLog };

const STARTS_AS_JSON = /^\s*(?:\{\s*["}]|\[\s*[{\]])/;
const STARTS_AS_YAML = /^(?:#.*\n|---.*\n|\n){0,200}(?:- )?(?:apiVersion|kind|items|metadata):/;

/** Whether a file that only its content can tell about is one log, to be streamed, and not a document. */
export function isPlainLog(head: string): boolean {
  if (isFramedLog(head) || STARTS_AS_YAML.test(head)) return false;
  if (STARTS_AS_JSON.test(head)) return /^\s*\{.*\}\r?\n\{/.test(head);
  return true;
}

function readText(text: string, firstLine: number, reading: Reading, role: Role): void {
  if (text.trim() === "" || text.trim() === "Cluster info dumped to standard output") return;
  const lines = text.split("\n").map((line, index) => ({ line: firstLine + index, text: line }));
  reading.content.logs.push({ identity: "identity" in role ? role.identity : {}, lines });
}

function readUnframed(text: string, firstLine: number, reading: Reading, role: Role): void {
  if (STARTS_AS_JSON.test(text)) {
    const end = readJsonItems(text, firstLine, objectCollector(reading));
    readText(text.slice(end), lineCounter(text, firstLine)(end), reading, role);
  } else if (STARTS_AS_YAML.test(text)) {
    readYamlItems(text, firstLine, reading.limits.yamlAliases, objectCollector(reading));
  } else readText(text, firstLine, reading, role);
}

/** Reads a file that is not one plain log: API objects, a setting, a dump stream or a pasted ticket. */
export function readDocument(
  raw: string,
  { path, role }: { path: string; role: Role },
  limits: Limits,
): DocumentContent {
  const content = emptyContent();
  const text = raw.replaceAll("\r\n", "\n");
  if (role.is === "config") {
    content.configs.push({ path, name: role.name, node: role.node, text });
    return content;
  }
  const reading: Reading = { path, limits, content };
  if (role.is === "objects") Object.assign(reading, { kind: role.kind, namespace: role.namespace });
  readFrames(
    text,
    (log) => content.logs.push(log),
    (between, line) => readUnframed(between, line, reading, role),
  );
  if (role.is === "objects" && role.observedAt !== undefined) {
    for (const found of [...content.objects, ...content.events]) found.observedAt = role.observedAt;
  }
  return content;
}
