import fc from "fast-check";
import { join } from "node:path";
import { beforeAll, describe, expect, it } from "vitest";
import { type Host, readHosts } from "../../src/diagnose/cluster/hosts/hosts.ts";
import { readMemory } from "../../src/diagnose/cluster/hosts/memory.ts";
import { readProcesses } from "../../src/diagnose/cluster/hosts/processes.ts";
import { readFileSystems } from "../../src/diagnose/cluster/hosts/df.ts";
import { loadStore } from "../../src/load/load-store.ts";
import { readFacts } from "../../src/store/facts.ts";
import { writeTree } from "../support/command.ts";
import { sosreport, text } from "../support/store.ts";

const [KIB, MIB, GIB] = [2 ** 10, 2 ** 20, 2 ** 30];
const UID = "bdaef93f-950b-4049-a7c5-d8aa3196e050";
const SLICE = `kubepods.slice/kubepods-pod${UID.replaceAll("-", "_")}.slice`;

async function hostsOf(tree: Record<string, string>) {
  const folder = writeTree(tree);
  const names = new Set(Object.keys(tree).map((path) => path.split("/")[0]!));
  const store = await loadStore(
    [...names].map((name) => join(folder, name)),
    { workers: 1 },
  );
  try {
    return readHosts(await readFacts(store));
  } finally {
    await store.close();
  }
}

function pod(name: string, uid: string, container: object) {
  const spec = { nodeName: "n1", containers: [{ name: "app", ...container }] };
  return { kind: "Pod", metadata: { name, namespace: "shop", uid }, spec, status: { phase: "Running" } };
}

const OBJECTS = JSON.stringify({
  kind: "List",
  items: [
    pod("web-0", UID, {}),
    pod("cache-0", "third", { name: "cache" }),
    pod("batch-0", "other", { command: ["sh", "-c"], args: ["while :\ndo :; done"] }),
    {
      kind: "Node",
      metadata: { name: "n2" },
      status: { capacity: { cpu: "8", memory: "16Gi" }, nodeInfo: { osImage: "Talos (v1.7)", kernelVersion: "6.6.1" } },
    },
  ],
});

