// What a host can run short of, and how its metrics show that.
import type { Area } from "../../../model/result.ts";
import type { Measure } from "../../../model/series.ts";
import type { Condition } from "../../../rules/conditions/conditions.ts";

interface Marks {
  /** Below this it holds nobody up. */
  calm?: number;
  /** From here on it is used up, which a host that is merely busy can be too. */
  high: number;
  /** From here on work waits for it, whatever the other measures say. */
  grave?: number;
}

export interface Resource {
  condition: Condition;
  area: Area;
  /** "worker-1 ...". */
  isShort: string;
  /** What is ruled out when it is calm. */
  suspect: string;
  /** The most telling first. Load is counted for each CPU. */
  marks: Partial<Record<Measure, Marks>>;
  /** It takes one of these to show that it was calm. I/O wait, for one, is lost among many CPUs. */
  acquittedBy: Measure[];
  /** Where a host has this series, the others mean nothing without it: tasks also wait for a CPU that is stolen. */
  shownBy?: Measure;
  /** What processes and pods say of their use of it. */
  usedAs?: "cpu" | "memory";
  explanation: string;
  verify: string;
  fix: string;
}

const STOLEN_CPU: Resource = {
  condition: "cpu.starved",
  area: "cpu",
  isShort: "loses its CPU to the hypervisor",
  suspect: "CPU steal",
  marks: { "cpu.steal": { calm: 5, high: 10, grave: 20 } },
  acquittedBy: ["cpu.steal"],
  explanation:
    "Steal is time in which this virtual machine was ready to run and its hypervisor ran something else. Nothing inside the machine causes it.",
  verify: "`sar -u 2 10` shows %steal. Ask for the hypervisor's CPU ready time, or the instance's CPU credits.",
  fix: "Move the machine to a less crowded hypervisor, reserve its CPUs, or use an instance type that does not burst.",
};

const CPU: Resource = {
  condition: "cpu.starved",
  area: "cpu",
  isShort: "is out of CPU",
  suspect: "A lack of CPU",
  marks: {
    "cpu.busy": { calm: 70, high: 90 },
    "cpu.pressure": { calm: 20, high: 50, grave: 80 },
    // Load also counts tasks that wait for a disk, so it is never grave alone.
    "cpu.load": { high: 2 },
  },
  acquittedBy: ["cpu.busy", "cpu.pressure"],
  shownBy: "cpu.busy",
  usedAs: "cpu",
  explanation:
    "When every CPU is in use, each container gets a share in proportion to its CPU request. Those that request little get almost none, and miss their deadlines.",
  verify: "`top -b -n 1 | head -20` and `pidstat 2 5` show who uses it.",
  fix: "Give what uses the CPU a limit or move it, and give what suffers a CPU request that covers its needs.",
};

const MEMORY: Resource = {
  condition: "memory.exhausted",
  area: "memory",
  isShort: "is out of memory",
  suspect: "Running out of memory",
  marks: {
    "memory.full": { calm: 85, high: 93, grave: 98 },
    "memory.pressure": { calm: 1, high: 10, grave: 25 },
    "swap.traffic": { calm: 10, high: 100 },
  },
  acquittedBy: ["memory.full", "memory.pressure"],
  usedAs: "memory",
  explanation:
    "With almost no memory available the kernel drops the pages of running programs and reads them back, which stalls everything, and then kills processes.",
  verify: "`free -m` and `ps aux --sort=-rss | head` show who holds it.",
  fix: "Give what holds the memory a limit or move it, and reserve memory for the system in the kubelet's settings.",
};

export const DISK: Resource = {
  condition: "disk.slow",
  area: "disk",
  isShort: "waits for its disk",
  suspect: "A slow disk",
  marks: {
    // A spinning disk answers in about 10 ms. A few requests to an idle disk can make a high mean, so it is not grave alone.
    "disk.latency": { calm: 10, high: 50 },
    "cpu.iowait": { calm: 3, high: 15, grave: 30 },
    "disk.pressure": { calm: 5, high: 30, grave: 60 },
    // An SSD serves many requests at once, and can take more at 100%.
    "disk.busy": { calm: 40, high: 90 },
  },
  acquittedBy: ["disk.latency", "disk.busy"],
  explanation: "Requests queue up at the disk, so whatever reads or syncs a file waits with them.",
  verify:
    "`iostat -dx 2` shows the device and its waits, and `pidstat -d 2` who uses it. On a cloud volume, look for exhausted IOPS or burst credits.",
  fix: "Stop or move what competes for the disk, or give the node a faster one.",
};

export const RESOURCES = [STOLEN_CPU, CPU, MEMORY, DISK];
