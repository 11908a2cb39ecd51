import type { Requirement } from "../../kube/requirements.ts";
import { UserError } from "../../model/user-error.ts";

const KEY = String.raw`[\w./-]+`;
const REQUIREMENT = new RegExp(
  String.raw`^(?:!\s*(?<absent>${KEY})|(?<key>${KEY})(?:\s*(?<sign>!=|==?)\s*(?<value>[\w.-]*)|\s+(?<set>in|notin)\s*\((?<values>[\w\s.,-]*)\))?)$`,
);

function parseRequirement(text: string): Requirement {
  const groups = REQUIREMENT.exec(text.trim())?.groups;
  if (!groups) throw new UserError("Give requirements such as app=web, app!=web, app in (a,b), app or !app.");
  const { absent, key = "", sign, value, set, values = value } = groups;
  if (absent !== undefined) return { key: absent, operator: "DoesNotExist", values: [] };
  if (values === undefined) return { key, operator: "Exists", values: [] };
  const operator = sign === "!=" || set === "notin" ? "NotIn" : "In";
  return { key, operator, values: values.split(",").map((each) => each.trim()) };
}

/** As kubectl's `-l` takes it. Unlike one in a bundle, a selector that was mistyped is refused. */
export function parseSelector(text: string): Requirement[] {
  // A comma between brackets parts values.
  return text.split(/,(?![^()]*\))/).map(parseRequirement);
}
