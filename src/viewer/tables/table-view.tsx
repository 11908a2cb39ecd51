import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { counted, formatCount } from "../../report/format.ts";
import { DocumentText, Drawer } from "../drawer.tsx";
import { useLoaded, useVisibleRows } from "../hooks.ts";
import { Loading } from "../loading.tsx";
import { readTable, totalOf } from "../parts.ts";
import { adjust, linkTo, numberIn, type Route } from "../route.ts";
import { arrange, layOut, textOf, widthOf } from "./cells.ts";
import { TABLES, type Column, type Table, type TableName } from "./definitions.ts";
import { ExactFilters, setExactFilter } from "./exact-filters.tsx";

const ROW_HEIGHT = 28;
const HEAD_HEIGHT = 32;
const NARROWEST_SHARED_COLUMN = 280;

type Row = { document?: string };

export function TableView({ name, route }: { name: TableName; route: Route }): JSX.Element {
  const rows = useLoaded(() => readTable(name));
  if (!rows || rows instanceof Error) return <Loading error={rows} />;
  return <Sheet table={TABLES[name] as Table<Row>} rows={rows as Row[]} total={totalOf(name)} route={route} />;
}

function Sheet({
  table,
  rows,
  total,
  route,
}: {
  table: Table<Row>;
  rows: Row[];
  total: number;
  route: Route;
}): JSX.Element {
  const { filter = "", where = "", sort = "" } = route;
  const { columns, shared } = useMemo(() => layOut(table.columns, rows), []);
  const indexes = useMemo(() => arrange(rows, table.columns, route), [filter, where, sort]);
  const scroller = useRef<HTMLDivElement>(null);
  const { start, end, reveal } = useVisibleRows(scroller, indexes.length, ROW_HEIGHT, HEAD_HEIGHT);
  const opened = numberIn(route.row) ?? -1;
  useLayoutEffect(() => reveal(Math.max(0, indexes.indexOf(opened))), [indexes]);
  const spacer = (count: number): JSX.Element => (
    <tr aria-hidden="true" style={{ height: `${count * ROW_HEIGHT}px` }} />
  );
  return (
    <>
      <div class="sheet">
        <div class="toolbar">
          <h1>{table.title}</h1>
          <input
            type="search"
            aria-label="Filter the rows"
            placeholder="Filter"
            value={filter}
            onInput={(event) => adjust({ filter: event.currentTarget.value })}
          />
          <ExactFilters columns={table.columns} rows={rows} where={where} />
          <p role="status">
            <b>{counted(indexes.length, "row")}.</b>{" "}
            {rows.length < total && (
              <span class="doubtful">
                The report holds only {formatCount(rows.length)} of {formatCount(total)}.{" "}
              </span>
            )}
            <span class="aside">{table.note} Times are UTC.</span>
          </p>
        </div>
        {shared.length > 0 && (
          <dl class="facts shared">
            <div>
              <dt>
                <b>The same for all</b>
              </dt>
              <dd />
            </div>
            {shared.map((column) => (
              <div key={column.title}>
                <dt>{column.title}</dt>
                <dd>{textOf(column, rows[0]!)}</dd>
              </div>
            ))}
          </dl>
        )}
        <div class="grid" ref={scroller}>
          <table
            aria-rowcount={indexes.length + 1}
            style={{
              minWidth: `${columns.reduce((sum, column) => sum + (widthOf(column) ?? NARROWEST_SHARED_COLUMN), 0)}px`,
            }}
          >
            <thead>
              <tr>
                {columns.map((column) => (
                  <Heading key={column.title} column={column} sort={sort} />
                ))}
              </tr>
            </thead>
            <tbody>
              {spacer(start)}
              {indexes.slice(start, end).map((index, offset) => (
                <tr
                  key={index}
                  aria-rowindex={start + offset + 2}
                  aria-current={index === opened}
                  onClick={() => adjust({ row: String(index) })}
                >
                  {columns.map((column, place) => {
                    const text = textOf(column, rows[index]!);
                    const content = <bdi>{text}</bdi>;
                    return (
                      <td key={column.title} class={`is-${column.kind ?? "text"} ${column.toneOf(text)}`} title={text}>
                        {place === 0 ? (
                          <button type="button" class="link" aria-label={text ? undefined : "Open this row"}>
                            {content}
                          </button>
                        ) : (
                          content
                        )}
                      </td>
                    );
                  })}
                </tr>
              ))}
              {spacer(indexes.length - end)}
            </tbody>
          </table>
        </div>
      </div>
      {rows[opened] && <RowDetails key={opened} table={table} row={rows[opened]} index={opened} where={where} />}
    </>
  );
}

function Heading({ column, sort }: { column: Column<Row>; sort: string }): JSX.Element {
  const { title, kind } = column;
  const [first, second] = kind === "number" || column.show ? [`-${title}`, title] : [title, `-${title}`];
  const width = widthOf(column);
  return (
    <th
      scope="col"
      class={kind === "number" ? "is-number" : undefined}
      style={{ width: width && `${width}px` }}
      aria-sort={sort === title ? "ascending" : sort === `-${title}` ? "descending" : undefined}
    >
      <button type="button" onClick={() => adjust({ sort: sort === first ? second : first })}>
        {title}
      </button>
    </th>
  );
}

interface RowDetailsProps {
  table: Table<Row>;
  row: Row;
  index: number;
  where: string;
}

function RowDetails({ table, row, index, where }: RowDetailsProps): JSX.Element {
  const onlyThis = (column: Column<Row>): JSX.Element | undefined =>
    column.values || typeof column.value(row) === "number" ? undefined : (
      <button
        type="button"
        class="link only"
        aria-label={`Only this ${column.title.toLowerCase()}`}
        onClick={() => setExactFilter(where, column.title, textOf(column, row))}
      >
        only this
      </button>
    );
  const logs = table.logs?.(row, index);
  return (
    <Drawer title={table.columns[0]!.title} onClose={() => adjust({ row: undefined })}>
      <div class="name">
        <pre>{textOf(table.columns[0]!, row)}</pre>
        {onlyThis(table.columns[0]!)}
      </div>
      {logs && <a href={linkTo({ view: "timeline", window: "all", ...logs })}>Show in the logs</a>}
      <dl class="particulars">
        {table.columns.slice(1).flatMap((column) => {
          const text = textOf(column, row);
          return text
            ? [
                <dt key={column.title}>{column.title}</dt>,
                <dd key={`${column.title} value`}>
                  {column.kind === "code" ? <pre>{text}</pre> : text} {onlyThis(column)}
                </dd>,
              ]
            : [];
        })}
      </dl>
      {row.document && <DocumentText key={row.document} name={row.document} />}
    </Drawer>
  );
}
