// Filters that keep the rows in which a column has exactly one value. The route's `where` holds them by column title.
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { distinct } from "../../model/lists.ts";
import { FilterChip } from "../filter-chip.tsx";
import { adjust } from "../route.ts";
import { compareNames } from "../sorted.ts";
import { valuesOf } from "./cells.ts";
import type { Column } from "./definitions.ts";

export function setExactFilter(where: string, title: string, value: string): void {
  const filters = new URLSearchParams(where);
  if (value) filters.set(title, value);
  else filters.delete(title);
  adjust({ where: String(filters) });
}

interface ExactFiltersProps<Row> {
  columns: Column<Row>[];
  rows: Row[];
  where: string;
}

export function ExactFilters<Row>({ columns, rows, where }: ExactFiltersProps<Row>): JSX.Element {
  const filters = new URLSearchParams(where);
  const menus = useMemo(
    () =>
      columns
        .filter(({ menu }) => menu)
        .map((column) => ({ title: column.title, values: distinct(rows.flatMap((row) => valuesOf(column, row))) }))
        .filter(({ values }) => values.length > 1)
        .map(({ title, values }) => ({ title, values: values.filter(Boolean).sort(compareNames) })),
    [],
  );
  const others = [...filters].filter(
    ([title, value]) => !menus.some((menu) => menu.title === title && menu.values.includes(value)),
  );
  return (
    <>
      {menus.map(({ title, values }) => (
        <select
          key={title}
          aria-label={`Filter by ${title.toLowerCase()}`}
          value={filters.get(title) ?? ""}
          onChange={(event) => setExactFilter(where, title, event.currentTarget.value)}
        >
          <option value="">Any {title.toLowerCase()}</option>
          {values.map((value) => (
            <option key={value} value={value}>
              {value}
            </option>
          ))}
        </select>
      ))}
      {others.map(([title, value]) => (
        <FilterChip key={title} label={`${title}: ${value}`} onRemove={() => setExactFilter(where, title, "")} />
      ))}
    </>
  );
}
