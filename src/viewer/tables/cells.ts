import { formatCount, formatMoment } from "../../report/format.ts";
import type { Route } from "../route.ts";
import { compareNames } from "../sorted.ts";
import type { Column, Value } from "./definitions.ts";

const WIDTHS: Record<string, number> = { number: 84, time: 132 };

export function widthOf<Row>({ width, kind }: Column<Row>): number | undefined {
  return width ?? WIDTHS[kind ?? ""];
}

export function textOf<Row>(column: Column<Row>, row: Row): string {
  const value = column.value(row) ?? "";
  if (typeof value === "string") return value;
  return column.show?.(value) ?? (column.kind === "time" ? formatMoment(value, false) : formatCount(value));
}

export function valuesOf<Row>(column: Column<Row>, row: Row): string[] {
  return column.values?.(row) ?? [textOf(column, row)];
}

/** The columns that have something to tell apart, and the compared ones in which all rows agree. */
export function layOut<Row>(
  all: Column<Row>[],
  rows: Row[],
): { columns: (Column<Row> & { toneOf(text: string): string })[]; shared: Column<Row>[] } {
  const filled = all.filter((column) => !column.detail && rows.some((row) => (column.value(row) ?? "") !== ""));
  const shared = filled.filter(
    ({ compared, value }) => compared && rows.every((row) => value(row) === value(rows[0]!)),
  );
  const columns = filled.filter((column) => !shared.includes(column));
  return { columns: columns.map((column) => ({ ...column, toneOf: tonesOf(column, rows) })), shared };
}

/** Returns the function that gives a cell's class from its text. */
function tonesOf<Row>(column: Column<Row>, rows: Row[]): (text: string) => string {
  const counts = new Map<string, number>();
  for (const text of column.compared ? rows.map((row) => textOf(column, row)) : []) {
    if (text) counts.set(text, (counts.get(text) ?? 0) + 1);
  }
  const [usual] = [...counts].sort((a, b) => b[1] - a[1])[0] ?? [];
  return (text) => {
    if (column.bad?.test(text)) return "bad";
    if (column.doubtful?.test(text)) return "doubtful";
    return usual && text && text !== usual ? "differs" : "";
  };
}

/**
 * The indexes of the rows that hold every word of `filter` and every value of `where`, in order. A `sort` is a column's
 * title, after a minus if descending.
 */
export function arrange<Row>(rows: Row[], columns: Column<Row>[], { filter = "", where, sort = "" }: Route): number[] {
  const wanted = new URLSearchParams(where);
  const exact = columns.filter(({ title }) => wanted.has(title));
  const hasValues = (row: Row): boolean => exact.every((each) => valuesOf(each, row).includes(wanted.get(each.title)!));
  const words = filter.toLowerCase().split(/\s+/).filter(Boolean);
  const matches = (row: Row): boolean => {
    const text = columns
      .map((column) => textOf(column, row))
      .join(" ")
      .toLowerCase();
    return words.every((word) => text.includes(word));
  };
  const indexes = [...rows.keys()].filter(
    (index) => hasValues(rows[index]!) && (words.length === 0 || matches(rows[index]!)),
  );
  const column = columns.find(({ title }) => title === sort.replace(/^-/, ""));
  if (!column) return indexes;
  const values = rows.map(column.value);
  return indexes.sort((a, b) => compare(values[a], values[b], sort.startsWith("-") ? -1 : 1));
}

/** Empty cells come last in either direction. */
function compare(a: Value, b: Value, direction: number): number {
  if (a === undefined || b === undefined) return Number(a === undefined) - Number(b === undefined);
  return direction * (typeof a === "number" && typeof b === "number" ? a - b : compareNames(String(a), String(b)));
}
