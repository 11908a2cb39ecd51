import type { Role } from "../../model/entry.ts";
import { usedKind } from "../../kube/kinds.ts";

/** The bulky kinds, as a file's or its folder's name. Any other file is opened, and its content decides. */
const BULK =
  /(?:^|[/._])(?:custom-?resource-?definitions|custom-resources|apirequestcounts|imagestreams|images|templates|(?:cluster)?role(?:binding)?s|machineconfigs|controllerconfigs|controllerrevisions|prometheusrules|servicemonitors|packagemanifests|installplans)(?:\/[^/]+){0,2}(?:\.(?:ya?ml|json))?$/;

/** Kinds that pods refer to, as a file's or its folder's name. */
const REFERRED_TO = /(?:^|[/._])(?:secrets|config-?maps|service-?accounts)(?:\/[^/]+){0,2}(?:\.(?:ya?ml|json))?$/;
const REFERRED_KIND = /^(?:Secret|ConfigMap|ServiceAccount)$/;
const IN_OPENSHIFT_NAMESPACE = /(?:^|[/_])openshift(?:-[a-z0-9-]+)?(?:\/|\.[a-z]+$|$)/;
/** As in `NAMESPACE/core/configmaps/NAME.yaml`. */
const NAMESPACE_DEPTH = 4;

/** OpenShift's operators keep these in order themselves, and their certificates are the bulk of a must-gather. */
export function isOperatorsOwn(kind: string | undefined, namespace: string | undefined): boolean {
  return REFERRED_KIND.test(kind ?? "") && /^openshift(?:-|$)/.test(namespace ?? "");
}

export function isFileOfSecrets(role: Role): boolean {
  return role.is === "objects" && (role.kind ?? "").endsWith("secrets");
}

/** False for a file of API objects that is shelved: in a must-gather, half of the YAML. */
export function isUsedDocument(role: Role, path: string): boolean {
  if (role.is !== "objects") return true;
  if (role.shelved || isFileOfSecrets(role)) return false;
  const kind = usedKind(role.kind);
  if (role.kind === undefined && REFERRED_TO.test(path)) {
    // The bundle's own folder may have any name, so only the end of the path counts.
    return !IN_OPENSHIFT_NAMESPACE.test(role.namespace ?? path.split("/").slice(-NAMESPACE_DEPTH).join("/"));
  }
  if (isOperatorsOwn(kind, role.namespace)) return false;
  if (role.kind !== undefined) return kind !== undefined;
  // A namespace may be called `images`; the file's own name then says what it holds.
  const [folder, name] = `/${path}`.split("/").slice(-2);
  return usedKind(name) !== undefined || usedKind(folder) !== undefined || !BULK.test(path);
}
