// Every weight and veto earns its place: there is a diagnosis that is right with it, and not without.
import { expect, test } from "vitest";
import { CHANGE_WEIGHTS, ERROR_WEIGHTS, VETOES, WEIGHTS } from "../../dist/diagnose/infer/weights.js";
import { LONG_AGO, replicaSets, RESTARTED, type Revision } from "./changes/revisions.ts";
import { etcdRunning, hosts, installedAt, KERNEL, losingItsLease, onWorker, PANIC, slowSyncs } from "./faults.ts";
import { bundleOf, chatter, every, incidentOf, klog, withInputs, zap, type Line } from "./scenario.ts";
import { flawsOf } from "./soundness.ts";
import {
  collect,
  controlPlane,
  crashing,
  END,
  kernel,
  said,
  serving,
  single,
  unready,
  type Replica,
  type Workload,
  type World,
} from "./world.ts";

interface Scenario {
  says: string;
  world: World;
  /** The start of the harmed entity's name, if it is not the ledger. */
  harmed?: string;
  /** What the first incident that names it must be like. */
  right: object;
}

const ledger = (replica: Replica, rest?: Partial<Workload>) => single("shop", "ledger", replica, rest);
const unreadyLedger = (log?: Line[]) => ledger(unready("node-b", 1500, log));
const healthyPods = ["cart", "search", "mailer", "archive", "billing", "reviews", "gateway", "media", "quotes"].map(
  (name) => single("shop", name, { node: "node-b" }),
);
const repeated = (level: string, message: string, from: number) =>
  every(20, from, END, (second) => said(second, level, message));

/** The scheduler on node-a loses its lease at 1500. */
function lostLease(journals: Record<string, Line[]>, ...others: Workload[]): World {
  return {
    nodes: hosts().map(({ name }) => ({ name, journal: journals[name] })),
    workloads: [losingItsLease("kube-scheduler", "node-a", 1500), ...others],
  };
}
const etcd = (...lines: Line[]) => controlPlane("etcd", { node: "node-a", log: [...etcdRunning(), ...lines] });
const unlogged = (name: string) => controlPlane(name, { node: "node-a", log: false });

const fullPolicyMap = (from: number): Workload => ({
  name: "cilium",
  namespace: "kube-system",
  kind: "DaemonSet",
  image: "quay.io/cilium/cilium:v1.15.4",
  hostNetwork: true,
  replicas: [
    {
      node: "node-b",
      log: [
        ...chatter(0, END),
        ...every(20, from, END, (second): Line => [
          second,
          'level=error msg="Failed to add PolicyMap key" error="Unable to update element for map with file descriptor 82: argument list too long"',
        ]),
      ],
    },
  ],
});

const CALLS_BOOKS = { env: { BACKEND_URL: "http://books:8080" } };

const refusedAt = (address: string, from: number, to = END) =>
  every(5, from, to, (second) => klog(second, "E", `dial tcp ${address}: connect: connection refused`));

const sure = expect.stringMatching(/likely|confirmed/);
const byRule = (name: string, confidence: unknown = expect.any(String)) => ({ root: { origin: { name } }, confidence });
const byError = (words: string, confidence: string) => ({ title: expect.stringContaining(words), confidence });
const ITS_OWN = { blamed: "Deployment shop/ledger" };
const NO_REASON_KNOWN = { ...ITS_OWN, root: { condition: "probe.failing" }, confidence: "possible" };
const API_SERVER_SUSPECTED = { owner: { area: "apiserver" }, confidence: "possible" };

