import type { Json } from "../../../model/documents.ts";
import { type Fields, isFields } from "../../../kube/fields.ts";

/** Maps whose keys are the user's own. */
const VERBATIM = new Set(["labels", "annotations", "selector", "nodeSelector", "matchLabels", "data"]);

/** `PodIP` becomes `podIP`, `QOSClass` `qosClass` and `UID` `uid`. */
function apiName(goName: string): string {
  if (goName === "LastTerminationState") return "lastState";
  return goName.replace(/^[A-Z]+?(?=[A-Z][a-z]|$)|^[A-Z]/, (capitals) => capitals.toLowerCase());
}

function renamed(value: Json | undefined): Json | undefined {
  if (Array.isArray(value)) return value.map((element) => renamed(element) ?? null);
  if (!isFields(value)) return value;
  // Go's internal types print every unset field, where the API leaves it out.
  const set = Object.entries(value).filter(([, field]) => field !== null && field !== "");
  return Object.fromEntries(
    set.map(([key, field]) => [apiName(key), VERBATIM.has(apiName(key)) ? field : renamed(field)]),
  );
}

/** kubectl up to 1.10 dumped its internal types: Go's field names, with the metadata at the top in lower case. */
export function fromOldSchema(item: Fields): Fields {
  if (item.metadata !== undefined || item.name === undefined || item.selfLink === undefined) return item;
  const entries = Object.entries(item);
  const isMetadata = ([key]: [string, unknown]): boolean => /^[a-z]/.test(key);
  return {
    metadata: Object.fromEntries(entries.filter(isMetadata)),
    ...(renamed(Object.fromEntries(entries.filter((entry) => !isMetadata(entry)))) as Fields),
  };
}
