import { isQueryAnswer, readQueryAnswer } from "./prometheus/query.ts";
import { isPrometheusText, readPrometheusText } from "./prometheus/text.ts";
import type { SeriesReader } from "./recording.ts";
import { isSarText, readSarText } from "./sysstat/text.ts";
import { isSadfXml, readSadfXml } from "./sysstat/xml.ts";
import { isSeriesTable, readTable } from "./table.ts";

const FORMS: [matches: (head: string) => boolean, read: SeriesReader][] = [
  [isSadfXml, readSadfXml],
  [isQueryAnswer, readQueryAnswer],
  [isSarText, readSarText],
  [isPrometheusText, readPrometheusText],
  [isSeriesTable, readTable],
];

/** The reader of a text that is metrics from its start. */
export function seriesReaderOf(head: string): SeriesReader | undefined {
  return FORMS.find(([matches]) => matches(head))?.[1];
}
