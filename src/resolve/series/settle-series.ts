// Joins what the files recorded into series, each with its owner and in UTC, and writes their samples.
import type { Identity } from "../../model/identity.ts";
import { groupBy } from "../../model/lists.ts";
import type { LoadOptions, Manifest } from "../../model/manifest.ts";
import type { Series } from "../../model/series.ts";
import { maskObject, maskSecrets } from "../../redact/secrets.ts";
import { draftsOfHeadings } from "./headings.ts";
import { Owners } from "./owners.ts";
import { mapped } from "./points.ts";
import { draftsOfMetrics } from "./prometheus/drafts.ts";
import type { Draft, PlacedRecording, PointsOf, Run, SampleStore } from "./recorded.ts";
import { draftsOfHost, isSysstat } from "./sysstat.ts";
import { type Surroundings, Timing } from "./timing.ts";

interface Input extends Surroundings {
  sources: Identity[];
  nodes: Manifest["nodes"];
  window: Pick<LoadOptions, "since" | "until"> | undefined;
}

/** A query's result has no name, and a recording rule's has colons and says in words what it is. */
function isNamedByPeople({ recording, heading }: Run): boolean {
  return recording.form === "table" || heading.name === "" || heading.name.includes(":");
}

function* draftsOf(recordings: PlacedRecording[], input: Input, pointsOf: PointsOf): Generator<Draft> {
  const owners = new Owners(input.objects, input.sources, input.nodes);
  for (const [node, own] of groupBy(recordings.filter(isSysstat), ({ node }) => node)) {
    yield* draftsOfHost(own, node, input.clocks.of(node).configs, pointsOf);
  }
  const others = recordings.filter((recording) => !isSysstat(recording));
  for (const { runs } of others) yield* draftsOfHeadings(runs.filter(isNamedByPeople), owners, pointsOf);
  const metrics = others.flatMap(({ runs }) => runs.filter((run) => !isNamedByPeople(run)));
  yield* draftsOfMetrics(metrics, owners, pointsOf);
}

export function settleSeries(
  recordings: PlacedRecording[],
  { spool, samples }: SampleStore,
  input: Input,
): { series: Series[]; warnings: string[] } {
  const series: Series[] = [];
  if (recordings.length === 0) return { series, warnings: [] };
  const timing = new Timing(recordings, spool, input);
  const { since = -Infinity, until = Infinity } = input.window ?? {};
  const isOutside = (micros: number): boolean => micros < since * 1000 || micros > until * 1000;
  for (const { points: all, labels, ...draft } of draftsOf(recordings, input, timing.pointsOf)) {
    const points = input.window ? mapped(all, (value, at) => (isOutside(all.times[at]!) ? NaN : value)) : all;
    const { times, paths } = points;
    if (times.length === 0) continue;
    samples.add(series.length, points);
    series.push({
      id: series.length,
      ...draft,
      path: draft.path ?? paths[0]!,
      labels: labels && Object.keys(labels).length > 0 ? (maskObject(labels) as typeof labels) : undefined,
      name: maskSecrets(draft.name),
      samples: times.length,
      firstTime: times[0]! / 1000 || undefined,
      lastTime: times.at(-1)! / 1000 || undefined,
    });
  }
  return { series, warnings: [...timing.warnings] };
}
