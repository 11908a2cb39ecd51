// A host's readings, as the rows of its card.
import type { FileSystem } from "../../diagnose/cluster/hosts/df.ts";
import type { Host } from "../../diagnose/cluster/hosts/hosts.ts";
import type { Share } from "../../diagnose/cluster/hosts/outputs.ts";
import type { Process } from "../../diagnose/cluster/hosts/processes.ts";
import { qualifiedName } from "../../kube/objects.ts";
import type { Place } from "../../model/documents.ts";
import { distinct, someOf } from "../../model/lists.ts";
import { describeValue } from "../../model/measure-words.ts";
import { counted, formatCount, formatDuration, formatMoment } from "../format.ts";

/** From here a value is marked. A mark draws the eye, and is no finding. */
const HIGH = { share: 0.85, loadForEachCpu: 2, stalledShare: 0.5, throttledShare: 0.25 };
/** Below this share, what is usually empty is not worth a row. */
const NOTABLE_SHARE = 0.5;
const MOST_VALUES = 3;
/** The kernel's way to say that there is no limit is the largest number it has. */
const NO_LIMIT = 2 ** 53;

interface Value {
  /** Set apart, ahead of the text. */
  figure: string;
  text: string;
  /** For a bar, as a percentage. */
  share: string | undefined;
  isHigh: boolean;
  /** The path and line that show it. */
  source: string | undefined;
}

export interface Gauge {
  name: string;
  values: Value[];
}

function plain(place: Place | undefined, figure: string, text = "", isHigh = false): Value {
  const source = place && `${place.path}${place.line ? `:${place.line}` : ""}`;
  return { figure, text, share: undefined, isHigh, source };
}

function filled(place: Place, share: number, text: string, high = HIGH.share): Value {
  const percent = Math.round(share * 100);
  return { ...plain(place, `${percent}%`, text, share >= high), share: `${Math.max(0, Math.min(100, percent))}%` };
}

function size(bytes: number): string {
  return describeValue(bytes, "bytes");
}

function uptimeOf({ uptime, boots }: Host): Value[] {
  const last = boots.at(-1);
  const count = boots.length > 1 ? `, the last of ${boots.length} boots` : "";
  const since = last === undefined ? "" : `since ${formatMoment(last, false)} UTC${count}`;
  return uptime || since ? [plain(uptime, uptime ? formatDuration(uptime.value) : "", since)] : [];
}

function cpuOf({ cpus, usage }: Host): Value[] {
  const count = cpus && counted(cpus.value, "CPU");
  if (usage?.cpuPercent === undefined) return count ? [plain(cpus, "", count)] : [];
  return [filled(usage, usage.cpuPercent / 100, `in use${count ? `; ${count}` : ""}`)];
}

function loadOf({ load, cpus }: Host): Value[] {
  if (!load) return [];
  const isHigh = cpus !== undefined && Math.max(load.one, load.five) >= HIGH.loadForEachCpu * cpus.value;
  const averages = [load.one, load.five, load.fifteen].map((average) => average.toFixed(2));
  return [plain(load, averages.join(", "), "", isHigh)];
}

function memoryOf({ memory: { total, available }, usage }: Host): Value[] {
  if (total && available && total.value > 0) {
    return [filled(available, 1 - available.value / total.value, `of ${size(total.value)}`)];
  }
  if (usage?.memoryPercent !== undefined)
    return [filled(usage, usage.memoryPercent / 100, `in use${total ? `; ${size(total.value)}` : ""}`)];
  return total ? [plain(total, "", size(total.value))] : [];
}

function swapOf({ memory: { swapTotal, swapFree } }: Host): Value[] {
  if (!swapTotal?.value || !swapFree) return [];
  return [filled(swapFree, 1 - swapFree.value / swapTotal.value, `of ${size(swapTotal.value)}`)];
}

function pressureOf({ pressure }: Host): Value[] {
  const names = { cpu: "CPU", io: "I/O", memory: "memory" };
  const stalls = pressure.filter(({ scope }) => scope === "some");
  const notable = stalls.filter(({ avg300 }) => avg300 >= 1);
  if (stalls.length > 0 && notable.length === 0) {
    return [plain(stalls[0], "", `under 1% for ${someOf(stalls.map(({ resource }) => names[resource]))}`)];
  }
  return notable.map((stall) =>
    filled(stall, stall.avg300 / 100, `of the last 5 min, for ${names[stall.resource]}`, HIGH.stalledShare),
  );
}

function fullest(all: FileSystem[]): FileSystem[] {
  return all.filter(({ isInMemory, percent }) => !isInMemory || percent >= NOTABLE_SHARE * 100).slice(0, MOST_VALUES);
}

