import { counted } from "../../model/counts.ts";
import { describeDuration, HOUR } from "../../model/durations.ts";
import { someOf, sum } from "../../model/lists.ts";
import type { Manifest } from "../../model/manifest.ts";
import { toldTitle } from "../../model/past-tense.ts";
import type { Finding, Incident, Result } from "../../model/result.ts";
import type { Cluster } from "../cluster/cluster.ts";
import { earlierEndOf } from "../cluster/window.ts";
import type { Story } from "../infer/story.ts";
import { spansOf } from "./findings.ts";

type Verdict = Result["verdict"];

/** With fewer lines than this and no state of pods or nodes, finding nothing means nothing. */
const ENOUGH_LINES = 200;
/** A fault that came back is taken to be gone when it has stayed away this many times as long as it ever did before. */
const TIMES_THE_LONGEST_LULL = 3;
const SHORTEST_REASSURANCE = HOUR;

const HEDGES = { confirmed: "Cause", likely: "Likely cause", possible: "Possible cause" };

function isPast({ facts }: Cluster): boolean {
  return earlierEndOf(facts) !== undefined;
}

function endOf(cluster: Cluster): string {
  return isPast(cluster) ? "the end of the window" : "the end of the input";
}

function describeWindow({ since, until }: NonNullable<Manifest["window"]>): string {
  const bounds = Object.entries({ from: since, until }).flatMap(([word, time]) =>
    time === undefined
      ? []
      : `${word} ${new Date(time).toISOString().slice(0, "0000-00-00T00:00:00".length).replace("T", " ")}`,
  );
  return `This covers only the time ${bounds.join(" ")} UTC.`;
}

function causeOf(incident: Incident, more = ""): string {
  const lead = incident.isCauseUnknown
    ? "The input does not show why. First failure seen"
    : HEDGES[incident.confidence];
  return `${lead}: ${toldTitle(incident)}${more}`.replace(/\.?$/, ".");
}

/** A fault that came back is not good news because its last bout has ended. */
function recurrenceOf(cluster: Cluster, story: Story, incident: Incident): Verdict | undefined {
  const bouts = spansOf(story.roots);
  if (story.phase !== undefined || bouts.length < 2 || cluster.end === undefined) return undefined;
  const longestLull = Math.max(...bouts.slice(1).map(({ start }, index) => start - bouts[index]!.end));
  const quiet = cluster.end - bouts.at(-1)!.end;
  if (quiet > Math.max(SHORTEST_REASSURANCE, TIMES_THE_LONGEST_LULL * longestLull)) return undefined;
  const history = `One fault struck ${bouts.length === 2 ? "twice" : `${bouts.length} times`}, last ${describeDuration(quiet)} before ${endOf(cluster)}, and may come back.`;
  return { state: "unclear", summary: `${history} ${causeOf(incident)}` };
}

function afterIncidents(cluster: Cluster, stories: Story[], incidents: Incident[]): Verdict {
  const first = incidents[0]!;
  const more = incidents.length > 1 ? ` (and ${counted(incidents.length - 1, "more incident")})` : "";
  if (first.status === "ongoing")
    return {
      state: "broken",
      summary: `${isPast(cluster) ? "Broken" : "Still broken"} at ${endOf(cluster)}. ${causeOf(first, more)}`,
    };
  if (first.status === "unknown") {
    return {
      state: "unclear",
      summary: `Something failed, and the input does not show whether it recovered. ${causeOf(first, more)}`,
    };
  }
  const recurrence = stories.map((story, index) => recurrenceOf(cluster, story, incidents[index]!)).find(Boolean);
  if (recurrence) return recurrence;
  const past = incidents.filter(({ phase }) => phase === undefined);
  const history =
    past.length > 0
      ? `${counted(past.length, "earlier incident")} had recovered. ${causeOf(past[0]!, past.length > 1 ? ` (and ${past.length - 1} more)` : "")}`
      : `The only trouble began and ended inside the ${first.phase === "install" ? "installation" : "upgrade"}.`;
  return {
    state: "recovered",
    summary: `Nothing ${isPast(cluster) ? "was" : "is"} broken at ${endOf(cluster)}. ${history}`,
  };
}

/** `healthy` needs evidence of health. */
function judge(cluster: Cluster, stories: Story[], incidents: Incident[], findings: Finding[]): Verdict {
  if (incidents.length > 0) return afterIncidents(cluster, stories, incidents);
  const { sources, manifest } = cluster.facts;
  const open = findings.filter(
    ({ status }) => status === "ongoing" || (status === "unknown" && !cluster.looksHealthy),
  ).length;
  const lines = sum(sources.map((source) => source.lines));
  const states = Object.entries({ pod: cluster.pods.length, node: manifest.inventory.nodes }).filter(
    ([, count]) => count > 0,
  );
  const read = someOf([counted(lines, "log line"), ...states.map(([kind, count]) => counted(count, kind))]);
  const countFiles = (...statuses: string[]): number =>
    manifest.files.filter(({ status }) => statuses.includes(status)).length;
  const lost = countFiles("failed", "partial");
  const isEmptyWindow = manifest.window !== undefined && lines + cluster.facts.events.length === 0;
  if (
    isEmptyWindow ||
    (lines < ENOUGH_LINES && states.length === 0 && open === 0) ||
    (lost > 0 && lost >= countFiles("parsed"))
  ) {
    return { state: "too-little", summary: `Too little could be read to say whether anything is broken: ${read}.` };
  }
  if (open > 0)
    return {
      state: "unclear",
      summary: `No harm was found, but ${counted(open, "finding")} had not stopped by ${endOf(cluster)}.`,
    };
  const unread = manifest.unread?.length ?? 0;
  if (unread > 0)
    return {
      state: "unclear",
      summary: `No harm was found in ${read}, but ${counted(unread, "text file")} could not be understood.`,
    };
  if (states.length > 0 && !cluster.looksHealthy) {
    return {
      state: "healthy",
      summary: `No sign of a failure in what was read: ${read}. Some pods are not ready, as during a rollout.`,
    };
  }
  return { state: "healthy", summary: `No sign of a failure in what was read: ${read}.` };
}

export function verdictOf(cluster: Cluster, stories: Story[], incidents: Incident[], findings: Finding[]): Verdict {
  const verdict = judge(cluster, stories, incidents, findings);
  const { window } = cluster.facts.manifest;
  return window ? { ...verdict, summary: `${verdict.summary} ${describeWindow(window)}` } : verdict;
}