const FOR_WEIGHTS: Record<string, Scenario> = {
  furtherHarm: {
    says: "a backend whose every caller fails is a better reason for one of them than that one's own node",
    world: onWorker(
      kernel(KERNEL.softLockup, 1490),
      single("shop", "books", crashing("node-c", 1490, ...PANIC), { port: 8080 }),
      ledger(unready("node-b", 1500), CALLS_BOOKS),
      ...["cart", "search", "mailer"].map((name) => single("shop", name, unready("node-c", 1500), CALLS_BOOKS)),
    ),
    right: { blamed: "Deployment shop/books" },
  },
  beganJustBefore: {
    says: "a fault that began seconds before the harm beats one that had done nothing for minutes",
    world: onWorker([...kernel(KERNEL.conntrackFull, 1050), ...kernel(KERNEL.adapterHung, 1490)], unreadyLedger()),
    right: byRule("network/adapter-hung", sure),
  },
  namedByVictim: {
    says: "a caller is the victim of the Service that its errors name, and not of its node's bad day",
    world: onWorker(
      kernel(KERNEL.conntrackFull, 1200),
      single("shop", "books", crashing("node-c", 1490, ...PANIC), { port: 8080 }),
      unreadyLedger([
        ...serving(0, 1490),
        ...repeated("ERROR", "dial tcp books.shop.svc.cluster.local:8080: connect: connection refused", 1495),
      ]),
    ),
    right: { blamed: "Deployment shop/books" },
  },
  alreadyAtFault: {
    says: "a weak power supply that has felled one pod also accounts for the next, twenty minutes on",
    world: onWorker(kernel(KERNEL.underVoltage, 290), single("shop", "cart", unready("node-b", 300)), unreadyLedger()),
    right: byRule("cpu/under-voltage"),
  },
  unseenStep: {
    says: "dropped packets explain a lost lease directly, and a stalled disk only through an etcd that nobody saw",
    world: lostLease(
      { "node-a": [...kernel(KERNEL.diskTimeout, 1485, 1515), ...kernel(KERNEL.conntrackFull, 1485, 1515)] },
      unlogged("etcd"),
    ),
    harmed: "kube-scheduler",
    right: byRule("kernel/conntrack-table-full"),
  },
  silentLog: {
    says: "a stalled disk is hardly the cause when etcd's log of that time is calm",
    world: lostLease(
      { "node-a": [...kernel(KERNEL.diskTimeout, 1485, 1515), ...kernel(KERNEL.softLockup, 1485, 1515)] },
      etcd(),
    ),
    harmed: "kube-scheduler",
    right: byRule("cpu/soft-lockup"),
  },
  placeAssumed: {
    says: "of two neighbours that are down, the one whose address the caller holds is why it dies",
    world: onWorker(
      [],
      single("shop", "archive", crashing("node-c", 1490, ...PANIC), { port: 8080 }),
      single("shop", "books", crashing("node-c", 1490, ...PANIC), { port: 8080 }),
      ledger(crashing("node-b", 1500, "FATAL could not connect to the backend: timed out"), CALLS_BOOKS),
    ),
    right: { blamed: "Deployment shop/books" },
  },
  beganLater: {
    says: "a fault that was there first beats one that shows only after the harm",
    world: onWorker([...kernel(KERNEL.softLockup, 1200), ...kernel(KERNEL.conntrackFull, 1545)], unreadyLedger()),
    right: byRule("cpu/soft-lockup"),
  },
  outlasted: {
    says: "a fault that goes on with the harm beats one that went quiet long ago",
    world: onWorker([...kernel(KERNEL.softLockup, 1200), ...kernel(KERNEL.adapterHung, 1480, 1510)], unreadyLedger()),
    right: byRule("cpu/soft-lockup"),
  },
  wasThereBefore: {
    says: "a table that was full for twenty harmless minutes gives way to a CPU that has just locked up",
    world: onWorker([...kernel(KERNEL.conntrackFull, 300), ...kernel(KERNEL.softLockup, 1490)], unreadyLedger()),
    right: byRule("cpu/soft-lockup", sure),
  },
  othersAreFine: {
    says: "the pod network is hardly at fault on a node whose other pods are all ready",
    world: onWorker(kernel(KERNEL.softLockup, 1200), fullPolicyMap(1490), ...healthyPods, unreadyLedger()),
    right: byRule("cpu/soft-lockup", sure),
  },
  notAmongItsVictims: {
    says: "an application's panic is not why the ingress operator is degraded",
    world: {
      ...onWorker([], ledger(crashing("node-b", 1200, ...PANIC))),
      objects: [
        {
          apiVersion: "config.openshift.io/v1",
          kind: "ClusterOperator",
          metadata: { name: "ingress" },
          status: {
            conditions: [
              {
                type: "Degraded",
                status: "True",
                reason: "IngressDegraded",
                message: "The default ingress controller reports Degraded=True",
                lastTransitionTime: "2024-03-12T10:29:00Z",
              },
            ],
          },
        },
      ],
    },
    harmed: "ingress",
    right: { blamed: expect.stringContaining("ingress") },
  },
  oneOfSeveral: {
    says: "the restart of one etcd member of three does not cost a lease on another node",
    world: lostLease(
      {},
      {
        ...etcd(),
        replicas: [
          { node: "node-a", log: etcdRunning() },
          {
            node: "node-b",
            state: { is: "ready", since: 1510 },
            previous: [...etcdRunning(0, 1480), zap(1490, "info", "received signal; shutting down")],
            log: etcdRunning(1510),
          },
          { node: "node-c", log: etcdRunning() },
        ],
      },
      controlPlane("kube-apiserver", { node: "node-a", log: chatter(0, END) }),
    ),
    harmed: "kube-scheduler",
    right: API_SERVER_SUSPECTED,
  },
  amidRestarts: {
    says: "an API server that is briefly away during an installation says less than a node that is short of power",
    world: {
      ...lostLease(
        { "node-a": kernel(KERNEL.underVoltage, 1100, 1600) },
        controlPlane("kube-controller-manager", {
          node: "node-c",
          log: [...chatter(0, END), ...refusedAt("192.0.2.1:6443", 1485, 1510)],
        }),
      ),
      objects: [installedAt(1800)],
    },
    harmed: "kube-scheduler",
    right: byRule("cpu/under-voltage"),
  },
  noKnownMechanism: {
    says: "a service proxy that has long been failing is not why a pod beside it does not start",
    world: onWorker(
      [],
      single(
        "kube-system",
        "kube-proxy",
        {
          node: "node-b",
          log: [
            ...chatter(0, END),
            ...every(30, 300, END, (second) =>
              klog(second, "E", "Failed to execute iptables-restore: exit status 1 (iptables-restore: line 41 failed)"),
            ),
          ],
        },
        { kind: "DaemonSet", hostNetwork: true, image: "registry.k8s.io/kube-proxy:v1.30.2" },
      ),
      ledger({ node: "node-b", state: { is: "waiting", reason: "ContainerCreating", since: 1500 } }),
    ),
    right: ITS_OWN,
  },
};

