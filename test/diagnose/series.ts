// Series as Grafana and sar write them, on the clock of the small cluster.
import { at, every } from "./scenario.ts";
import { END } from "./world.ts";

export type Curve = (second: number) => number;

/** A few percent either way, and the same on every run. */
const wobble = (second: number) => 1 + 0.06 * Math.sin(second * 12.9898);

export const steady =
  (value: number): Curve =>
  (second) =>
    value * wobble(second);

export const rising =
  (usual: number, level: number, from: number, to = END): Curve =>
  (second) =>
    (second > from && second <= to ? level : usual) * wobble(second);

export function csv(columns: Record<string, Curve>) {
  const rows = every(15, 0, END, (second) =>
    [at(second), ...Object.values(columns).map((curve) => curve(second).toFixed(3))].join(","),
  );
  return { "metrics.csv": [["Time", ...Object.keys(columns)].join(","), ...rows, ""].join("\n") };
}

interface Activity {
  user?: Curve;
  iowait?: Curve;
  steal?: Curve;
  load?: Curve;
  /** Of the one disk, in milliseconds. */
  wait?: Curve;
  busy?: Curve;
}

/** A host of two CPUs. Whatever is not given is idle. */
export function sar(node: string, activity: Activity, step = 60) {
  const { user = steady(10), iowait = steady(0.2), steal = () => 0, load = steady(0.4) } = activity;
  const { wait = steady(0.8), busy = steady(4) } = activity;
  const line = (second: number, cells: (string | number)[]) =>
    [at(second).slice(11, 19), ...cells.map((cell) => (typeof cell === "number" ? cell.toFixed(2) : cell))]
      .map((cell, index) => (index === 0 ? cell.padEnd(11) : cell.padStart(10)))
      .join("");
  const section = (heading: string, cells: (second: number) => (string | number)[]) =>
    [line(0, heading.split(" ")), ...every(step, step, END, (second) => line(second, cells(second)))].join("\n");
  const sections = [
    `Linux 6.1.0-18-amd64 (${node}) \t2024-03-12 \t_x86_64_\t(2 CPU)`,
    section("CPU %user %nice %system %iowait %steal %idle", (second) => {
      const waiting = iowait(second) + steal(second);
      const used = Math.min(user(second), 100 - waiting);
      return ["all", used, 0, 0, iowait(second), steal(second), 100 - used - waiting];
    }),
    section("runq-sz plist-sz ldavg-1 ldavg-5 ldavg-15 blocked", (second) => {
      const now = load(second);
      return ["1", "300", now, now, now, "0"];
    }),
    section("DEV tps rkB/s wkB/s dkB/s areq-sz aqu-sz await %util", (second) => [
      "vda",
      ..."40.00 10.00 300.00 0.00 8.00 0.10".split(" "),
      wait(second),
      Math.min(100, busy(second)),
    ]),
  ];
  return onHost(node, { "var/log/sa/sar12": `${sections.join("\n\n")}\n` });
}

/** Files of a node's sosreport. */
export function onHost(node: string, files: Record<string, string>) {
  const all = {
    "sos_commands/host/hostname": `${node}\n`,
    "sos_commands/date/date": `Tue Mar 12 ${at(END).slice(11, 19)} UTC 2024\n`,

    ...files,
  };
  return Object.fromEntries(Object.entries(all).map(([path, text]) => [`sosreport-${node}/${path}`, text]));
}
