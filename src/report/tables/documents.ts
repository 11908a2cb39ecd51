import type { Facts } from "../../store/facts.ts";
import type { ApiObject } from "../../model/documents.ts";
import { groupBy } from "../../model/lists.ts";
import { objectKey } from "../places.ts";
import { qualifiedName } from "../../kube/objects.ts";
import type { Quoted } from "../quoted.ts";
import type { DocumentRow } from "../report-data.ts";

const CONTEXT_LINES = 150;
const CONTEXT_ROWS = 25;

/** A row of kubectl's table among the others that were read from around it. */
function amongItsRows(
  { path, line = 1 }: ApiObject,
  rowsByPath: Map<string, ApiObject[]>,
): Pick<DocumentRow, "numbers" | "text"> {
  const near = rowsByPath.get(path)!.filter((row) => Math.abs((row.line ?? 1) - line) <= CONTEXT_ROWS);
  const rows = [...new Map(near.map((row) => [row.line ?? 1, row.text!]))].sort(([a], [b]) => a - b);
  return { numbers: rows.map(([number]) => number), text: rows.map(([, text]) => text.split("\n", 1)[0]).join("\n") };
}

function isRow({ origin, text }: ApiObject): boolean {
  return origin === "table" && text !== undefined;
}

/** What the evidence was quoted from, then the objects with the given keys. */
export async function documentRows(
  facts: Facts,
  quoted: Quoted,
  keys: string[],
  most: number,
): Promise<{ rows: DocumentRow[]; total: number }> {
  const pieces = new Map<string, DocumentRow>();
  const wanted = new Set<string>();
  for (const { holder, evidence } of quoted) {
    if (holder?.is === "object") wanted.add(holder.key);
    if (holder?.is !== "config") continue;
    const { path, line = 1, text, command, name } = holder.value;
    const skipped = Math.max(0, (evidence.line ?? line) - line - CONTEXT_LINES);
    const key = holder.key;
    const piece = text
      .split("\n")
      .slice(skipped, skipped + 2 * CONTEXT_LINES)
      .join("\n");
    if (!pieces.has(key))
      pieces.set(key, { key, title: command ?? name, path, line: line + skipped, numbered: true, text: piece });
  }
  for (const key of keys) wanted.add(key);
  const objects = new Map<string, ApiObject>();
  facts.objects.forEach((object, index) => wanted.has(objectKey(index)) && objects.set(objectKey(index), object));
  const rows = [...pieces.values()];
  const rowsByPath = groupBy(facts.objects.filter(isRow), ({ path }) => path);
  for (const key of [...wanted].slice(0, most)) {
    const object = objects.get(key)!;
    const { kind, path, line, text, body } = object;
    const content = text ?? (await import("js-yaml")).dump(body, { lineWidth: -1, skipInvalid: true });
    rows.push({
      key,
      title: `${kind} ${qualifiedName(object)}`,
      path,
      line,
      numbered: text !== undefined,
      text: content,
      ...(isRow(object) && amongItsRows(object, rowsByPath)),
    });
  }
  return { rows, total: pieces.size + wanted.size };
}