const NEW_WARNING = said(1470, "WARN", "flush of the write buffer is slow");

const FOR_ERROR_WEIGHTS: Record<string, Scenario> = {
  isAnError: {
    says: "an error tells more than a warning of the same minute",
    world: onWorker(
      [],
      unreadyLedger([...serving(), NEW_WARNING, said(1490, "ERROR", "the posting queue has jammed")]),
    ),
    right: byError("posting queue has jammed", "likely"),
  },
  isAboutTheVictim: {
    says: "the victim's own new error tells more than its kubelet's",
    world: onWorker(
      [[1480, `kubelet[700]: ${klog(1480, "E", "Failed to rotate the audit file")[1]}`]],
      unreadyLedger([...serving(), said(1490, "ERROR", "the journal writer has given up")]),
    ),
    right: byError("journal writer has given up", "likely"),
  },
  isNew: {
    says: "the error that came with the trouble tells more than one that repeats since later",
    world: onWorker(
      [],
      unreadyLedger([
        ...serving(),
        said(1490, "ERROR", "the rate table could not be swapped in"),
        ...repeated("ERROR", "a report was left undone", 2400),
      ]),
    ),
    right: byError("rate table", "likely"),
  },
  repeats: {
    says: "an error that is said again and again tells more than one that was said once",
    world: onWorker(
      [],
      ledger(
        unready("node-b", 0, [
          ...serving(),
          said(640, "ERROR", "invalid coupon in one order"),
          ...repeated("ERROR", "the shard map is missing a range", 0),
        ]),
      ),
    ),
    right: byError("shard map", "likely"),
  },
  givesAReason: {
    says: "an error that says what is wrong tells more than one that only says that something is",
    world: onWorker(
      [],
      ledger(
        unready("node-b", 0, [
          ...serving(),
          ...repeated("ERROR", "the books stay closed", 0),
          ...repeated("ERROR", "unsupported currency table version 9", 1),
        ]),
      ),
    ),
    right: byError("unsupported currency table", "likely"),
  },
  isStartUpNoise: {
    says: "what a program grumbled once as it started does not explain why it is not ready",
    world: onWorker(
      [],
      ledger(
        unready("node-b", 0, [...serving(), said(1, "ERROR", "could not load the optional theme, using the default")]),
      ),
    ),
    right: { ...NO_REASON_KNOWN, title: expect.stringMatching(/not ready|probe/) },
  },
};

const NO_SPACE =
  "Error: failed to create containerd container: mkdir /var/lib/containerd/io.containerd.snapshotter.v1.overlayfs/snapshots/912: no space left on device";
const TIMED_OUT = 'apiserver received an error that is not an metav1.Status: &errors.errorString{s:"context canceled"}';

