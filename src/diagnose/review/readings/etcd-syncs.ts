import { DAY } from "../../../model/durations.ts";
import { distinct, groupBy } from "../../../model/lists.ts";
import { countOf } from "../../../rules/hit.ts";
import type { LogMatcher } from "../../../rules/rule.ts";
import type { Reading } from "../reading.ts";
import { memberOf, nameOfEtcd } from "./etcd-members.ts";

const SYNC = "etcd_disk_wal_fsync_duration_seconds";
/** etcd warns of a sync that took over a second: from 3.4 on in the first words, and before that in the second. */
const STALL: LogMatcher = { contains: ["slow fdatasync", "sync duration of"], component: "etcd", evenIfHarmless: true };

export const etcdSyncs: Reading<"etcd-sync"> = {
  probes: [STALL],
  metrics: [SYNC],
  read({ cluster, seen, levels }) {
    const recent = seen(STALL).filter(({ end = Infinity }) => end > (cluster.end ?? 0) - DAY);
    const stalls = groupBy(recent, memberOf);
    const slowest = levels(SYNC).filter(({ series }) => series.quantile === 0.99);
    const measured = new Map(slowest.map((level) => [memberOf(level.series), level]));
    return distinct([...measured.keys(), ...stalls.keys()]).map((member) => {
      const [level, hits = []] = [measured.get(member), stalls.get(member)];
      return {
        entity: nameOfEtcd((level?.series ?? hits[0])?.node),
        fields: { member, milliseconds: level && Math.round(level.median.value), stalls: countOf(hits) },
        quotes: distinct([level?.median.quote, ...hits.toReversed().flatMap(({ quotes }) => quotes)]),
      };
    });
  },
};
