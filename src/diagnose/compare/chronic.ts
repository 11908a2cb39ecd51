// Errors that a baseline has too. What was said as often while things worked explains nothing.
import { isPodWell } from "../../kube/pods.ts";
import { distinct, sum } from "../../model/lists.ts";
import type { Source } from "../../model/records.ts";
import type { HarmlessMessage } from "../../model/result.ts";
import { meaningOf } from "../../rules/conditions/conditions.ts";
import type { Sighting } from "../../rules/signal.ts";
import type { Cluster } from "../cluster/cluster.ts";
import { withBackends } from "../cluster/dependencies/dependencies.ts";
import { type Stamp, toEvidence } from "../explain/findings.ts";
import type { Claim, Context } from "../observe/claim.ts";
import type { Side } from "./delta.ts";
import { isMuchMoreFrequent, keyOfError, spanOfLog, tallies, type Tally } from "./error-counts.ts";
import { goesOn } from "./errors.ts";

/** An error that came over this share of a log comes now and then, even if not at its end. */
const SPREAD = 0.5;

/** A failure that the baseline had once got over, as at its first start, was not there while things worked. */
function isHabit(cluster: Cluster, tally: Tally): boolean {
  const isSpread = tally.counts.some(({ source, start = 0, quote: { time = 0 } }) => {
    const { from = 0, to = 0 } = spanOfLog(cluster, source);
    return time - start >= (to - from) * SPREAD;
  });
  return isSpread || goesOn(cluster, tally);
}

/** `since` is where the later side's errors were counted from. */
export function chronicErrors(
  earlier: Side,
  later: Side,
  since?: number,
): (source: Source, pattern: string) => boolean {
  const [old, current] = [tallies(earlier.cluster, earlier.errors), tallies(later.cluster, later.errors, since)];
  const chronic = [...old].filter(([key, before]) => {
    const after = current.get(key);
    return isHabit(earlier.cluster, before) && !(after && isMuchMoreFrequent(before, after));
  });
  const keys = new Set(chronic.map(([key]) => key));
  return (source, pattern) => keys.has(keyOfError(later.cluster, source, pattern));
}

async function patternsOfQuotes({ store }: Context, sightings: Sighting[]): Promise<Map<string, string>> {
  const places = sightings.flatMap(({ source, quotes }) => quotes.map(({ line }) => ({ source, line })));
  const rows = await store.query<{ source: number; line: number; pattern: string }>(
    `SELECT source, line, pattern::VARCHAR AS pattern FROM records
     JOIN (SELECT unnest(from_json($places, '[{"source":"INTEGER","line":"INTEGER"}]'), recursive := true)) USING (source, line)`,
    { places: JSON.stringify(places) },
  );
  return new Map(rows.map(({ source, line, pattern }) => [`${source}:${line}`, pattern]));
}

/** Errors about something that is unwell now are not the baseline's, however alike they read. */
function concernsTheUnwell(cluster: Cluster, { about, target }: Claim): boolean {
  const concerned = distinct([about, target]).flatMap((entity) => withBackends(cluster, entity));
  return concerned.some(({ pods }) => !pods.every(isPodWell));
}

/** The claims that rest on chronic errors alone. Where no state is shown, harm in a log is all that tells of harm, and stays. */
export async function findChronicClaims(context: Context, claims: Claim[]): Promise<Claim[]> {
  const { cluster, isChronic } = context;
  if (!isChronic) return [];
  const showsState = cluster.pods.length + cluster.objects("Node").length > 0;
  const candidates = claims.filter(
    ({ sightings, role, harmful, condition }) =>
      role !== "change" &&
      (showsState || !(harmful || meaningOf(condition).harm)) &&
      sightings.length > 0 &&
      sightings.every(({ via, source, quotes }) => via === "log" && source !== undefined && quotes.length > 0),
  );
  const patterns = await patternsOfQuotes(
    context,
    candidates.flatMap(({ sightings }) => sightings),
  );
  return candidates
    .filter((claim) => !concernsTheUnwell(cluster, claim))
    .filter(({ sightings }) =>
      sightings.every(({ source, quotes }) =>
        quotes.every(({ line }) => isChronic(cluster.source(source)!, patterns.get(`${source}:${line}`) ?? "")),
      ),
    );
}

export function toHarmless({ origin, title, sightings, quotes }: Claim, stamp: Stamp): HarmlessMessage {
  return {
    rule: origin.name,
    title,
    reason: "Chronic: the baseline has it too, and it has not become much more frequent.",
    count: sum(sightings.map(({ count }) => count)),
    evidence: quotes.slice(0, 1).map((quote) => toEvidence(quote, stamp)),
  };
}
