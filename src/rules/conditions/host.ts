import { leadsTo, underlies, type Meaning } from "./meaning.ts";

export const HOST_CONDITIONS = {
  "disk.slow": {
    says: "A node's disk stalls or is slow.",
    of: "node",
    shownBy: "kernel",
    pace: "comes-and-goes",
    reportedLate: true,
    effects: [
      ...underlies(["etcd.slow"], "node", "etcd syncs every write to disk before it answers."),
      ...leadsTo(["runtime.down"], "node", "The container runtime blocks on the disk."),
      ...leadsTo(["request.slow"], "node", "A request that reads or writes a file waits for the disk."),
    ],
  },
  "disk.full": {
    says: "A node's file system is out of space or inodes.",
    of: "node",
    pace: "comes-and-goes",
    disprovedBy: "free-space",
    effects: [
      ...underlies(["node.pressure"], "node", "The kubelet reclaims space when its file system fills."),
      ...underlies(["etcd.down"], "node", "Writes fail on a full file system."),
      ...leadsTo(
        ["runtime.down", "kubelet.down", "sandbox.failing", "container.crashing"],
        "node",
        "Writes fail on a full file system.",
      ),
    ],
  },
  "disk.failed": {
    says: "A node's disk gives errors, or its file system is damaged or read-only.",
    of: "node",
    shownBy: "kernel",
    pace: "comes-and-goes",
    effects: [
      ...underlies(["etcd.down", "etcd.slow"], "node", "Reads and writes fail on that disk.", 10),
      ...leadsTo(
        ["runtime.down", "kubelet.down", "sandbox.failing", "container.crashing"],
        "node",
        "Reads and writes fail on that disk.",
        10,
      ),
    ],
  },
  "memory.exhausted": {
    says: "A node, not one container, is out of memory.",
    of: "node",
    shownBy: "kernel",
    pace: "comes-and-goes",
    reportedLate: true,
    effects: [
      ...underlies(
        ["node.pressure", "pod.evicted"],
        "node",
        "The kubelet evicts pods when the node runs out of memory.",
      ),
      ...leadsTo(
        ["container.killed", "container.crashing", "unit.failing", "apiserver.down", "etcd.down"],
        "node",
        "The kernel kills processes to free memory.",
      ),
      ...underlies(["cpu.starved"], "node", "A node that is out of memory spends its time reclaiming pages."),
      ...underlies(
        ["disk.slow"],
        "node",
        "A node that is out of memory swaps, and reads its programs from disk again.",
      ),
    ],
  },
  "cpu.starved": {
    says: "Processes on a node do not get the CPU.",
    of: "node",
    pace: "comes-and-goes",
    reportedLate: true,
    effects: [
      ...underlies(["etcd.slow"], "node", "Starved processes miss their deadlines."),
      ...leadsTo(
        ["probe.failing", "request.slow", "apiserver.slow", "runtime.down", "node.not-ready"],
        "node",
        "Starved processes miss their deadlines.",
      ),
    ],
  },
  "host.exhausted": {
    says: "A node is out of processes, file handles, inotify watches or the like.",
    of: "node",
    pace: "comes-and-goes",
    effects: leadsTo(
      ["sandbox.failing", "container.crashing", "unit.failing", "runtime.down", "probe.failing"],
      "node",
      "Processes cannot get what they need from the kernel.",
    ),
  },
  "clock.wrong": {
    says: "A node's clock is wrong, or jumped.",
    of: "node",
    effects: [
      ...underlies(["certificate.invalid"], "cluster", "A certificate's validity is judged by the clock.", 30),
      ...leadsTo(
        ["auth.failing", "tls.failing"],
        "cluster",
        "Tokens and certificates are valid only between two times.",
        10,
      ),
    ],
  },
  "network.dropping": {
    says: "A node loses packets or connections, to the outside or to other nodes.",
    of: "node",
    mayBeOnTheWay: true,
    pace: "comes-and-goes",
    effects: [
      ...leadsTo(["pod-network.broken"], "node", "The pods' traffic goes through the node's network stack."),
      ...leadsTo(["node.not-ready"], "node", "The kubelet's heartbeats are lost."),
      ...underlies(["etcd.member-down"], "cluster", "Packets to and from that node are lost."),
      ...leadsTo(["dns.failing", "connection.failing"], "cluster", "Packets to and from that node are lost."),
      ...leadsTo(
        ["apiserver.slow", "apiserver.down", "lease.failing", "lease.lost", "probe.failing", "request.slow"],
        "node",
        "Packets to and from that node are lost.",
      ),
    ],
  },
  "network.changed": {
    says: "A node's network configuration was reloaded or changed.",
    of: "node",
    leavesDamage: true,
    effects: leadsTo(
      ["pod-network.broken"],
      "node",
      "Reconfiguring the host's network can remove the routes and rules that pods depend on.",
      5,
    ),
  },
  "node.rebooted": {
    says: "A node booted or shut down.",
    of: "node",
    passes: true,
    grave: true,
    effects: leadsTo(
      [
        "node.not-ready",
        "kubelet.down",
        "runtime.down",
        "cni.down",
        "sandbox.recreated",
        "container.crashing",
        "unit.failing",
        "apiserver.down",
        "etcd.down",
      ],
      "node",
      "Everything on a node stops and starts again with it.",
      5,
    ),
  },
} satisfies Record<string, Meaning>;
