// Makes series of columns that people named: whose each is, what it measures, and in which unit.
import { posix } from "node:path";
import { groupBy } from "../../model/lists.ts";
import { type Measure, MEASURES, type Unit } from "../../model/series.ts";
import { type Scale, scaleOf } from "../../parse/series/cells.ts";
import type { Points } from "../../store/sample-files.ts";
import { type Owner, OWNER_LABELS, type Owners } from "./owners.ts";
import { mapped, rateOf } from "./points.ts";
import type { Draft, PointsOf, Run } from "./recorded.ts";
import { meaningOf, quantileOf, wordsOf } from "./vocabulary.ts";

const LABEL = /([A-Za-z_][\w.]{0,80})\s*[=:]\s*"([^"]*)"|([A-Za-z_][\w.]{0,80})=([^\s,;}]+)/g;
/** Grafana ends a panel's file with the time of the export. */
const EXPORT_SUFFIX = /-data(?:-as-\w+)?-\d{4}-.*$|\.\w+$/;
/** No program runs in less, so that a smaller number is not of bytes. */
const LEAST_MEMORY_BYTES = 1e6;
/** No workload is given more, so that a larger number is of millicores or percent. */
const MOST_CORES = 16;
/** A service that is never quicker than this is not timed in seconds, and one that is never quicker than that may be in microseconds. */
const QUICKEST_IN_MILLISECONDS = { from: 5, to: 1000 };
/** A rate over a window may overshoot its bound a little. */
const OVERSHOOT = 1.05;
/** A counter falls only when its program starts again, and a rate about every other time. */
const MOST_FALLS_OF_COUNTER = 0.1;

/** Of all the columns of one kind in a file. */
interface Range {
  greatest: number;
  /** The highest among the columns' lowest values, zeros aside. */
  floor: number;
}

interface Column {
  run: Run;
  labels: Record<string, string>;
  owner: Owner;
  /** Those of its heading and then of its file, without the owner's name. */
  words: string[];
  meaning: ReturnType<typeof meaningOf>;
}

function labelsIn(heading: string): Record<string, string> {
  const pairs = [...heading.matchAll(LABEL)].map((match) => [match[1] ?? match[3]!, match[2] ?? match[4]!]);
  return Object.fromEntries(pairs.map(([label, value]) => [label!.replaceAll(".", "_"), value!]));
}

function readColumn(run: Run, owners: Owners): Column {
  const { heading, recording } = run;
  const labels = { ...labelsIn(heading.name), ...heading.labels };
  const isVocabulary = (word: string): boolean => meaningOf([word]) !== undefined;
  const described = Object.entries(labels).filter(([label]) => !OWNER_LABELS.has(label));
  const said = described.map(([label, value]) => (label === "quantile" ? `${label} ${value}` : value));
  const own = owners.inWords(wordsOf([heading.name.replace(LABEL, ""), ...said].join(" ")), isVocabulary);
  const fileName = posix.basename(recording.path).replace(EXPORT_SUFFIX, "");
  const ofFile = owners.inWords(wordsOf(`${recording.title ?? ""} ${fileName}`), isVocabulary);
  const candidates = [owners.ofLabels(labels), own.owner, ofFile.owner];
  const owner = candidates.find(({ node, workload }) => node ?? workload) ?? {};
  const words = [...own.rest, ...ofFile.rest];
  // A panel of one measure has only names in its legend, and `p99` there may be of a disk.
  const ownMeaning = meaningOf(own.rest);
  const isWhole = ownMeaning !== undefined && ownMeaning.measure !== "requests.latency";
  const isOfDisk = meaningOf(ofFile.rest)?.measure === "disk.latency";
  return { run, labels, owner, words, meaning: isWhole || (ownMeaning && !isOfDisk) ? ownMeaning : meaningOf(words) };
}

/** A unit that the cells or the words name, and that the measure can have. */
function statedScale({ run, words }: Column, units: Unit[]): Scale | undefined {
  if (run.heading.unit) return { unit: run.heading.unit, factor: 1 };
  const symbols = run.heading.name.match(/\b[kKMGT]?i?[bB](?:it)?(?:\/s|ps)\b/g) ?? [];
  const isRate = /\b(?:per s(?:ec(?:ond)?)?|i?rate|s|sec)\b/.test(words.join(" ")) || isTotal(run);
  const scales = [...symbols, ...words.filter((word) => word !== "min")].flatMap((word) => scaleOf(word) ?? []);
  const asRate = (scale: Scale): Scale => (scale.unit === "bytes" ? { ...scale, unit: "bytes-per-second" } : scale);
  return [...scales, ...(isRate ? scales.map(asRate) : [])].find(({ unit }) => units.includes(unit));
}

