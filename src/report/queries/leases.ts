import type { Store } from "../../store/store.ts";

const MOST_LINES = 20_000;

/** What client-go's leader election logs when it takes a lease, and when it gives one up. */
export interface LeaseLine {
  source: number;
  line: number;
  time: number;
  isLoss: boolean;
  /** `namespace/name` as a line's shape has it, with `0` for each word that holds a digit. Empty if the line names none. */
  leaseShape: string;
}

/** In the order of time. It reads no text, so it is quick. */
export async function readLeaseLines(store: Store): Promise<LeaseLine[]> {
  const latest = await store.query<LeaseLine>(
    String.raw`WITH said AS (
       SELECT shape, contains(template, 'ailed to renew lease') AS "isLoss",
              regexp_extract(template, '(?:lease |lock=")([\w.-]+/[\w.-]+)', 1) AS "leaseShape"
       FROM shapes WHERE "isLoss" OR contains(template, 'uccessfully acquired lease')
     )
     SELECT source, line, epoch_us(time) / 1000 AS time, "isLoss", "leaseShape" FROM records JOIN said USING (shape)
     WHERE records.time IS NOT NULL ORDER BY 3 DESC, source, line LIMIT ${MOST_LINES}`,
  );
  return latest.reverse();
}
