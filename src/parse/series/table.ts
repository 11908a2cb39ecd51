// A CSV with a time column and a series in each other column, as Grafana and spreadsheets export it.
import { Readable } from "node:stream";
import { parse as parseStream } from "csv-parse";
import { parse } from "csv-parse/sync";
import { fieldNamed } from "../combined/field-names.ts";
import { readCell, scaleOf } from "./cells.ts";
import { textOf } from "./lines.ts";
import type { Recording, SeriesFile, SeriesSink, Track } from "./recording.ts";
import { readRowTime, timeInRecording } from "./row-times.ts";

const DELIMITERS = [",", ";", "\t"];
/** People put a title or the query above the heading. */
const MOST_LINES_ABOVE = 10;
const SAMPLED_ROWS = 20;
/** A table with a greater share of columns of other words lists records, not readings. */
const MOST_REMARKS = 0.25;
const NO_VALUE = /^(?:|-|null|nan|n\/a|none|undefined|no data|[-+]?inf(?:inity)?)$/i;
const TIME_HEADING = /time|date|^(?:ts|t|epoch|)$/i;
/** In a long table, such columns say whose reading a row is. */
const NAMING_HEADING =
  /^(?:series|metric|name|__name__|target|label|legend|instance|job|host(?:name)?|node|namespace|pod|container|service|workload|deployment|app|device|interface)(?:[_ ]?name)?$/i;
const LENIENT = { trim: true, relax_quotes: true, relax_column_count: true, skip_records_with_error: true };

interface Layout {
  /** Of the heading among the lines of the file, from 0. */
  index: number;
  delimiter: string;
  columns: string[];
  /** The numbers of the columns of each kind. */
  time: number;
  naming: number[];
  readings: number[];
  /** The row of units below the heading, if there is one. */
  units?: string[];
}

/** A rule, a row of units, or the heading again. */
function isFiller(cells: string[], columns: string[]): boolean {
  return cells.every((cell, at) => cell === columns[at] || !/\d/.test(cell));
}

function layoutAt(lines: string[], index: number, delimiter: string): Layout | undefined {
  const firstCells = lines[index]!.split(delimiter);
  if (firstCells.length < 2 || !firstCells.some((cell) => TIME_HEADING.test(cell.replaceAll('"', ""))))
    return undefined;
  const sample = lines.slice(index, index + 1 + SAMPLED_ROWS).join("\n");
  const [columns = [], ...below] = parse(sample, { delimiter, skip_empty_lines: true, ...LENIENT });
  const rows = below.filter((row) => !isFiller(row, columns));
  // The last row may be cut short.
  if (rows.length > 1) rows.pop();
  const time = columns.findIndex((name, at) => TIME_HEADING.test(name) && rows.every((row) => readRowTime(row[at])));
  if (rows.length === 0 || time < 0 || rows[0]!.length !== columns.length) return undefined;
  if (columns.some((name) => /^(?:message|level)$/.test(fieldNamed(name)?.meaning ?? ""))) return undefined;

  const others = [...columns.keys()].filter((at) => at !== time);
  const isWord = (cell = ""): boolean => !NO_VALUE.test(cell) && !readCell(cell, false);
  const holdsWords = (at: number): boolean => rows.filter((row) => isWord(row[at])).length * 2 > rows.length;
  const naming = others.filter((at) => holdsWords(at) && NAMING_HEADING.test(columns[at]!));
  const readings = others.filter((at) => !holdsWords(at));
  const remarks = others.length - naming.length - readings.length;
  if (readings.length === 0 || remarks > others.length * MOST_REMARKS) return undefined;
  return { index, delimiter, columns, time, naming, readings, units: below[0] === rows[0] ? undefined : below[0] };
}

function findLayout(head: string): Layout | undefined {
  const lines = head.split("\n", MOST_LINES_ABOVE + 2 + SAMPLED_ROWS);
  for (let index = 0; index < Math.min(lines.length - 1, MOST_LINES_ABOVE + 1); index++) {
    for (const delimiter of DELIMITERS) {
      const layout = layoutAt(lines, index, delimiter);
      if (layout) return layout;
    }
  }
  return undefined;
}

export function isSeriesTable(head: string): boolean {
  return findLayout(head) !== undefined;
}

class TableReader {
  private readonly layout: Layout;
  private readonly sink: SeriesSink;
  private readonly headingLine: number;
  /** For the cells that name a row's series, a track for each column. One that the limit refused is null. */
  private readonly tracks = new Map<string, (Track | null)[]>();

  constructor(layout: Layout, sink: SeriesSink, headingLine: number) {
    this.layout = layout;
    this.sink = sink;
    this.headingLine = headingLine;
  }

  readRow(cells: string[], time: number, line: number): void {
    const { readings, naming, delimiter } = this.layout;
    const key = naming.map((at) => cells[at]).join("\n");
    const tracks = this.tracks.get(key) ?? [];
    for (const at of readings) {
      if (tracks[at] === null || NO_VALUE.test(cells[at]!)) continue;
      const reading = readCell(cells[at]!, delimiter === ";");
      if (!reading) {
        this.sink.problem(`line ${line} has a cell that is no number`);
        continue;
      }
      const track = (tracks[at] ??= this.open(at, cells));
      if (!track) continue;
      this.tracks.set(key, tracks);
      track.heading.unit ??= reading.unit;
      track.add(time, reading.value, line);
    }
  }

  private open(column: number, cells: string[]): Track | null {
    const { columns, naming, units } = this.layout;
    const labels = Object.fromEntries(naming.map((at) => [columns[at]!.toLowerCase(), cells[at]!]));
    const unit = units?.[column] ?? "";
    const name = scaleOf(unit) ? `${columns[column]} (${unit})` : columns[column]!;
    return this.sink.track({ name, labels, line: this.headingLine }) ?? null;
  }
}

export async function readTable({ head, body, firstLine }: SeriesFile, sink: SeriesSink): Promise<void> {
  const layout = findLayout(head)!;
  const { index, delimiter, columns } = layout;
  const above = head.split("\n", index).filter((line) => !/^"?sep=/.test(line));
  const reader = new TableReader(layout, sink, firstLine + index);
  const parser = parseStream({ delimiter, record_delimiter: "\n", from_line: index + 2, info: true, ...LENIENT });
  parser.on("skip", () => sink.problem("a quote is never closed"));
  const rows: AsyncIterable<{ record: string[]; info: { lines: number } }> = Readable.from(textOf(body)).pipe(parser);
  let recording: Recording | undefined;
  for await (const { record, info } of rows) {
    if (isFiller(record, columns)) continue;
    const line = firstLine + info.lines - 1;
    const stamp = readRowTime(record[layout.time]);
    if (stamp && !recording) {
      recording = { form: "table", clock: stamp.clock, days: stamp.days, title: above.join(" ") };
      sink.begin(recording);
    }
    const time = stamp && timeInRecording(recording!, stamp);
    if (time === undefined) sink.problem(`line ${line} has no time like the others`);
    else if (record.length < columns.length) sink.problem(`line ${line} is cut short`);
    else reader.readRow(record, time, line);
  }
}