describe("a sosreport", () => {
  let [host, other] = [] as Host[];
  beforeAll(async () => {
    const files = {
      "etc/os-release": 'NAME="Debian"\nPRETTY_NAME="Debian GNU/Linux 12 (bookworm)"\n',
      "sos_commands/kernel/uname_-a": "Linux n1 6.1.0-50-amd64 #1 SMP x86_64 GNU/Linux\n",
      "sos_commands/host/uptime": " 10:20:00 up 2 days,  3:04,  1 user,  load average: 1,09, 11,57, 2,05\n",
      "sos_commands/processor/lscpu": "Architecture: x86_64\nCPU(s):   4\nOn-line CPU(s) list: 0-3\n",
      "sos_commands/memory/free_-m": text(
        "               total        used        free      shared  buff/cache   available",
        "Mem:          515000         446        1115           1         450        1533",
        "Swap:           2047        2000          47",
      ),
      "proc/loadavg": "1.38 1.62 2.06 3/216 543\n",
      "proc/pressure/io": text(
        "some avg10=70.68 avg60=36.25 avg300=36.63 total=1",
        "full avg10=1.00 avg60=2.00 avg300=3.00 total=0",
      ),
      "proc/diskstats": text(
        "   7       0 loop0 9 0 0 0 0 0 0 0 0 0 0",
        " 254       0 vda 4127 558 438850 2512 1036 1246 23144 2119 2 3016 4682 0 0 0 0 176 51",
      ),
      "proc/sys/net/netfilter/nf_conntrack_count": "131000\n",
      "proc/sys/net/netfilter/nf_conntrack_max": "131072\n",
      "sos_commands/kernel/sysctl_-a": text(
        "fs.file-nr = 1344\t0\t9000",
        "kernel.pid_max = 4194304",
        "kernel.threads-max = 15000",
      ),
      "sos_commands/filesys/df_-al_-x_autofs": text(
        "Filesystem     1K-blocks   Used Available Use% Mounted on",
        "proc                   0      0         0    - /proc",
        "/dev/loop3         65536  65536         0 100% /snap/core/1",
        "/dev/vda            1000    900        50  95% /var/lib/kubelet/pods/x/volume-subpaths/y",
        "/dev/vda            1000    900        50  95% /",
        "overlay             1000    900        50  95% /run/containerd/x/rootfs",
        "tmpfs                200      2       198   1% /run",
      ),
      "sos_commands/filesys/df_-aliT_-x_autofs": text(
        "Filesystem     Type        Inodes IUsed  IFree IUse% Mounted on",
        "/dev/vda       ext4        524288 16170 508118    4% /",
      ),
      "sos_commands/systemd/systemctl_list-units_--failed": text(
        "  UNIT            LOAD   ACTIVE SUB    DESCRIPTION",
        "● chronyd.service loaded failed failed NTP client",
        "1 loaded units listed.",
      ),
      "sos_commands/process/ps_auxwwwm": text(
        "USER  PID %CPU %MEM    VSZ   RSS TTY      STAT START   TIME COMMAND",
        "root   40 93.5  0.5 167512 11992 ?        -    00:58   0:09 nginx: worker process",
        "root    -  4.6    -      -     - -        Ssl  00:58   0:09 -",
        "root    -  4.6    -      -     - -        Dsl  00:58   0:09 -",
        "root   41 50.0  0.5 167512   100 ?        -    Mar11   0:09 sh -c while : do :; done",
        "root    -  4.6    -      -     - -        R    00:58   0:09 -",
        "root   42  1.0  0.5 167512   100 ?        -    00:58   0:09 /bin/cache --port 1",
        "root   43  200  0.5 167512   100 ?        -    10:20   0:00 ps auxwwwm",
        "root   44   30  0.5 167512   100 ?        -    10:19   0:20 /usr/bin/python3 /usr/bin/sos report --batch",
        "root   45  0.0  0.5 167512   100 ?        -    10:19   0:00 timeout 300s bpftool prog dump",
        "root   46  146  0.5 167512   100 ?        -    10:19   0:20 /usr/sbin/bpftool prog dump",
      ),
      "sos_commands/process/ps_axo_pid_ppid_user_group_lwp_nlwp_start_time_comm_cgroup": text(
        "PID PPID USER GROUP LWP NLWP START COMMAND CGROUP",
        ` 40    1 root root   40    2 00:58 nginx   0::/${SLICE}/x.scope`,
      ),
      [`sys/fs/cgroup/${SLICE}/cpu.stat`]: text("nr_periods 200", "nr_throttled 150", "throttled_usec 9000000"),
      "sys/fs/cgroup/kubepods.slice/cpu.stat": text("nr_periods 0", "nr_throttled 0"),
    };
    [host, other] = await hostsOf({ ...sosreport(files, { host: "n1" }), "objects.json": OBJECTS });
  });

  it("gives what the host is", () => {
    expect(host).toMatchObject({
      node: "n1",
      system: { value: "Debian GNU/Linux 12 (bookworm)", line: 2 },
      kernel: { value: "6.1.0-50-amd64" },
      uptime: { value: ((2 * 24 + 3) * 60 + 4) * 60_000 },
      cpus: { value: 4, line: 2, text: "CPU(s):   4" },
    });
  });

  it("falls back on the Node object, and invents nothing", () => {
    expect(other).toMatchObject({
      system: { value: "Talos (v1.7)", text: "status.nodeInfo.osImage: Talos (v1.7)" },
      cpus: { value: 8 },
      memory: { total: { value: 16 * GIB }, available: undefined },
      load: undefined,
      failedUnits: undefined,
    });
  });

  it("gives how busy and full it was", () => {
    expect(host).toMatchObject({
      load: { one: 1.09, five: 11.57, fifteen: 2.05 },
      memory: { total: { value: 515000 * MIB }, available: { value: 1533 * MIB }, swapFree: { value: 47 * MIB } },
      pressure: [
        { resource: "io", scope: "some", avg10: 70.68 },
        { resource: "io", scope: "full", avg300: 3, line: 2 },
      ],
      disks: [{ device: "vda", reads: 4127, readMs: 2512, writes: 1036, writeMs: 2119, inFlight: 2, busyMs: 3016 }],
      conntrack: { used: 131000, limit: { value: 131072 } },
      openFiles: { used: 1344, limit: { value: 9000 } },
      pids: { used: 216, limit: { value: 15000 } },
      failedUnits: [{ value: "chronyd.service", line: 2 }],
    });
  });

  it("lists each file system once, without images", () => {
    expect(host!.fileSystems).toMatchObject([
      { mount: "/", percent: 95, size: 1000 * KIB, line: 5 },
      { mount: "/run", isInMemory: true },
    ]);
    expect(host!.inodes).toMatchObject([{ device: "/dev/vda", size: 524288, percent: 4 }]);
  });

  it("ties processes and throttling to pods", () => {
    expect(host!.processes).toMatchObject([
      {
        pid: 40,
        command: "nginx: worker process",
        cpuPercent: 93.5,
        rss: 11992 * KIB,
        state: "D",
        pod: { name: "web-0" },
      },
      { pid: 41, state: "R", start: "Mar11", pod: { name: "batch-0", container: "app" } },
      { pid: 42, pod: { name: "cache-0", isGuessed: true } },
    ]);
    expect(host!.throttling).toMatchObject([
      { periods: 200, throttledPeriods: 150, throttledMs: 9000, pod: { namespace: "shop", name: "web-0" } },
    ]);
  });
});