function disksOf({ fileSystems }: Host): Value[] {
  return fullest(fileSystems).map((each) =>
    filled(each, each.percent / 100, `of ${each.mount}; ${size(each.available)} free`),
  );
}

function inodesOf({ inodes }: Host): Value[] {
  return fullest(inodes)
    .filter(({ percent }, index) => index === 0 || percent >= NOTABLE_SHARE * 100)
    .map((each) => filled(each, each.percent / 100, `on ${each.mount}`));
}

function tablesOf({ conntrack, pids, openFiles }: Host): Value[] {
  const tables: [Share | undefined, string][] = [
    [conntrack, "connections"],
    [pids, "PIDs"],
    [openFiles, "open files"],
  ];
  return tables.flatMap(([table, noun]) => {
    const limit = table?.limit?.value;
    if (!table || !limit || limit >= NO_LIMIT) return [];
    return filled(table, table.used / limit, `of ${formatCount(limit)} ${noun}`);
  });
}

function unitsOf({ failedUnits }: Host): Value[] {
  if (!failedUnits) return [];
  if (failedUnits.length === 0) return [plain(undefined, "", "none")];
  return [plain(failedUnits[0], someOf(failedUnits.map(({ value }) => value)), "", true)];
}

function throttlingOf({ throttling }: Host): Value[] {
  const throttled = throttling.filter(({ throttledPeriods, periods }) => throttledPeriods >= periods / 100);
  // A pod's cgroup repeats what its container's says.
  const byPod = new Map(throttled.toReversed().map((each) => [each.pod && qualifiedName(each.pod), each]));
  return throttled
    .filter((each) => byPod.get(each.pod && qualifiedName(each.pod)) === each)
    .slice(0, MOST_VALUES)
    .map((each) => {
      const name = each.pod ? qualifiedName(each.pod) : "a container";
      return filled(each, each.throttledPeriods / each.periods, `of the periods of ${name}`, HIGH.throttledShare);
    });
}

/** Without its arguments, which are long and may be private. */
function describeProcess({ command, pid, pod }: Process): string {
  const program = command.startsWith("[") ? command : command.replace(/:? .*/, "").replace(/.*\//, "");
  const home = pod && `${pod.isGuessed ? "probably " : ""}in ${qualifiedName(pod)}`;
  return distinct([`${program} (${pid})`, home]).join(", ");
}

function largest<Item>(items: Item[], amountOf: (item: Item) => number | undefined): Item[] {
  const some = items.filter((item) => (amountOf(item) ?? 0) > 0);
  return some.sort((left, right) => amountOf(right)! - amountOf(left)!).slice(0, MOST_VALUES);
}

function topByCpu({ processes, podUsage }: Host): Value[] {
  const busiest = largest(processes, ({ cpuPercent }) => cpuPercent);
  if (busiest.length > 0)
    return busiest.map((each) => plain(each, describeValue(each.cpuPercent!, "percent"), describeProcess(each)));
  return largest(podUsage, ({ cores }) => cores).map((pod) =>
    plain(pod, describeValue(pod.cores, "cores"), qualifiedName(pod)),
  );
}

function topByMemory({ processes, podUsage }: Host): Value[] {
  const biggest = largest(processes, ({ rss }) => rss);
  if (biggest.length > 0) return biggest.map((each) => plain(each, size(each.rss!), describeProcess(each)));
  return largest(podUsage, ({ bytes }) => bytes).map((pod) => plain(pod, size(pod.bytes), qualifiedName(pod)));
}

/** Only those that have a value. */
export function gaugesOf(host: Host): Gauge[] {
  const gauges = {
    Up: uptimeOf(host),
    CPU: cpuOf(host),
    Load: loadOf(host),
    Memory: memoryOf(host),
    Swap: swapOf(host),
    Stalled: pressureOf(host),
    Throttled: throttlingOf(host),
    Disks: disksOf(host),
    Inodes: inodesOf(host),
    Limits: tablesOf(host),
    "Failed units": unitsOf(host),
    "Most CPU": topByCpu(host),
    "Most memory": topByMemory(host),
  };
  return Object.entries(gauges).flatMap(([name, values]) => (values.length > 0 ? { name, values } : []));
}

/** What a reader would look for on the card, and might take for well if nothing were said. */
export function missingFrom({ load, memory, usage, fileSystems, failedUnits, processes }: Host): string[] {
  const readings = {
    load,
    "memory use": memory.available ?? usage,
    "file systems": fileSystems[0],
    "failed units": failedUnits,
    processes: processes[0],
  };
  return Object.entries(readings).flatMap(([name, reading]) => (reading ? [] : name));
}
