// Makes one series of a host's readings, over all its days and whichever of sysstat's forms hold them.
import type { Config } from "../../model/documents.ts";
import { groupBy } from "../../model/lists.ts";
import type { Points } from "../../store/sample-files.ts";
import type { Draft, PlacedRecording, PointsOf, Run } from "./recorded.ts";

/** Of two samples at one time, the one that reads best as a quote is kept. */
const FORMS: PlacedRecording["form"][] = ["sar", "sadf", "sa"];
/** What sar calls a disk whose name it does not look up, and all that a binary file has. */
const NUMBERED_DISK = /^dev\d+-\d+$/;

export function isSysstat({ form }: PlacedRecording): boolean {
  return FORMS.includes(form);
}

function listedDisks(configs: Config[]): Map<string, string> {
  const rows = configs
    .filter(({ name }) => name === "diskstats")
    .flatMap(({ text }) => [...text.matchAll(/^ *(\d+) +(\d+) (\S+) /gm)]);
  return new Map(rows.map(([, major, minor, name]) => [`dev${major}-${minor}`, name!]));
}

/** Two disks that were equally busy at every time that both have, and not always idle, are one. */
function agree(first: Points, second: Points): boolean {
  const values = new Map(first.times.map((time, at) => [time, first.values[at]]));
  const shared = [...second.times.keys()].filter((at) => values.has(second.times[at]!));
  return (
    shared.some((at) => second.values[at]! > 0) &&
    shared.every((at) => values.get(second.times[at]!) === second.values[at])
  );
}

/** The names of numbered disks, from the kernel's list or else from a text of the same times. */
function diskNames(runs: Run[], configs: Config[], pointsOf: PointsOf): Map<string | undefined, string> {
  const names = listedDisks(configs);
  const disks = [
    ...groupBy(
      runs.filter(({ heading }) => heading.measure === "disk.latency"),
      ({ heading }) => heading.device ?? "",
    ),
  ];
  const unnamed = disks.filter(([device]) => NUMBERED_DISK.test(device) && !names.has(device));
  const named = unnamed.length === 0 ? [] : disks.filter(([device]) => !NUMBERED_DISK.test(device));
  const candidates = new Map(named.map(([device, own]) => [device, pointsOf(own)]));
  for (const [device, own] of named.length === 0 ? [] : unnamed) {
    const points = pointsOf(own);
    const [name] = [...candidates].find(([, other]) => agree(points, other)) ?? [];
    if (name === undefined) continue;
    names.set(device, name);
    candidates.delete(name);
  }
  return names;
}

/** `configs` are those of the host. */
export function* draftsOfHost(
  recordings: PlacedRecording[],
  node: string | undefined,
  configs: Config[],
  pointsOf: PointsOf,
): Generator<Draft> {
  const runs = FORMS.flatMap((form) => recordings.filter((recording) => recording.form === form)).flatMap(
    ({ runs }) => runs,
  );
  const names = diskNames(runs, configs, pointsOf);
  const deviceOf = ({ heading }: Run): string | undefined => names.get(heading.device) ?? heading.device;
  for (const same of groupBy(runs, (run) => `${run.heading.name} ${deviceOf(run)}`).values()) {
    const { heading, recording } = same[0]!;
    const { name, measure, unit, line } = heading;
    const labels = same.findLast((run) => run.heading.labels)?.heading.labels;
    yield {
      name,
      measure,
      unit: unit!,
      labels,
      node,
      device: deviceOf(same[0]!),
      path: recording.path,
      line,
      points: pointsOf(same),
    };
  }
}