describe("a paste", () => {
  const TOP = [
    "top - 10:20:00 up 41 min,  1 user,  load average: 9.00, 8.00, 7.00",
    "MiB Mem :   7821.4 total,    120.0 free,   7500.1 used,    201.3 buff/cache",
    "MiB Swap:      0.0 total,      0.0 free,      0.0 used.     96.5 avail Mem",
    "",
    "    PID USER      PR  NI    VIRT    RES    SHR S  %CPU  %MEM     TIME+ COMMAND",
    "   2210 root      20   0   10.7g   6.5g  10000 R 187.5  85.0  12:00.01 java",
  ];
  const TOP_NODES = [
    "NAME   CPU(cores)   CPU(%)   MEMORY(bytes)   MEMORY(%)",
    "n1     3900m        97%      7000Mi          104%",
    "n2     <unknown>    <unknown> <unknown>      <unknown>",
  ];

  it("is read with its commands, at the lines of the paste", async () => {
    const [host, other] = await hostsOf({
      "objects.json": OBJECTS,
      "ticket.txt": text(
        "root@n1:~# top -bn1 | head",
        ...TOP,
        "root@n1:~# cat /proc/pressure/cpu /proc/pressure/memory",
        "some avg10=1.00 avg60=1.00 avg300=1.00 total=1",
        "some avg10=2.00 avg60=2.00 avg300=2.00 total=1",
        "root@n1:~# conntrack -C",
        "77",
        "root@n1:~# df -h",
        "Filesystem      Size  Used Avail Use% Mounted on",
        "/dev/mapper/a-very-long-name",
        "                1.5T  1,4T   49G  97% /var/lib/my data",
        "$ oc adm top nodes",
        ...TOP_NODES,
        "$ kubectl top pods -n shop --containers",
        "POD     NAME   CPU(cores)   MEMORY(bytes)",
        "web-0   app    250m         64Mi",
      ),
    });
    expect(host).toMatchObject({
      node: "n1",
      load: { one: 9, line: 2 },
      memory: { total: { value: Math.round(7821.4 * MIB) }, available: { value: 96.5 * MIB, line: 4 } },
      processes: [{ pid: 2210, command: "java", cpuPercent: 187.5, rss: 6.5 * GIB, line: 7 }],
      pressure: [{ resource: "cpu" }, { resource: "memory", avg10: 2 }],
      conntrack: { used: 77, limit: undefined },
      fileSystems: [{ device: "/dev/mapper/a-very-long-name", mount: "/var/lib/my data", available: 49 * GIB }],
      usage: { cores: 3.9, cpuPercent: 97, memoryPercent: 104 },
      podUsage: [{ namespace: "shop", name: "web-0", container: "app", cores: 0.25, bytes: 64 * MIB }],
    });
    expect(other!.usage).toBeUndefined();
  });

  it("is read without its commands", async () => {
    const hosts = await hostsOf({ "ticket.txt": text("The node is slow.", "", ...TOP, "", ...TOP_NODES) });
    expect(hosts).toMatchObject([
      { node: "n1", usage: { cpuPercent: 97 } },
      { node: undefined, load: { five: 8 }, processes: [{ pid: 2210 }] },
    ]);
  });
});

