// Prometheus' text format, OpenMetrics, and what `promtool tsdb dump` prints.
import { Clock, SECOND } from "../../time/stamp.ts";
import { detached, forEachLine } from "../lines.ts";
import type { Recording, SeriesFile, SeriesSink, Track } from "../recording.ts";

const QUOTED = String.raw`"(?:[^"\\]|\\.)*"`;
const SERIES = new RegExp(String.raw`^\s*(?<name>[A-Za-z_:][\w:]*)?(?: ?\{(?<labels>(?:[^"}]|${QUOTED})*)\})?(?=\s)`);
const LABEL = new RegExp(String.raw`(?:([A-Za-z_][\w.]*|${QUOTED})\s*=\s*)?(${QUOTED})`, "g");
/** An exemplar may follow. */
const VALUE = /^\s+([-+]?(?:[\d.]+(?:[eE][-+]?\d+)?|Inf)|NaN)(?:\s+(\d[\d.]*(?:[eE]\+?\d+)?))?\s*(?:#.*)?$/;
const COMMENT = /^\s*# (?:HELP|TYPE|UNIT) [\w:"]|^\s*# EOF/;
const TYPE = /^\s*# TYPE (\S+) (\w+)/;
/** Without labels or comments, only such a name tells a metric from a line of /proc/vmstat. */
const WELL_KNOWN = /^\s*(?:etcd|apiserver|kubelet|kube|container|node|process|go|coredns|scheduler)_\w+ /;
/** curl's progress and headers may stand above the page. */
const MOST_OTHER_LINES = 8;
const HEAD_LINES = 200;
/** The format counts milliseconds and OpenMetrics seconds, and this many seconds reach the year 5138. */
const LEAST_MILLISECONDS = 1e11;

function isSample(text: string): boolean {
  const series = SERIES.exec(text)?.[0];
  return Boolean(series?.trim()) && VALUE.test(text.slice(series!.length));
}

export function isMetricLine(text: string): boolean {
  return (
    COMMENT.test(text) || ((text.includes('"}') || text.includes('",}') || WELL_KNOWN.test(text)) && isSample(text))
  );
}

export function isPrometheusText(head: string): boolean {
  // The last line may be cut short.
  const lines = head
    .split("\n", HEAD_LINES)
    .slice(0, -1)
    .filter((text) => text.trim() !== "");
  const first = lines.slice(0, MOST_OTHER_LINES).findIndex(isMetricLine);
  const isOfCurl = (text: string): boolean =>
    isSample(text) || /^\s*(?:% Total|Dload|\d+ +\d|HTTP\/|[A-Z][\w-]+: |#)/.test(text);
  if (first < 0 || !lines.slice(0, first).every(isOfCurl)) return false;
  const others = lines.slice(first).filter((text) => !text.startsWith("#") && !isSample(text));
  return others.length * 10 < lines.length;
}

function unquoted(text: string): string {
  return text.startsWith('"') ? text.slice(1, -1).replace(/\\(.)/g, (_, mark) => (mark === "n" ? "\n" : mark)) : text;
}

/** By its name, for a source that does not say. */
export function soundsLikeCounter(name: string): boolean {
  return /_(?:total|count|sum|bucket)$/.test(name);
}

class TextReader {
  private readonly sink: SeriesSink;
  private readonly recording: Recording = { form: "prometheus", clock: Clock.absolute };
  private readonly types = new Map<string, string>();
  private readonly tracks = new Map<string, Track>();
  /** A dump has all the samples of a series together, so most lines begin like the one above. */
  private above: { series: string; track: Track | undefined } | undefined;

  constructor(sink: SeriesSink) {
    this.sink = sink;
    sink.begin(this.recording);
  }

  read(text: string, line: number): void {
    const { above } = this;
    const goesOn = above !== undefined && text[above.series.length] === " " && text.startsWith(above.series);
    const match = goesOn ? undefined : SERIES.exec(text);
    const series = goesOn ? above.series : (match?.[0] ?? "");
    const [, written, stamp] = (series.trim() && VALUE.exec(text.slice(series.length))) || [];
    if (written === undefined) return this.readOther(text, line);
    const value = Number(written);
    if (!Number.isFinite(value)) return;
    const known = goesOn ? above.track : this.tracks.get(series);
    if (known && stamp === undefined)
      return this.sink.problem("it holds several scrapes without times, of which only the first was read");
    const track = known ?? (match ? this.open(match, line) : undefined);
    if (!goesOn) this.above = { series, track };
    if (track?.heading.name === "node_time_seconds") this.recording.scrapedAt = Math.round(value * SECOND);
    const count = Number(stamp);
    track?.add(Math.round(count < LEAST_MILLISECONDS ? count * 1000 : count) * 1000, value, line);
  }

  private readOther(text: string, line: number): void {
    const [, name, type] = TYPE.exec(text) ?? [];
    if (name) this.types.set(detached(name), detached(type!));
    else if (this.above && !/^\s*(?:#|$)/.test(text)) this.sink.problem(`line ${line} is no sample`);
  }

  private open([found]: RegExpExecArray, line: number): Track | undefined {
    const series = detached(found);
    const groups = SERIES.exec(`${series} `)!.groups!;
    const pairs = [...(groups["labels"] ?? "").matchAll(LABEL)].map(([, label = "__name__", value]) => [
      unquoted(label),
      unquoted(value!),
    ]);
    // To Prometheus an empty label is none.
    const { __name__: name = groups["name"] ?? "", ...labels } = Object.fromEntries(
      pairs.filter(([, value]) => value !== ""),
    );
    const type = this.types.get(name);
    const isCounter = type === "counter" || (type !== "gauge" && soundsLikeCounter(name));
    const track = this.sink.track({ name, labels, line, isCounter });
    if (track) this.tracks.set(series, track);
    return track;
  }
}

export function readPrometheusText(file: SeriesFile, sink: SeriesSink): Promise<void> {
  const reader = new TextReader(sink);
  return forEachLine(file, sink, (text, line) => reader.read(text, line));
}
