import type { DocumentContent } from "../../model/documents.ts";
import type { Limits, Role } from "../../model/entry.ts";
import { usedKind } from "../identity/kinds.ts";
import { cleanText } from "../text.ts";
import { isFramedLog, readFrames } from "./dump-stream.ts";
import { emptyContent, lineCounter } from "./fields.ts";
import type { Reading } from "./objects/collect.ts";
import { readObjects, settingsNameOf, startsAsJson, startsAsYaml } from "./objects/read-objects.ts";
import { type Expectation, NOTHING_EXPECTED } from "./paste/expectation.ts";
import { readPaste } from "./paste/read-paste.ts";
import { looksPasted } from "./paste/recognise.ts";

export { isFramedLog };

/** Whether a file that only its content can tell about is one log, to be streamed, and not a document. */
export function isPlainLog(rawHead: string): boolean {
  const head = cleanText(rawHead);
  if (isFramedLog(head) || startsAsYaml(head)) return false;
  if (startsAsJson(head) && !/^\s*\{.*\}\n\{/.test(head))
    return /^\s*\{.*"(?:msg|log|MESSAGE)":/.test(head) && !looksPasted(head);
  return !looksPasted(head);
}

function expectationOf(role: Role): Expectation {
  if (role.is === "objects")
    return { is: "objects", kind: usedKind(role.kind), resource: role.kind, namespace: role.namespace };
  if (!("identity" in role)) return NOTHING_EXPECTED;
  const { component, pod, container } = role.identity;
  return { is: role.is === "log" || (component ?? pod ?? container) ? "log" : "unknown", identity: role.identity };
}

/** YAML that is followed by a prompt or a fence is the first part of a paste. */
const PASTE_AFTER_YAML = /^(?:```|\$ |\[?[\w.-]+@[\w.-]+[: ].{0,200}[$#] )/m;

function readUnframed(text: string, firstLine: number, reading: Reading, role: Role): void {
  const isLoose = role.is === "unknown";
  const isData = startsAsJson(text)
    ? !(isLoose && /^\s*\{"(?:level|ts|time)":/.test(text))
    : startsAsYaml(text) && !(isLoose && PASTE_AFTER_YAML.test(text));
  const { recognised, end } = isData ? readObjects(text, firstLine, reading) : { recognised: 0, end: 0 };
  const name = isData && isLoose && recognised === 0 ? settingsNameOf(text) : "other";
  if (name !== "other" && isLoose) {
    reading.content.configs.push({ path: reading.path, line: firstLine, name, node: role.identity.node, text });
  }
  const rest = text.slice(end);
  if (rest.trim() !== "") readPaste(cleanText(rest), lineCounter(text, firstLine)(end), reading, expectationOf(role));
}

/** Reads a file that is not one plain log: API objects, a setting, a dump stream or a pasted ticket. */
export function readDocument(
  raw: string,
  { path, role }: { path: string; role: Role },
  limits: Limits,
): DocumentContent {
  const content = emptyContent();
  const text = raw.replace(/^\ufeff/, "").replaceAll("\r\n", "\n");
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
