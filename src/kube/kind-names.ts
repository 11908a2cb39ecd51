// The words by which kubectl and oc know a kind.
import { usedKind } from "./kinds.ts";

/** Well-known kinds that diagnosis does not use, each with its short names. A CRD in the bundle gives any other's. */
const OTHER_KINDS = [
  "CustomResourceDefinition crd crds",
  "ControllerRevision",
  "Role",
  "RoleBinding",
  "ClusterRole",
  "ClusterRoleBinding",
  "IngressClass",
  "PriorityClass pc",
  "RuntimeClass",
  "FlowSchema",
  "PriorityLevelConfiguration",
  "PodSecurityPolicy psp",
  "BuildConfig bc",
  "ImageStream is",
  "ImageStreamTag istag",
  "SecurityContextConstraints scc",
  "MachineConfig mc",
  "InstallPlan ip",
  "OperatorGroup og",
].map((entry) => entry.split(" ") as [kind: string, ...shortNames: string[]]);

/** Whether a word is the kind's singular or plural, in any case. */
export function spellsKind(word: string, kind: string): boolean {
  const singular = kind.toLowerCase();
  const forms = [singular, `${singular}s`, `${singular}es`, singular.replace(/y$/, "ies")];
  return forms.includes(word.toLowerCase().replaceAll(/[-_]/g, ""));
}

/** The kind that a word with no group stands for in every cluster that has it. */
export function wellKnownKind(word: string): string | undefined {
  const other = OTHER_KINDS.find(([kind, ...short]) => spellsKind(word, kind) || short.includes(word.toLowerCase()));
  return usedKind(word) ?? other?.[0];
}

/** The kind of the items in a file, by its path. A layout may give any kind by spelling it as the API does. */
export function kindInPath(resource = ""): string | undefined {
  return wellKnownKind(resource) ?? (/^[A-Z][A-Za-z]+$/.test(resource) ? resource : undefined);
}
