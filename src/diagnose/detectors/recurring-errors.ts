import { readComplaints } from "../../store/complaints.ts";
import { MINUTE } from "../durations.ts";
import type { Signal } from "../signal.ts";
import { isConsole } from "../topology/components.ts";
import type { Context } from "./detector.ts";
import { signalOfComplaint } from "./new-errors.ts";
import { areaOfError, TROUBLE } from "./vocabulary.ts";

const MOST_LISTED = 3;
const REPEATS = 3;

/**
 * An excerpt was sent for a reason. Where nothing else was found in it, these are the errors that it keeps repeating,
 * and those of the commands that its author ran.
 */
export async function findRecurringErrors(known: Signal[], { store, cluster, isHarmless }: Context): Promise<Signal[]> {
  const { sources } = cluster.facts;
  const quoted = new Set(
    known.flatMap(({ sightings }) =>
      sightings.flatMap(({ quotes }) => quotes.map(({ path, line }) => `${path}:${line}`)),
    ),
  );
  const complaints = await readComplaints(
    store,
    sources.map(({ id }) => id),
    `(?i)${TROUBLE}`,
  );
  return complaints
    .flatMap((complaint) => {
      const { first, count, end } = complaint;
      const source = cluster.source(first.source)!;
      const hinted = areaOfError(first.text, source.component) !== undefined;
      const lasts = count >= REPEATS && (source.lastTime ?? 0) - (end ?? Infinity) < 2 * MINUTE;
      const matters = isConsole(source.component) || (lasts && (hinted || first.level === "error"));
      const isNews =
        matters && !quoted.has(`${source.path}:${first.line}`) && !isHarmless(first.text, source.component);
      return isNews ? [{ complaint, source, hinted }] : [];
    })
    .sort((left, right) => Number(right.hinted) - Number(left.hinted) || right.complaint.count - left.complaint.count)
    .slice(0, MOST_LISTED)
    .map(({ complaint, source, hinted }) => ({
      ...signalOfComplaint("recurring-error", complaint, source, cluster),
      // An error whose meaning is the same everywhere, such as a full disk, is a lead. Any other may be noise.
      harmful: hinted && !cluster.looksHealthy,
      status: "unknown",
      explanation: "No rule describes this error, and the input does not show what it harmed.",
    }));
}
