const ADDRESS = /^\d{1,3}(?:\.\d{1,3}){3}$/;
const HOST_NAME = /^[a-z][a-z0-9.-]{1,252}$/i;
const PACKAGING_WORDS =
  /^(?:logs?|dump|debug|diags?|sos)[-_.]|[-_.](?:logs?|dump|debug|diags?|diagnostics|files|sos)$/gi;
/** What people call a folder after the occasion, not after a machine. */
const OCCASION =
  /(?:^|[-.])(?:case|ticket|issue|bug|incident|inc|sr|support|bundle|report|gather|inspect|sosreport|collector|artifacts?|attachments?|logs?|dump|tmp|temp|run|try|attempt|day|part|before|after|backup|output|(?:fail|crash|error|restart|reboot|upgrade)[a-z]*|notready|outage|v)\d*(?:$|[-.])|\d{4}-\d\d-\d\d|(?:^|-)20\d{6}/i;
/** Among them are the short names of tools, such as `k9s` and `k3d`. */
const NOT_A_HOST =
  /^(?:[a-z]\d{1,2}[a-z]|e2e\d*|x86|(?:amd|arm|aarch)64|rke2|microk8s|ipv[46]|ec2|s3|ocp\d*|cluster-?\d*|nodes?|masters|workers|hosts?|servers?)$/i;
const ROLE_WORD = /(?:^|[-.])(?:master|worker|node|control-?plane|bootstrap|minikube)(?:$|[-.\d])/i;
/** A last word with a number in it or that names a role, a place in a cloud's group, or a domain. */
const HOST_SHAPE =
  /^[^.]*?(?:\d[a-z0-9]*|master|worker|control-?plane|bootstrap|minikube|(?:\d|master|worker)-[a-z]{1,5})$|^[^.]+\.[a-z0-9.-]+\.[a-z]+$|\d\.[a-z]+$/i;
/** GCE names an instance after its group, whose name ends in a zone or a hash, and adds four characters. */
const GCE_INSTANCE = /-(?:[a-z]+-[a-z]+\d{1,2}-[a-f]|[0-9a-f]{8})-[a-z0-9]{4}$/;
/** Kubernetes draws generated suffixes from an alphabet without vowels. One without a digit may be a word, unless a hash precedes it. */
const GENERATED_POD = /^([a-z0-9-]+?)(?:-[bcdfghj-np-tv-z2-9]{8,10}-|-(?=[a-z]*\d))[bcdfghj-np-tv-xz24-9]{5}$/;

/** The workload's name, if this is a name that Kubernetes generated for a pod. */
export function workloadOfPod(name: string): string | undefined {
  return ROLE_WORD.test(name) && !/^(?:calico|aws)-node-|^node-/.test(name) ? undefined : GENERATED_POD.exec(name)?.[1];
}

/** Machines are named like pods too, but only a pod has a log that is called what the rest of its name is. */
export function isPodOfContainer(name: string, container: string | undefined): boolean {
  return container !== undefined && GENERATED_POD.exec(name)?.[1] === container;
}

/**
 * The node that a folder or a part of a file's name stands for, if it plausibly is one. A wrong node splits one
 * machine's story in two, so in doubt there is none. Among the folders of a dump, any host name will do.
 */
export function nodeOfFolder(folder: string, parent = ""): string | undefined {
  const name = folder.replace(PACKAGING_WORDS, "");
  if (ADDRESS.test(name)) return name;
  if (!HOST_NAME.test(name) || NOT_A_HOST.test(name)) return undefined;
  if (/^(?:nodes|hosts)$/.test(parent)) return name;
  if (GCE_INSTANCE.test(name)) return name;
  if (OCCASION.test(name) || workloadOfPod(name)) return undefined;
  return HOST_SHAPE.test(name) || /(?:^|-)dump$/.test(parent) ? name : undefined;
}
