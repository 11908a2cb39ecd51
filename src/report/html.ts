import { pseudonymise, type Pseudonyms } from "../redact/pseudonyms.ts";
import { readDensity } from "../store/density.ts";
import { readSources } from "../store/read.ts";
import type { Store } from "../store/store.ts";
import { chooseBuckets } from "./buckets.ts";
import { spanOf } from "./format.ts";
import { renderMarkdown } from "./markdown.ts";
import { DETAILS, overviewOf } from "./page/overview.ts";
import { loadPage } from "./page/render.ts";
import { storyOf, type Diagnosed } from "./story.ts";

/** One HTML file of at most `maxBytes` that needs nothing else. */
export async function renderReport(
  store: Store,
  diagnosis: Diagnosed,
  { maxBytes, pseudonyms }: { maxBytes: number; pseudonyms?: Pseudonyms },
): Promise<string> {
  const disguise = <Data>(data: Data): Data => (pseudonyms ? pseudonymise(data, pseudonyms) : data);
  const result = disguise(diagnosis.result);
  const timings = Object.fromEntries(
    diagnosis.result.findings.map(({ id }, index) => [result.findings[index]!.id, diagnosis.timings[id]!]),
  );
  const story = storyOf({ result, timings });
  const sources = await readSources(store);
  const focus = spanOf(story.chapters.flatMap(({ span }) => [span?.start, span?.end]));
  const buckets = chooseBuckets(sources, focus, 50_000);
  const groups = Array.from({ length: sources.reduce((most, { id }) => Math.max(most, id + 1), 0) }, () => 0);
  const cells = (await readDensity(store, groups, buckets))[0]?.cells ?? [];
  const activity = [];
  for (let index = 0; index < cells.length; index += 4) {
    const [start, lines, warnings, errors] = cells.slice(index, index + 4) as [number, number, number, number];
    const width = start >= buckets.focusStart && start < buckets.focusEnd ? buckets.fine : buckets.coarse;
    activity.push({ start, end: start + width, lines, problems: warnings + errors });
  }
  const { inputs, clocks, collectedAt, yearKnown } = store.manifest;
  const input = {
    result,
    story,
    manifest: disguise({ inputs, clocks, collectedAt, yearKnown }),
    lines: sources.reduce((sum, { lines }) => sum + lines, 0),
    covered: spanOf(sources.flatMap(({ firstTime, lastTime }) => [firstTime, lastTime])),
    activity,
  };
  const fill = loadPage();
  let html = "";
  for (const detail of DETAILS) {
    html = fill({
      ...(await overviewOf(input, detail)),
      anonymized: pseudonyms !== undefined,
      summary: renderMarkdown(result),
      leftOut: ["Log lines other than the quoted ones."],
      parts: [],
    });
    if (Buffer.byteLength(html) <= maxBytes) break;
  }
  return html;
}
