// A cluster's name is part of its hosts' names, its cloud resources and its domain, and often tells whose it is.
import type { ApiObject } from "../model/documents.ts";

const BEFORE_ROLE = /^([^.]+?)-(?:master|control-?plane|worker|infra|bootstrap)(?![a-z])/;
/** A plain word such as `prod` reveals nothing, and replacing it everywhere would garble other text. */
const DISTINCTIVE = /^(?!k[038]s$|ocp\d?$).*[a-z].*[\d-]|\d.*[a-z]{3}/;

function namesInInfrastructure({ body }: ApiObject): unknown[] {
  const status = (body.status ?? {}) as Record<string, unknown>;
  return [status.infrastructureName, /:\/\/api\.([^.]+)\./.exec(String(status.apiServerURL))?.[1]];
}

export function clusterNamesIn(nodeNames: string[], objects: ApiObject[]): string[] {
  const prefixes = nodeNames.map((name) => BEFORE_ROLE.exec(name)?.[1]);
  const stated = objects.filter(({ kind }) => kind === "Infrastructure").flatMap(namesInInfrastructure);
  const names = [...prefixes, ...stated].filter((name) => typeof name === "string").map((name) => name.toLowerCase());
  // OpenShift's installer adds five random characters to the name that the domain has.
  const withStems = names.flatMap((name) => [name, name.replace(/-[b-df-hj-np-tv-z\d]{5}$/, "")]);
  return [...new Set(withStems)].filter((name) => DISTINCTIVE.test(name)).sort();
}