/** The ledger has exited with these words since 1500, and has had these revisions since its first. */
const revised = (words: string, ...revisions: Revision[]): World => ({
  ...onWorker([], ledger(crashing("node-b", 1500, words))),
  objects: replicaSets("ledger", { second: LONG_AGO }, ...revisions),
});
const BAD_SETTING = "FATAL invalid value for rounding";
const NEW_IMAGE = { image: "ledger:1.5" };
const NO_TRIGGER = { ...ITS_OWN, setOffBy: "nothing" };
const BY_REVISION_2 = { ...ITS_OWN, setOffBy: expect.stringContaining("Revision 2") };

const FOR_CHANGE_WEIGHTS: Record<string, Scenario> = {
  touchesTheFault: {
    says: "the revision that added the flag that is refused comes before a later one",
    world: revised(
      "FATAL unknown flag: --round-half",
      { second: 1400, container: { args: ["--round-half"] } },
      { second: 1480, container: { args: ["--round-half"], ...NEW_IMAGE } },
    ),
    right: BY_REVISION_2,
  },
  onlyRestarts: {
    says: "a new image comes before the restart that followed it",
    world: revised(
      BAD_SETTING,
      { second: 1400, container: NEW_IMAGE },
      { second: 1480, container: NEW_IMAGE, annotations: RESTARTED },
    ),
    right: BY_REVISION_2,
  },
};

const FOR_VETOES: Record<string, Scenario> = {
  changedAfter: {
    says: "an attempt at a repair did not set off what it was to mend",
    world: revised(BAD_SETTING, { second: 2000, container: NEW_IMAGE }),
    right: NO_TRIGGER,
  },
  changedLongBefore: {
    says: "a revision that then worked for twenty minutes is not the trigger",
    world: revised(BAD_SETTING, { second: 300, container: NEW_IMAGE }),
    right: NO_TRIGGER,
  },
  changeUndone: {
    says: "a revision that was taken back is not why the crashes go on",
    world: revised(BAD_SETTING, { second: 1480, container: NEW_IMAGE }, { second: 2000 }),
    right: NO_TRIGGER,
  },
  contradicted: {
    says: "no disk is full on a node whose `df` shows room",
    world: {
      ...onWorker(
        [],
        ledger({
          node: "node-b",
          state: { is: "waiting", reason: "CreateContainerError", since: 1500 },
          warnings: [["Failed", NO_SPACE, 1500]],
        }),
      ),
      files: {
        "df.txt":
          "$ df -h\nFilesystem      Size  Used Avail Use% Mounted on\n/dev/sda1        98G   31G   63G  33% /\n",
      },
    },
    right: { owner: { area: expect.stringMatching(/^(?!disk)/) } },
  },
  endedBefore: {
    says: "slow syncs that ended eight minutes earlier did not cost the lease",
    world: lostLease({}, etcd(...slowSyncs(990, 1020))),
    harmed: "kube-scheduler",
    right: API_SERVER_SUSPECTED,
  },
  beganAfter: {
    says: "slow syncs that began eight minutes later did not cost the lease",
    world: lostLease({}, etcd(...slowSyncs(1980, 2010))),
    harmed: "kube-scheduler",
    right: API_SERVER_SUSPECTED,
  },
  shownOver: {
    says: "an etcd that was stopped and has started again is not down for that reason",
    world: {
      nodes: hosts(),
      workloads: [
        controlPlane("etcd", {
          node: "node-a",
          state: { is: "ready", since: 1510 },
          previous: [...etcdRunning(0, 1480), zap(1490, "info", "received signal; shutting down")],
          log: [zap(1505, "info", "ready to serve client requests"), ...etcdRunning(1510)],
        }),
        controlPlane("kube-apiserver", {
          node: "node-a",
          log: [...chatter(0, 1490), ...refusedAt("127.0.0.1:2379", 1492)],
        }),
      ],
    },
    harmed: "etcd",
    right: { status: "ongoing", root: { condition: "etcd.down" } },
  },
  ownReason: {
    says: "a program that panics on its own bug is no victim of its node's disk",
    world: onWorker(kernel(KERNEL.ioError, 1490), ledger(crashing("node-b", 1500, ...PANIC))),
    right: ITS_OWN,
  },
  hostNetwork: {
    says: "a pod on the host's network is no victim of the pod network",
    world: onWorker([], fullPolicyMap(1490), ledger(unready("node-b", 1500), { hostNetwork: true })),
    right: ITS_OWN,
  },
  clientsView: {
    says: "an API server that keeps giving up on etcd is running, whatever a client of its load balancer is told",
    world: {
      nodes: hosts(),
      workloads: [
        controlPlane("kube-apiserver", {
          node: "node-a",
          log: [...chatter(0, 1490), ...every(5, 1500, END, (second) => klog(second, "E", TIMED_OUT))],
        }),
        controlPlane("kube-scheduler", {
          node: "node-a",
          log: [...chatter(0, 1490), ...refusedAt("192.0.2.1:6443", 1505)],
        }),
      ],
    },
    harmed: "etcd",
    right: { root: { condition: "apiserver.slow" }, owner: { area: "etcd" } },
  },
  notOnControlPlane: {
    says: "a worker's stalled disk does not cost the scheduler its lease",
    world: lostLease(
      { "node-b": kernel(KERNEL.diskTimeout, 1485, 1515) },
      unlogged("etcd"),
      unlogged("kube-apiserver"),
    ),
    harmed: "kube-scheduler",
    right: API_SERVER_SUSPECTED,
  },
  otherReplica: {
    says: "the stop of one API server costs a lease, but is not why another refuses its own node's clients",
    world: lostLease(
      {},
      controlPlane("kube-apiserver", {
        node: "node-a",
        log: [...chatter(0, END), klog(1490, "I", '"[graceful-termination] shutdown event" name="ShutdownInitiated"')],
      }),
      controlPlane("kube-controller-manager", {
        node: "node-c",
        log: [...chatter(0, END), ...refusedAt("127.0.0.1:6443", 1520, 1550)],
      }),
    ),
    harmed: "kube-scheduler",
    right: {
      root: { condition: "apiserver.shutdown" },
      effects: ["apiserver.slow", "lease.lost", "container.crashing"],
    },
  },
  victimSaysOtherwise: {
    says: "a pod that the scheduler has turned down does not wait because the scheduler then crashed",
    world: onWorker(
      [],
      controlPlane("kube-scheduler", crashing("node-a", 1500, ...PANIC)),
      ledger({
        node: "node-b",
        state: { is: "pending", since: 1200 },
        warnings: [["FailedScheduling", "0/3 nodes are available: 3 rack has no power budget left.", 1200, 1490]],
      }),
    ),
    right: ITS_OWN,
  },
  chronic: {
    says: "an error that was as frequent while the pod was ready does not explain why it no longer is",
    world: onWorker([], unreadyLedger([...serving(), ...repeated("ERROR", "invalid session cookie", 0)])),
    right: NO_REASON_KNOWN,
  },
  peersLogItToo: {
    says: "an error that the ready replica logs too does not explain the other",
    world: onWorker([], {
      name: "ledger",
      namespace: "shop",
      replicas: [
        unready("node-b", 1500, [...serving(), ...repeated("ERROR", "invalid session cookie", 1480)]),
        { node: "node-c", log: [...serving(), ...repeated("ERROR", "invalid session cookie", 1480)] },
      ],
    }),
    right: { root: { condition: "probe.failing" }, confidence: "possible" },
  },
};

