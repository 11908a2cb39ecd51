import type { ConfigName } from "../../../model/config-names.ts";
import { objectCollector, type Reading } from "./collect.ts";
import { readJsonItems } from "./json-items.ts";
import { readYamlItems } from "./yaml-items.ts";

const STARTS_AS_JSON = /^\s*(?:\{\s*["}]|\[\s*[{\]])/;
const STARTS_AS_YAML = /^(?:#.*\n|---.*\n|\n){0,200}(?:- )?(?:apiVersion|kind|items|metadata):/;

export function startsAsJson(text: string): boolean {
  return STARTS_AS_JSON.test(text);
}

export function startsAsYaml(text: string): boolean {
  return STARTS_AS_YAML.test(text);
}

/** Reads JSON or YAML. Says how many API objects it held, and where text begins that is neither. */
export function readObjects(text: string, firstLine: number, reading: Reading): { recognised: number; end: number } {
  const collector = objectCollector(reading);
  let end = text.length;
  if (startsAsJson(text)) end = readJsonItems(text, firstLine, collector);
  else readYamlItems(text, firstLine, reading.limits.yamlAliases, collector);
  return { recognised: collector.recognised, end };
}

/** Whose settings a document is that holds no API object. */
export function settingsNameOf(text: string): ConfigName {
  if (/kind"?: "?KubeletConfiguration|"kubeletconfig":/.test(text)) return "kubelet.config";
  if (/"cniVersion":/.test(text)) return "cni.config";
  return /"(?:exec-opts|log-driver|storage-driver)":/.test(text) ? "docker.config" : "other";
}
