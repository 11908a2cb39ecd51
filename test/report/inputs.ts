import { createHash } from "node:crypto";

const START = Date.parse("2024-05-06T10:00:00Z");

/** A line of a container's log, as the runtime writes it, so many seconds into the story. */
function criLine(seconds: number, text: string) {
  return `${new Date(START + seconds * 1000).toISOString()} stderr F ${text}\n`;
}

function podLog(pod: string, container: string, lines: [seconds: number, text: string][]) {
  const path = `pods/shop_${pod}_0b8f3c1e-1111-4222-8333-444455556666/${container}/0.log`;
  return { [path]: lines.map(([seconds, text]) => criLine(seconds, text)).join("") };
}

/** Logs that do not compress, so that a small budget cannot hold them. */
export function noisyPods(pods: number, linesEach: number) {
  const logs = Array.from({ length: pods }, (_, pod) => {
    const lines = Array.from({ length: linesEach }, (_, line): [number, string] => {
      const digest = createHash("sha256").update(`${pod} ${line}`).digest("hex");
      return [line, `handled order ${digest.slice(0, 32)} for customer ${digest.slice(32)}`];
    });
    return podLog(`shop-${pod}`, `app-${pod}`, lines);
  });
  return Object.assign({}, ...logs);
}

export const MARKUP = '<img src=x onerror="window.injected=1"></script><script>window.injected=1</script><!--';

/** A crash-looping pod with markup in its name, its last words, an event and its file's name. */
export function markupEverywhere() {
  const ended = {
    exitCode: 1,
    reason: "Error",
    message: `fatal: ${MARKUP}`,
    startedAt: "2024-05-06T10:00:00Z",
    finishedAt: "2024-05-06T10:00:05Z",
  };
  const status = {
    name: "app",
    ready: false,
    restartCount: 9,
    state: { waiting: { reason: "CrashLoopBackOff" } },
    lastState: { terminated: ended },
  };
  const subject = { name: `web-${MARKUP}`, namespace: "shop" };
  const items = [
    {
      apiVersion: "v1",
      kind: "Pod",
      metadata: subject,
      spec: { nodeName: "node-a", containers: [{ name: "app" }] },
      status: { phase: "Running", containerStatuses: [status] },
    },
    {
      apiVersion: "v1",
      kind: "Event",
      metadata: { name: "web.1", namespace: "shop" },
      involvedObject: { kind: "Pod", ...subject },
      type: "Warning",
      reason: "BackOff",
      message: MARKUP,
      lastTimestamp: "2024-05-06T10:00:06Z",
    },
  ];
  return {
    "dump/<img src=x onerror=injected=1>.json": JSON.stringify({ apiVersion: "v1", kind: "List", items }, undefined, 2),
    ...podLog("web", "app", [[1, `error: ${MARKUP}`]]),
  };
}