const TABLES: {
  name: string;
  table: Record<string, number | boolean>;
  scenarios: Record<string, Scenario>;
  off: 0 | false;
}[] = [
  { name: "WEIGHTS", table: WEIGHTS, scenarios: FOR_WEIGHTS, off: 0 },
  { name: "ERROR_WEIGHTS", table: ERROR_WEIGHTS, scenarios: FOR_ERROR_WEIGHTS, off: 0 },
  { name: "CHANGE_WEIGHTS", table: CHANGE_WEIGHTS, scenarios: FOR_CHANGE_WEIGHTS, off: 0 },
  { name: "VETOES", table: VETOES, scenarios: FOR_VETOES, off: false },
];

test.each(TABLES)("every entry of $name has a scenario", ({ table, scenarios }) => {
  expect(Object.keys(scenarios).sort()).toEqual(Object.keys(table).sort());
});

const ENTRIES = TABLES.flatMap(({ table, scenarios, off }) =>
  Object.entries(scenarios).map(([key, scenario]) => [key, scenario.says, { ...scenario, table, off }] as const),
);

test.each(ENTRIES)("%s: %s", (key, _, { world, harmed = "ledger", right, table, off }) =>
  withInputs([bundleOf(collect(world))], async (diagnose) => {
    const result = await diagnose();
    expect(incidentOf(result, harmed)).toMatchObject(right);
    expect(flawsOf(result)).toEqual([]);

    const on = table[key]!;
    table[key] = off;
    try {
      expect(incidentOf(await diagnose(), harmed) ?? {}, "with it switched off").not.toMatchObject(right);
    } finally {
      table[key] = on;
    }
  }),
);
