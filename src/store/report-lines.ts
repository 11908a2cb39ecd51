import { LEVELS, type LogLine } from "../model/records.ts";
import { LINE_COLUMNS, toLogLine, type LineRow } from "./lines.ts";
import type { Store } from "./store.ts";

/** Longer than what a report shows, so that a secret which crosses the visible end is still whole when it is masked. */
const READ_LENGTH = 6000;
const LAST_LINES = 12;
/** How many informative lines of one pattern an incident's window is entitled to. */
const SHARE = { involved: 150, bystander: 3 };

export interface LineChoice {
  /** The logs to choose from. Those in one file have the same `file`. Of one that `ended`, the last lines matter. */
  sources: { id: number; file: number; involved: boolean; ended: boolean }[];
  /** Each with the lines within `reach` of it. */
  quotes: { file: number; line: number; reach: number }[];
  windows: { start: number; end: number }[];
  mostLines: number;
  mostCharacters: number;
}

/**
 * The lines most worth keeping, best first: evidence and its context, the last words of ended containers, the incidents'
 * windows, the first line of each pattern, and the rest. Within each, what repeats is thinned before what is rare.
 */
export async function chooseLines(store: Store, choice: LineChoice): Promise<LogLine[]> {
  if (choice.sources.length === 0) return [];
  const inWindow = choice.windows.map(({ start, end }) => `epoch_ms(time) BETWEEN ${start} AND ${end}`).join(" OR ");
  const rows = await store.query<LineRow>(
    `WITH chosen AS (
       SELECT id AS source, file, involved, ended FROM (SELECT unnest(from_json($sources,
         '[{"id":"INTEGER","file":"INTEGER","involved":"BOOLEAN","ended":"BOOLEAN"}]'), recursive := true))
     ), context AS (
       SELECT file, line + away AS line, min(abs(away)) AS distance
       FROM (SELECT unnest(from_json($quotes, '[{"file":"INTEGER","line":"INTEGER","reach":"INTEGER"}]'), recursive := true)),
            range(-reach, reach + 1) offsets(away)
       GROUP BY ALL
     ), endings AS (
       SELECT source, max(line) AS last_line FROM records SEMI JOIN (FROM chosen WHERE ended) USING (source) GROUP BY ALL
     ), weighed AS (
       SELECT source, line, distance, involved, last_line - line AS from_end,
              coalesce(${inWindow || "false"}, false) AS in_window, time = first_time AND NOT continues AS is_first,
              (hash(source, line) % 1000003 + 1) / 1000003 * coalesce("count", 1) * CASE WHEN continues THEN 8 ELSE 1 END
                / CASE WHEN level > ${LEVELS.indexOf("warning")} THEN 8 WHEN level = ${LEVELS.indexOf("warning")} THEN 4 ELSE 1 END
                AS repetition
       FROM records JOIN chosen USING (source) LEFT JOIN context USING (file, line) LEFT JOIN endings USING (source)
            LEFT JOIN (SELECT pattern, "count", first_time FROM patterns) USING (pattern)
     ), best AS (
       SELECT source, line, CASE
         WHEN distance IS NOT NULL THEN distance
         WHEN from_end < ${LAST_LINES} THEN 1e3 + from_end
         WHEN in_window AND involved AND repetition <= ${SHARE.involved} THEN 2e3 + repetition / ${SHARE.involved}
         WHEN in_window AND repetition <= ${SHARE.bystander} THEN 2e3 + repetition / ${SHARE.bystander}
         WHEN is_first THEN 3e3 + 1 / (1 + repetition)
         ELSE 4e3 + repetition / CASE WHEN in_window THEN 8 ELSE 1 END / CASE WHEN involved THEN 8 ELSE 1 END END AS cost
       FROM weighed ORDER BY cost, source, line LIMIT ${Math.floor(choice.mostLines)}
     ), read AS (
       SELECT * REPLACE (left(text, ${READ_LENGTH}) AS text)
       FROM records JOIN (SELECT source, line, min(cost) AS cost FROM best GROUP BY ALL) USING (source, line)
     )
     SELECT ${LINE_COLUMNS} FROM read
     QUALIFY sum(strlen(text)) OVER (ORDER BY cost, source, line) <= ${Math.floor(choice.mostCharacters)}
     ORDER BY cost, source, line, time, text`,
    { sources: JSON.stringify(choice.sources), quotes: JSON.stringify(choice.quotes) },
  );
  return rows.map(toLogLine);
}
