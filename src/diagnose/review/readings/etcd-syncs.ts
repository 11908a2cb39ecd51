import { DAY } from "../../../model/durations.ts";
import { groupBy } from "../../../model/lists.ts";
import { countOf } from "../../../rules/hit.ts";
import type { LogMatcher } from "../../../rules/rule.ts";
import type { Reading } from "../reading.ts";

/** etcd warns of a sync that took over a second: from 3.4 on in the first words, and before that in the second. */
const STALL: LogMatcher = {
  contains: ["slow fdatasync", "sync duration of"],
  component: "etcd",
  evenIfHarmless: true,
};

export const etcdSyncs: Reading<"etcd-sync"> = {
  probes: [STALL],
  read({ cluster, seen }) {
    const recent = seen(STALL).filter(({ end = Infinity }) => end > (cluster.end ?? 0) - DAY);
    return [...groupBy(recent, ({ node, pod }) => node ?? pod ?? "its member")].map(([member, hits]) => ({
      entity: { kind: "Pod", name: "etcd", ...(hits[0]!.node && { node: member }) },
      fields: { member, stalls: countOf(hits) },
      quotes: hits.toReversed().flatMap(({ quotes }) => quotes),
    }));
  },
};
