// What each bundle of an input shows of the cluster that it came from.
import { isArchiveName } from "../../ingest/names.ts";
import { keysAt, listAt, textAt } from "../../kube/fields.ts";
import type { ApiObject, Config } from "../../model/documents.ts";
import type { Entry } from "../../model/entry.ts";
import { shortNameOf } from "../../kube/host-names.ts";

export interface Machine {
  name: string;
  /** As in /etc/machine-id. */
  machineId?: string;
  /** Set on a Node object, as against a host's own files. */
  node?: { uid?: string; isControlPlane: boolean };
  runsKubelet?: boolean;
}

export interface Marks {
  /** Values of which a cluster has one for life, with what each is. */
  ids: { what: string; value: string }[];
  /** Random values, which no two clusters share: the uids of objects, and the ids of boots and machines. */
  tokens: string[];
  machines: Machine[];
}

/** Layouts whose root is no more than the folder that a file lies in. */
const WITHOUT_ROOT = new Set(["files", "node-folders"]);
const UUID = /^[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}$/;
/** A static pod's folder has a hash of its manifest instead, which two clusters can share. */
const POD_UID_IN_PATH = /_([0-9a-f-]{36})\/[^/]+\/\d+\.log[^/]*$/;
const MACHINE_ID = /^(?: *Machine ID: )?([0-9a-f]{32})\s*$/m;
const BOOT_ID = /^(?: *Boot ID:|kernel\.random\.boot_id =) ([0-9a-f-]{32,36})\s*$/m;
const CONTROL_PLANE_LABEL = /^node-role\.kubernetes\.io\/(?:control-?plane|master)$/;

function idOf({ kind, namespace, name, uid, body }: ApiObject): [what: string, value: string | undefined] | undefined {
  if (kind === "ClusterVersion") return ["cluster id", textAt(body, "spec", "clusterID")];
  if (kind === "Infrastructure") return ["infrastructure name", textAt(body, "status", "infrastructureName")];
  if (kind === "Namespace" && name === "kube-system") return ["uid of the namespace kube-system", uid];
  // `kubectl cluster-info dump` holds no namespaces.
  if (kind === "Service" && namespace === "default" && name === "kubernetes")
    return ["uid of the Service default/kubernetes", uid];
  return undefined;
}

export function clusterIdsIn(objects: ApiObject[]): Marks["ids"] {
  return objects.flatMap((object) => {
    const [what, value] = idOf(object) ?? [];
    return what && value ? { what, value } : [];
  });
}

function addMachine(marks: Marks, machine: Machine, bootId: string | undefined): void {
  marks.machines.push(machine);
  // Clones of one image share their machine id, but seldom their name as well.
  if (machine.machineId) marks.tokens.push(`${shortNameOf(machine.name)} ${machine.machineId}`);
  if (bootId) marks.tokens.push(bootId.replaceAll("-", ""));
}

function addObject(marks: Marks, object: ApiObject): void {
  const { kind, name, uid, body } = object;
  marks.ids.push(...clusterIdsIn([object]));
  const owners = listAt(body, "metadata", "ownerReferences").map((owner) => textAt(owner, "uid"));
  for (const token of [uid, ...owners]) if (token && UUID.test(token)) marks.tokens.push(token);
  if (kind !== "Node") return;
  const isControlPlane = keysAt(body, "metadata", "labels").some((label) => CONTROL_PLANE_LABEL.test(label));
  const info = (field: string): string | undefined => textAt(body, "status", "nodeInfo", field);
  addMachine(marks, { name, machineId: info("machineID"), node: { uid, isControlPlane } }, info("bootID"));
}

interface Place {
  marks: Marks;
  /** Of the one host that the bundle describes. */
  host?: { name?: string; machineId?: string; bootId?: string; runsKubelet?: boolean };
}

/** Collects marks by the path of their bundle. A file in no known layout is a bundle of its own. */
export class MarkCollector {
  private readonly places = new Map<string, Place>();
  private readonly placeOfFile = new Map<string, Place>();

  addEntry({ path, bundle, role, ownHost, damage }: Entry): void {
    // An archive that gave nothing may have been a cluster's bundle, and must not vanish.
    if (role.is === "skipped" && damage === undefined && !isArchiveName(path)) return;
    const root = WITHOUT_ROOT.has(bundle.layout) ? path : bundle.root || path.split("/", 1)[0]!;
    const place = this.places.get(root) ?? { marks: { ids: [], tokens: [], machines: [] } };
    this.places.set(root, place);
    const podUid = role.is === "log" ? POD_UID_IN_PATH.exec(path)?.[1] : undefined;
    if (podUid && place.marks.tokens.at(-1) !== podUid) place.marks.tokens.push(podUid);
    // A dump stream or a ticket holds objects whatever its role, but the logs of containers are too many to remember.
    if (role.is !== "log" || role.identity.pod === undefined) this.placeOfFile.set(path, place);
    if (!ownHost) return;
    const host = (place.host ??= {});
    if (role.is === "config") host.runsKubelet ||= role.name.startsWith("kubelet.");
    if (role.is === "log") host.runsKubelet ||= podUid !== undefined || role.identity.unit === "kubelet";
  }

  finish(objects: ApiObject[], configs: Config[]): Map<string, Marks> {
    for (const object of objects) {
      const place = this.placeOfFile.get(object.path);
      if (place) addObject(place.marks, object);
    }
    for (const { path, name, text } of configs) {
      const host = this.placeOfFile.get(path)?.host;
      if (!host) continue;
      if (name === "hostname") host.name = longer(host.name, /^[\w.-]+(?=\s*$)/.exec(text)?.[0]);
      if (name === "machine-id") host.machineId ??= MACHINE_ID.exec(text)?.[1];
      if (name === "machine-id" || name === "sysctl") host.bootId ??= BOOT_ID.exec(text)?.[1];
    }
    for (const { marks, host: { name, bootId, ...host } = {} } of this.places.values()) {
      if (name !== undefined) addMachine(marks, { name, ...host }, bootId);
    }
    return new Map([...this.places].map(([root, { marks }]) => [root, marks]));
  }
}

/** /etc/hostname and the command may differ in whether they give the domain. */
function longer(one = "", other = ""): string | undefined {
  return (one.length >= other.length ? one : other) || undefined;
}

export function mergedMarks(all: Marks[]): Marks {
  return {
    ids: all.flatMap(({ ids }) => ids),
    tokens: all.flatMap(({ tokens }) => tokens),
    machines: all.flatMap(({ machines }) => machines),
  };
}
