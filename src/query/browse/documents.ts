import { dump } from "js-yaml";
import { isFields, type Fields } from "../../kube/fields.ts";
import type { ApiObject, Json } from "../../model/documents.ts";

export function toYaml(document: Json): string {
  // Going through JSON drops the fields that are undefined, which YAML has no way to write.
  return dump(JSON.parse(JSON.stringify(document)), { lineWidth: -1 });
}

export function asList(items: Json[]): Json {
  return { apiVersion: "v1", kind: "List", items };
}

/** Without what is kept of its managedFields, which kubectl hides too. */
export function asPrinted({ body }: ApiObject): Fields {
  return isFields(body.metadata) ? { ...body, metadata: { ...body.metadata, writes: undefined } } : body;
}
