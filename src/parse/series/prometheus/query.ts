// The JSON that Prometheus answers a query with. A range of weeks is too large to parse whole, so the labels of each
// series and its pairs of a time and a value are picked out as they come.
import { lineCounter } from "../../documents/content.ts";
import { parseOrNothing } from "../../documents/objects/json-items.ts";
import { Clock } from "../../time/stamp.ts";
import { textOf } from "../lines.ts";
import type { SeriesFile, SeriesSink, Track } from "../recording.ts";
import { soundsLikeCounter } from "./text.ts";

const PART =
  /"metric"\s*:\s*(\{(?:[^{}"]|"(?:[^"\\]|\\.)*")*\})|\[\s*(\d[\d.e+]*)\s*,\s*"([^"]{1,64})"\s*\]|"histograms?"\s*:\s*\[/g;
/** Far more than the labels of one series. */
const LONGEST_PART = 2 ** 16;

export function isQueryAnswer(head: string): boolean {
  return (
    /^\s*[[{][^]{0,400}?"result"\s*:\s*\[\s*\{\s*"metric"\s*:\s*\{|^\s*\[\s*\{\s*"metric"\s*:\s*\{/.test(head) &&
    /"(?:values?|histograms?)"\s*:\s*\[/.test(head)
  );
}

function open(json: string, line: number, sink: SeriesSink): Track | undefined {
  const pairs = Object.entries(parseOrNothing(json) ?? {}).map(([label, value]) => [label, String(value)]);
  // A function such as rate() takes the name away.
  const { __name__: name = "", ...labels } = Object.fromEntries(pairs);
  return sink.track({ name, labels, line, isCounter: soundsLikeCounter(name) });
}

export async function readQueryAnswer({ body, firstLine }: SeriesFile, sink: SeriesSink): Promise<void> {
  sink.begin({ form: "prometheus", clock: Clock.absolute });
  let track: Track | undefined;
  let rest = "";
  let line = firstLine;
  for await (const slice of textOf(body)) {
    const text = rest + slice;
    const lineAt = lineCounter(text, line);
    let end = 0;
    for (const { 0: whole, 1: labels, 2: seconds, 3: value, index } of text.matchAll(PART)) {
      end = index + whole.length;
      if (labels !== undefined) track = open(labels, lineAt(index), sink);
      else if (seconds === undefined)
        sink.problem("native histograms are not read; query histogram_quantile() instead");
      else if (Number.isFinite(Number(value)))
        track?.add(Math.round(Number(seconds) * 1000) * 1000, Number(value), lineAt(index + whole.indexOf('"')));
    }
    end = Math.max(end, text.length - LONGEST_PART);
    line = lineAt(end);
    rest = text.slice(end);
  }
  if (!/\}\s*\]/.test(rest)) sink.problem("it is cut short");
}