it.each([
  ["free", "8000000 0 0 0 0 4000000", 4000000 * KIB],
  ["free -b", "8000000000 0 0 0 0 4000000", 4000000],
  ["free -w -m", "800000 0 0 0 0 4000", 4000 * MIB],
  ["free --mega", "8000 0 0 0 0 4000", 4000e6],
  ["free -h", "7.8Gi 0B 0B 0B 0B 512Mi", 512 * MIB],
  ["free -g", "503 0 0 0 0 12", 12 * GIB],
  ["free -g", "3 2 0 0 0 0", undefined],
  [undefined, "7950 0 0 0 0 300", 300 * MIB],
])("reads the unit of `%s` for %s", (command, row, available) => {
  const printed = text("total used free shared buff/cache available", `Mem: ${row}`);
  const memory = readMemory([{ name: "free", path: "ticket", command, text: printed }], undefined);
  expect(memory.available?.value).toBe(available);
});

it("reads the decimal sizes of `df -H`", () => {
  const printed = { path: "ticket", command: "df -H", text: "/dev/vda 271G 30G 80G 28% /" };
  expect(readFileSystems([{ ...printed, name: "df" }], "df")).toMatchObject([{ size: 271e9 }]);
});

it("reads the columns after a start time that has spaces in it", () => {
  const printed = text("PID STARTED %CPU CMD", "  7 Fri Dec  4 13:16:42 2026 12.5 etcd --name a");
  expect(readProcesses([{ name: "processes", path: "ticket", text: printed }])).toMatchObject([
    { pid: 7, start: "Fri Dec 4 13:16:42 2026", cpuPercent: 12.5, command: "etcd --name a" },
  ]);
});

it("gives only numbers that a line shows, wherever a table is cut", () => {
  const tables = text(
    "USER PID %CPU %MEM VSZ RSS TTY STAT START TIME COMMAND",
    "root 40 93.5 0.5 167512 11992 ? S 00:58 0:09 nginx: worker",
    "/dev/vda 1000 900 50 95% /var",
  );
  const position = fc.nat(tables.length);
  fc.assert(
    fc.property(position, position, (from, to) => {
      const cut = { path: "cut", text: tables.slice(from, to) };
      for (const { pid, rss } of readProcesses([{ ...cut, name: "processes" }]))
        expect([pid, rss]).toEqual([40, 11992 * KIB]);
      for (const { used, percent } of readFileSystems([{ ...cut, name: "df" }], "df"))
        expect([used, percent]).toEqual([900 * KIB, 95]);
    }),
    { seed: 1, numRuns: 300 },
  );
});
