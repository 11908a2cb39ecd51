// When a node's runtime started a container again. A sosreport has no pod's status, and a status knows only the last time.
import type { Identity } from "../../model/identity.ts";
import type { Source } from "../../model/records.ts";
import type { Store } from "../../store/store.ts";

const MOST_LINES = 20_000;
const RUNTIMES = ["containerd", "crio"];
const CONTAINERD_SANDBOX =
  /RunPodSandbox for &PodSandboxMetadata\{Name:([\w.-]+),Uid:[\w-]*,Namespace:([\w-]+),Attempt:\d+,\} returns sandbox id \\*"(\w+)/;
const CONTAINERD_CONTAINER =
  /within sandbox \\*"(\w+)\\*" for &ContainerMetadata\{Name:([\w-]+),Attempt:(\d+),\} returns container id \\*"\w/;
const CRIO_CONTAINER = /Created container \w+: ([\w-]+)\/([\w.-]+)\/([\w-]+)/;

export interface ContainerRestart {
  identity: Identity;
  source: number;
  line: number;
  time: number;
}

/** In the order of time. */
export async function readContainerRestarts(store: Store, sources: Source[]): Promise<ContainerRestart[]> {
  const logs = new Map(
    sources.filter(({ component = "" }) => RUNTIMES.includes(component)).map((log) => [log.id, log]),
  );
  if (logs.size === 0) return [];
  const latest = await store.query<{ source: number; line: number; time: number; text: string }>(
    `SELECT source, line, epoch_us(time) / 1000 AS time, text FROM records
     WHERE source IN (${[...logs.keys()].join()}) AND records.time IS NOT NULL AND shape IN (
       SELECT shape FROM shapes WHERE contains(template, ',} returns ') OR contains(template, 'Created container '))
     ORDER BY 3 DESC, source, line DESC LIMIT ${MOST_LINES}`,
  );
  const sandboxes = new Map<string, Identity>();
  const created = new Set<string>();
  const restartedBy = (text: string, node: string | undefined): Identity | undefined => {
    const sandbox = CONTAINERD_SANDBOX.exec(text);
    if (sandbox) return void sandboxes.set(sandbox[3]!, { pod: sandbox[1], namespace: sandbox[2] });
    const [, id = "", name, attempt] = CONTAINERD_CONTAINER.exec(text) ?? [];
    // A container whose sandbox was made before the log begins has no known pod.
    if (name) return attempt === "0" ? undefined : { node, ...sandboxes.get(id), container: name };
    const [, namespace, pod, container] = CRIO_CONTAINER.exec(text) ?? [];
    // CRI-O does not count attempts.
    const key = `${node} ${namespace} ${pod} ${container}`;
    if (container && created.has(key)) return { node, namespace, pod, container };
    return void created.add(key);
  };
  return latest.reverse().flatMap(({ text, ...place }) => {
    const identity = restartedBy(text, logs.get(place.source)!.node);
    return identity ? { identity, ...place } : [];
  });
}
