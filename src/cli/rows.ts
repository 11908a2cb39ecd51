// Prints rows as they arrive, so that a million of them need no more memory than ten.
import { Option } from "commander";
import { stringify } from "csv-stringify/sync";
import type { Json } from "../model/documents.ts";
import { printable, printAll } from "./output.ts";

export type Format = "table" | "json" | "csv";
/** Each column's name, and how an item gives its cell. */
export type Columns<Item> = Record<string, Cell<Item>>;
type Cell<Item> = (item: Item) => Json | undefined;
type Row = (Json | undefined)[];
type Batches<Item = Row> = AsyncIterable<Item[]> | Iterable<Item[]>;

/** One long cell must not push every other row's columns off the screen. */
const WIDEST_PADDING = 100;
const PAGE_ROWS = 2000;

export function formatOption(): Option {
  return new Option("--format <format>", "how rows are printed").choices(["table", "json", "csv"]).default("table");
}

/** Gives the number of items that were printed. A Map keeps the order of columns whose names are numbers. */
export async function printRows<Item>(
  format: Format,
  columns: Columns<Item> | Map<string, Cell<Item>>,
  batches: Batches<Item>,
): Promise<number> {
  const named = columns instanceof Map ? [...columns] : Object.entries(columns);
  let count = 0;
  async function* rows(): AsyncIterable<Row[]> {
    for await (const items of batches) {
      count += items.length;
      if (items.length > 0) yield items.map((item) => named.map(([, cell]) => cell(item)));
    }
  }
  await printAll(
    { table: asTable, json: asJson, csv: asCsv }[format](
      named.map(([name]) => name),
      rows(),
    ),
  );
  return count;
}

function cellText(cell: Json | undefined): string {
  return typeof cell === "object" && cell !== null ? JSON.stringify(cell) : String(cell ?? "");
}

/** Joins small batches, so that the columns of an answer that someone will read through are aligned as a whole. */
async function* inPages(batches: Batches): AsyncIterable<Row[]> {
  let page: Row[] = [];
  for await (const rows of batches) {
    page = page.concat(rows);
    if (page.length >= PAGE_ROWS) yield page.splice(0);
  }
  if (page.length > 0) yield page;
}

async function* asTable(columns: string[], batches: Batches): AsyncIterable<string> {
  let widths: number[] | undefined;
  for await (const rows of inPages(batches)) {
    const lines = rows.map((row) => row.map((cell) => printable(cellText(cell)).replaceAll("\n", "\\n")));
    if (!widths) lines.unshift(columns.map((column) => column.toUpperCase()));
    const earlier = widths ?? [];
    const current = columns.map((_, index) => {
      const longest = lines.reduce((most, line) => Math.max(most, line[index]?.length ?? 0), earlier[index] ?? 0);
      return index === columns.length - 1 ? 0 : Math.min(longest, WIDEST_PADDING);
    });
    widths = current;
    // An empty cell is a dash, so that awk counts the same columns in each row.
    const padded = (cell: string, index: number): string =>
      current[index] ? (cell || "-").padEnd(current[index]) : cell;
    yield lines.map((line) => `${line.map(padded).join("  ")}\n`).join("");
  }
}

async function* asJson(columns: string[], batches: Batches): AsyncIterable<string> {
  let lead = "[\n";
  for await (const rows of batches) {
    const objects = rows.map((row) => Object.fromEntries(columns.map((column, index) => [column, row[index] ?? null])));
    yield lead + objects.map((object) => JSON.stringify(object)).join(",\n");
    lead = ",\n";
  }
  yield lead === "[\n" ? "[]\n" : "\n]\n";
}

async function* asCsv(columns: string[], batches: Batches): AsyncIterable<string> {
  // A spreadsheet runs a cell that begins with `=`, `+`, `-` or `@`. A number is no danger, and must stay a number.
  const options = {
    escape_formulas: true,
    cast: { number: (value: number) => ({ value: String(value), escape_formulas: false }), boolean: String },
  };
  // The header waits for the first rows, so that a query that fails prints nothing.
  let header = [columns];
  for await (const rows of batches) {
    yield stringify([...header, ...rows], options);
    header = [];
  }
  yield stringify(header, options);
}
