import type { Config } from "../../../model/documents.ts";
import type { Identity } from "../../../model/identity.ts";

/** How the kubelet names a container in Docker. */
const DOCKER_NAME = /\bk8s_(?<container>[a-z0-9-]+)_(?<pod>[a-z0-9.-]+)_(?<namespace>[a-z0-9-]+)_/;
const CRICTL_ROW =
  /\s(?:Running|Exited|Created|Unknown)\s+(?<container>[a-z][a-z0-9-]*)\s+\d+(?:\s+[0-9a-f]{13}\s+(?<pod>[a-z][a-z0-9.-]*))?/;

export function identityOfContainerName(name: string): Identity {
  return { ...(DOCKER_NAME.exec(name)?.groups ?? { container: /^[a-z][\w.-]+$/i.exec(name)?.[0] }) };
}

/** Looks a container's id up in what `crictl ps` or `docker ps` printed. */
export function identityOfContainerId(id: string, listings: Config[]): Identity {
  for (const row of listings.flatMap(({ text }) => text.split("\n"))) {
    const shown = /^[0-9a-f]{12,64}/.exec(row)?.[0];
    if (shown === undefined || !(shown.startsWith(id) || id.startsWith(shown))) continue;
    const named =
      (DOCKER_NAME.exec(row) ?? CRICTL_ROW.exec(row))?.groups ??
      identityOfContainerName(row.trim().split(/\s/).at(-1)!);
    return { ...named, previous: /\sExited\s/.test(row) || undefined };
  }
  return {};
}
