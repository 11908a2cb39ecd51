// Which pod a cgroup or a process belongs to.
import { listAt, textAt } from "../../../kube/fields.ts";
import type { ApiObject } from "../../../model/documents.ts";
import { addTo, sole } from "../../../model/lists.ts";
import type { Source } from "../../../model/records.ts";

export interface PodName {
  namespace?: string;
  name: string;
  container?: string;
  /** Only the name suggests it: the program is called like this container, and like no other on the node. */
  isGuessed?: boolean;
}

/** The systemd driver writes a UID with underscores, and that of a static pod is a bare hash. */
const POD_CGROUP = /pod([0-9a-f]{8}(?:[-_]?[0-9a-f]{4}){3}[-_]?[0-9a-f]{12})/;
const LOG_FOLDER = /_([0-9a-f-]{32,36})\//;
const CONTAINER_ID = /[0-9a-f]{64}/;
/** What CRI-O passes to conmon. */
const CONTAINER_NAME = /\bk8s_(?<container>[^_\s]+)_(?<name>[^_\s]+)_(?<namespace>[^_\s]+)_/;

/** `ps` shows a line break as a space or a question mark. */
function asShown(command: string): string {
  return command.replace(/[\s?]+/g, " ").trim();
}

/** The pods of one node. */
export class PodFinder {
  readonly #byId = new Map<string | undefined, PodName>();
  readonly #byCommand = new Map<string, PodName[]>();
  readonly #byContainer = new Map<string | undefined, PodName[]>();

  constructor(pods: ApiObject[], logs: Source[]) {
    for (const { path, namespace, pod } of logs) {
      if (pod) this.#byId.set(LOG_FOLDER.exec(path)?.[1], { namespace, name: pod });
    }
    for (const { namespace, name, uid, body } of pods) {
      this.#byId.set(uid, { namespace, name });
      this.#byId.set(textAt(body, "metadata", "annotations", "kubernetes.io/config.hash"), { namespace, name });
      for (const status of listAt(body, "status", "containerStatuses")) {
        const id = CONTAINER_ID.exec(textAt(status, "containerID") ?? "")?.[0];
        this.#byId.set(id, { namespace, name, container: textAt(status, "name") });
      }
      for (const spec of listAt(body, "spec", "containers")) {
        const pod = { namespace, name, container: textAt(spec, "name") };
        addTo(this.#byContainer, pod.container, { ...pod, isGuessed: true });
        if (spec.command) addTo(this.#byCommand, asShown([spec.command, spec.args].flat().join(" ")), pod);
      }
    }
    this.#byId.delete(undefined);
  }

  ofCgroup(cgroup: string): PodName | undefined {
    const uid = POD_CGROUP.exec(cgroup)?.[1]?.replaceAll("_", "-");
    return this.#byId.get(CONTAINER_ID.exec(cgroup)?.[0]) ?? this.#byId.get(uid);
  }

  /** A command line tells only if it names a container, or if it fits just one container of the node. */
  ofCommand(command: string): PodName | undefined {
    const named = CONTAINER_NAME.exec(command)?.groups;
    if (named) return { namespace: named.namespace, name: named.name!, container: named.container };
    const program = /^(?:\S*\/)?([^\s:]*)/.exec(command)![1];
    return (
      sole(this.#byCommand.get(asShown(command)) ?? []) ??
      this.#byId.get(CONTAINER_ID.exec(command)?.[0]) ??
      sole(this.#byContainer.get(program) ?? [])
    );
  }
}