/** What the values themselves settle. */
function evidentScale(measure: Measure, { words }: Column, { greatest, floor }: Range): Scale | undefined {
  const unit = MEASURES[measure];
  if (unit === "percent") {
    // Errors may as well be counted, and throttling timed.
    const mayBeCount = /\b(?:errors|failures|count|total|seconds|time)\b/.test(words.join(" "));
    if (mayBeCount && !words.some((word) => /^(?:ratio|share|fraction)$/.test(word)) && measure !== "cpu.busy")
      return undefined;
    if (greatest > 100 * OVERSHOOT) return undefined;
    return { unit, factor: greatest <= OVERSHOOT ? 100 : 1 };
  }
  if (unit === "per-second") return { unit, factor: words.some((word) => /^(?:rpm|minute)$/.test(word)) ? 1 / 60 : 1 };
  const isEvident = {
    milliseconds: floor >= QUICKEST_IN_MILLISECONDS.from && floor < QUICKEST_IN_MILLISECONDS.to,
    bytes: greatest >= LEAST_MEMORY_BYTES,
    cores: greatest <= MOST_CORES,
    count: true,
  };
  return isEvident[unit as keyof typeof isEvident] ? { unit, factor: 1 } : undefined;
}

function isTotal({ heading }: Run): boolean {
  return /_total\b/.test(heading.name);
}

function valuesOf(run: Run, pointsOf: PointsOf): Points {
  const points = pointsOf([run]);
  const { values } = points;
  if (!/^\w+_total(?:\{|$)/.test(run.heading.name) || values.length < 2) return points;
  const falls = values.filter((value, at) => value < values[at - 1]!).length;
  return falls <= values.length * MOST_FALLS_OF_COUNTER ? rateOf(points) : points;
}

function isOfHost({ owner }: Column): boolean {
  return owner.node !== undefined && owner.workload === undefined;
}

/** A host's use is a share unless its unit or size shows an amount, and a workload's is an amount. */
function measureOf(column: Column, greatest: number): Measure | undefined {
  const { measure, ofHost } = column.meaning ?? {};
  if (!measure || !ofHost) return measure;
  const stated = statedScale(column, [MEASURES[measure], MEASURES[ofHost]]);
  const mayBeHost = column.owner.workload === undefined;
  if (stated) return stated.unit === MEASURES[ofHost] && mayBeHost ? ofHost : measure;
  return isOfHost(column) && greatest <= 100 * OVERSHOOT ? ofHost : measure;
}

function draftOf(column: Column, points: Points, range: Range): Draft {
  const { run, labels, owner, words, meaning } = column;
  const { name, line, unit = "unknown" } = run.heading;
  const plain: Draft = { name: name || posix.basename(run.recording.path), line, labels, ...owner, unit, points };
  const measure = measureOf(column, range.greatest);
  if (!measure) return plain;
  const wanted = MEASURES[measure];
  const stated = statedScale(column, [wanted, "percent"]);
  const scale = stated ?? evidentScale(measure, column, range);
  const quantile = wanted === "milliseconds" ? quantileOf(words) : undefined;
  const named = { ...plain, measure, quantile, device: labels["device"] ?? labels["interface"] };
  if (scale?.unit !== wanted) return meaning!.isComplement ? plain : { ...named, unit: "unknown" };
  const scaled = mapped(points, (value) => withoutNoise(value * scale.factor));
  if (!meaning!.isComplement) return { ...named, unit: wanted, points: scaled };
  // Exporters write 0 for the success of a service that nobody calls.
  if (scaled.values.every((value) => value === 0) && measure === "requests.failed") return plain;
  return { ...named, unit: wanted, points: mapped(scaled, (value) => withoutNoise(Math.max(100 - value, 0))) };
}

/** 0.999 is 99.9 percent, and not 99.90000000000001. */
function withoutNoise(value: number): number {
  return Number(value.toPrecision(12));
}

/** `runs` are of one recording. Its columns of one kind share a unit, so an idle host's 0.8 is no 80 percent. */
export function* draftsOfHeadings(runs: Run[], owners: Owners, pointsOf: PointsOf): Generator<Draft> {
  const columns = runs.map((run) => readColumn(run, owners));
  const ranges = new Map<Column, Range>();
  const kindOf = (column: Column): string =>
    `${column.meaning?.measure} ${column.meaning?.isComplement} ${isOfHost(column)}`;
  for (const kind of groupBy(columns, kindOf).values()) {
    const range = { greatest: 0, floor: 0 };
    for (const column of kind) {
      const positive = valuesOf(column.run, pointsOf).values.filter((value) => value > 0);
      positive.sort((left, right) => left - right);
      range.greatest = Math.max(range.greatest, positive.at(-1) ?? 0);
      range.floor = Math.max(range.floor, positive[0] ?? 0);
      ranges.set(column, range);
    }
  }
  for (const column of columns) yield draftOf(column, valuesOf(column.run, pointsOf), ranges.get(column)!);
}
