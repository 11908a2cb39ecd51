// The tables of `ps` and `top`, in any choice of columns.
import type { Config } from "../../../model/documents.ts";
import { bytesOf, decimal, KIBIBYTE, linesOf, outputsNamed, type Quoted, wordsOf } from "./outputs.ts";
import type { PodName } from "./pods.ts";

export interface Process extends Quoted {
  pid: number;
  command: string;
  /** Of one CPU. `ps` gives the mean over the process's life, and `top` that over the last moments. */
  cpuPercent?: number;
  /** In bytes. */
  rss?: number;
  /** R runs, S sleeps, D waits in the kernel and cannot be stopped, Z is dead, T is stopped, I is idle. */
  state?: string;
  /** As printed: a time of day on the host's clock, or a date. */
  start?: string;
  cgroup?: string;
  pod?: PodName;
}

const COMMAND_COLUMNS = new Set(["COMMAND", "CMD"]);
/** What `ps f` and `top` in forest view draw before a child. */
const BRANCHES = /^(?:[|\s]*(?:\\_|`-) )/;
/** A program that has only just started has used the CPU for all its life, and so would lead every list. */
const LISTING = /^(?:timeout .*)?(?:\S*\/)?(?:ps|top)(?: |$)/;
const SOS = /\/sos(?:report| report)\b/;
/** How sos runs each of its commands. */
const TIMED = /^timeout (?:--foreground )?\d+s (.+)/;

/** The columns `lstart` and `start`, as in "Fri Dec 25 10:00:00 2026" and "Dec 25". */
const SPACED_DATE = /\b(?:[A-Z][a-z]{2} ){1,2} ?\d\d?\b(?: [\d:]{8} \d{4})?/;

/** Only the command has spaces in it, so the cells before it count from the left and those after it from the right. */
function cellsOf(text: string, columns: string[]): Map<string, string> | undefined {
  const words = wordsOf(
    columns.includes("STARTED") ? text.replace(SPACED_DATE, (date) => wordsOf(date).join("_")) : text,
  );
  const spare = words.length - columns.length;
  if (spare < 0) return undefined;
  const command = columns.findIndex((column) => COMMAND_COLUMNS.has(column));
  const cells = words.toSpliced(command, spare + 1, words.slice(command, command + spare + 1).join(" "));
  return new Map(columns.map((column, index) => [index === command ? "COMMAND" : column, cells[index]!]));
}

function processOf(line: Quoted, cells: Map<string, string>): Process {
  const cell = (...names: string[]): string | undefined =>
    names.map((name) => cells.get(name)).find((value) => value !== undefined && value !== "-");
  const cpuPercent = decimal(cell("%CPU", "C")?.replace("%", "") ?? "-");
  return {
    ...line,
    pid: Number(cell("PID")),
    command: (cell("COMMAND") ?? "").replace(BRANCHES, ""),
    cpuPercent: Number.isNaN(cpuPercent) ? undefined : cpuPercent,
    rss: bytesOf(cell("RSS", "RES"), KIBIBYTE),
    state: cell("STAT", "S")?.[0],
    start: cell("START", "STIME", "STARTED")?.replaceAll("_", " "),
    cgroup: cell("CGROUP"),
  };
}

/** Of a process's threads, the one whose state says most gives the process its own. */
function busier(left = "", right = ""): string | undefined {
  return ["D", "R", left, right].find((state) => state !== "" && (state === left || state === right));
}

function tableIn(output: Config): Process[] {
  const processes: Process[] = [];
  let columns: string[] | undefined;
  for (const line of linesOf(output)) {
    const words = line.text.includes("PID") ? wordsOf(line.text) : [];
    if (words.includes("PID") && words.some((word) => COMMAND_COLUMNS.has(word))) columns = words;
    const cells = columns && cellsOf(line.text, columns);
    const pid = cells?.get("PID") ?? "";
    const above = processes.at(-1);
    if (cells && /^\d+$/.test(pid)) processes.push(processOf(line, cells));
    // `ps m` prints the threads below their process, and the state only for them.
    else if (cells && above && pid === "-") above.state = busier(above.state, cells.get("STAT")?.[0]);
  }
  return processes;
}

function withoutCollectors(processes: Process[]): Process[] {
  const isSosRunning = processes.some(({ command }) => SOS.test(command));
  const ofSos = isSosRunning ? processes.flatMap(({ command }) => TIMED.exec(command)?.[1] ?? []) : [];
  return processes.filter(
    ({ command }) => !LISTING.test(command) && !SOS.test(command) && !ofSos.some((run) => command.endsWith(run)),
  );
}

/**
 * Each process once, but for those that made the list. The last line that gives its use of the CPU is quoted, and the
 * others fill in what that lacks.
 */
export function readProcesses(configs: Config[]): Process[] {
  const rows = outputsNamed(configs, "processes", "processes.cgroups").flatMap(tableIn);
  const byPid = new Map<number, Process>();
  for (const row of rows) {
    const known = byPid.get(row.pid) ?? row;
    const [best, other] = row.cpuPercent === undefined && known.cpuPercent !== undefined ? [known, row] : [row, known];
    byPid.set(row.pid, {
      ...best,
      // `top` prints only the program's name.
      command: other.command.length > best.command.length ? other.command : best.command,
      rss: best.rss ?? other.rss,
      state: best.state ?? other.state,
      start: best.start ?? other.start,
      cgroup: best.cgroup ?? other.cgroup,
    });
  }
  return withoutCollectors([...byPid.values()]);
}
