// API objects that diagnosis does not use are shelved: kept as their file's text, and parsed when their kind is asked for.
import { withoutGroup } from "../../kube/groups.ts";
import { kindInPath } from "../../kube/kind-names.ts";
import type { ApiObject, DocumentContent, Shelved } from "../../model/documents.ts";
import type { Role } from "../../model/entry.ts";
import type { Limits } from "../../model/limits.ts";
import { distinct } from "../../model/lists.ts";
import { emptyContent, lineCounter } from "./content.ts";
import { readObjects, startsAsJson, startsAsYaml } from "./objects/read-objects.ts";
import { endOfPreamble } from "./preamble.ts";
import { isFileOfSecrets } from "./used-documents.ts";

type ObjectsRole = Extract<Role, { is: "objects" }>;
type File = Pick<Shelved, "path" | "resource" | "namespace">;

/**
 * A Secret may be one item of a list, a part of a template, or a manifest in a string. OpenShift's machine
 * configuration repeats the pull secret, also in a URL or in base64. None of these is kept as it was written.
 */
const HOLDS_SECRET =
  /kind\\*["']?\s*:\s*\\*["']?Secret(?:List)?\b|PRIVATE KEY-----|(?:%22|")auths(?:%22|\\*")|eyJhdXRocyI/;
const DATA_OF_AN_ITEM = /^(?:- |  )?(?:data|stringData):/m;
/** DuckDB holds several copies of a row at a time. A longer file is parsed at once, and kept in several rows. */
const LONGEST_ROW = 8 * 2 ** 20;
const KIND_IN_JSON = /"kind":\s*"(\w+)"/g;
const FIRST_ITEM = /^(?:items: *\n( *))?- /m;
const LOOKS_LIKE_OBJECTS = /^(?:- |  )?(?:apiVersion|metadata):|^items:|"(?:metadata|items)":/m;
const NO_OBJECTS = "holds no API objects as YAML or JSON";

function kindsOfItems(kinds: string[]): string[] {
  // A custom kind may itself end in `List`.
  return distinct(kinds.flatMap((kind) => (kind === "List" ? [] : [kind, kind.replace(/List$/, "")])));
}

function kindsInYaml(text: string): string[] {
  const item = FIRST_ITEM.exec(text.slice(Math.max(0, text.search(/^items:/m))));
  const isList = item !== null && (item[1] !== undefined || text.startsWith("- "));
  const lead = isList ? `(?: {${item[1]?.length ?? 0}}[- ] )?` : "";
  const fields = [...text.matchAll(new RegExp(`^${lead}(apiVersion|kind): *["']?(\\w*)`, "gm"))];
  const kinds = fields.flatMap(([, field, value = ""]) => (field === "kind" ? value : []));
  // An object that is cut short before its kind may be a Secret.
  return kinds.length * 2 === fields.length ? kindsOfItems(kinds) : [];
}

/** At least the kinds of the objects in a text, without parsing it. None where only a parser can tell. */
function kindsIn(text: string): string[] {
  if (!startsAsJson(text)) return kindsInYaml(text);
  // JSON is quick to parse, so a kind that is only referred to costs little.
  const kinds = kindsOfItems([...text.matchAll(KIND_IN_JSON)].map(([, kind = ""]) => kind));
  return /"apiVersion"/.test(text) && /[\]}]$/.test(text.trimEnd()) && !/^\s*\[/.test(text) ? kinds : [];
}

function parse(text: string, file: File, limits: Limits): Pick<DocumentContent, "objects" | "problems"> {
  const { path, resource: kind, namespace } = file;
  const content = emptyContent();
  const start = endOfPreamble(text);
  const reading = { path, limits, content, kind, namespace, keepsEveryKind: true };
  readObjects(text.slice(start), lineCounter(text, 1)(start), reading);
  return content;
}

/** Runs of items that together are no longer than one row may be, unless one is by itself. */
export function inBatches<Item>(items: Item[], lengthOf: (item: Item) => number): Item[][] {
  const batches: Item[][] = [];
  let length = Infinity;
  for (const item of items) {
    if ((length += lengthOf(item)) > LONGEST_ROW) {
      batches.push([]);
      length = lengthOf(item);
    }
    batches.at(-1)!.push(item);
  }
  return batches;
}

/** For objects that had to be parsed anyway, and are masked. */
export function shelveParsed(objects: ApiObject[], role: Role): Shelved[] {
  const observedAt = role.is === "objects" ? role.observedAt : undefined;
  const written = objects.map((object) => ({ ...object, json: JSON.stringify(object) }));
  return inBatches(written, ({ json }) => json.length).map((batch) => ({
    path: batch[0]!.path,
    observedAt,
    kinds: distinct(batch.map(({ kind }) => withoutGroup(kind))).join(" "),
    isParsed: true,
    content: `[${batch.map(({ json }) => json).join()}]`,
  }));
}

export function shelve(
  raw: string,
  path: string,
  role: ObjectsRole,
  limits: Limits,
): { shelved: Shelved[]; problems: string[]; skipped?: string } {
  const text = raw.replaceAll("\r\n", "\n");
  const file = { path, resource: role.kind, namespace: role.namespace, observedAt: role.observedAt };
  const mayStayText = text.length <= LONGEST_ROW && !isFileOfSecrets(role) && !HOLDS_SECRET.test(text);
  const kinds = mayStayText ? kindsIn(text) : [];
  if (kinds.length > 0) {
    // Items may lack their own kind, and name only others.
    const all = distinct([...kinds, kindInPath(role.kind)]).map(withoutGroup);
    return { shelved: [{ ...file, kinds: all.join(" "), isParsed: false, content: text }], problems: [] };
  }
  if (!LOOKS_LIKE_OBJECTS.test(text))
    return { shelved: [], problems: [], skipped: isFileOfSecrets(role) ? "holds credentials" : NO_OBJECTS };
  const { objects, problems } = parse(text, file, limits);
  return { shelved: shelveParsed(objects, role), problems };
}

/** The objects of a shelved file, masked. */
export function unshelve(shelved: Shelved, limits: Limits): Pick<DocumentContent, "objects" | "problems"> {
  return shelved.isParsed
    ? { objects: JSON.parse(shelved.content), problems: [] }
    : parse(shelved.content, shelved, limits);
}

/** The masked objects of a text that holds a Secret, or what may be left of one. Undefined for any other text. */
export function objectsBesideSecrets(
  text: string,
  path: string,
  role: Role,
  limits: Limits,
): Pick<DocumentContent, "objects" | "problems"> | undefined {
  const { kind: resource, namespace } = role.is === "objects" ? role : {};
  const read = (): ReturnType<typeof parse> => parse(text, { path, resource, namespace }, limits);
  if (isFileOfSecrets(role)) return /^items: (?:\[\]|null)$|"items": ?(?:\[\]|null)/m.test(text) ? undefined : read();
  if (role.is !== "objects" && !startsAsJson(text) && !startsAsYaml(text)) return undefined;
  if (role.is === "objects" && DATA_OF_AN_ITEM.test(text) && kindsIn(text).length === 0) return read();
  const content = HOLDS_SECRET.test(text) ? read() : undefined;
  return content?.objects.some(({ kind }) => kind === "Secret") ? content : undefined;
}
