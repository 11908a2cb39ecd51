import { dump } from "js-yaml";
import type { Json } from "../../model/documents.ts";

export function toYaml(document: Json): string {
  // Going through JSON drops the fields that are undefined, which YAML has no way to write.
  return dump(JSON.parse(JSON.stringify(document)), { lineWidth: -1 });
}

export function asList(items: Json[]): Json {
  return { apiVersion: "v1", kind: "List", items };
}
