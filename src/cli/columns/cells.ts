// What the columns of `get` are made of. Ages count back from collection.
import { type Fields, listAt, textAt, valueAt } from "../../kube/fields.ts";
import { conditionOf, timeAt } from "../../kube/objects.ts";
import { equalitiesOf, formatRequirements, requirementsOf } from "../../kube/requirements.ts";
import type { ApiObject, Json } from "../../model/documents.ts";
import { SECOND } from "../../model/durations.ts";
import { parsePath } from "../../query/browse/jsonpath.ts";
import { showAge } from "../moments.ts";

export type Cell = (object: ApiObject, now: number) => Json | undefined;
/** By heading, in their order. */
export type Cells = Record<string, Cell>;

/** A kind's columns after NAME, and those that `-o wide` adds. */
export interface Layout {
  cells: Cells;
  wide?: Cells;
}

/** kubectl shows this many of a list of addresses. */
const SHOWN_OF_A_LIST = 3;

/** The first value at a JSONPath. */
export function first(path: string): Cell {
  const find = parsePath(path);
  return ({ body }) => find(body)[0];
}

/** Every value at a JSONPath. */
export function each(path: string): Cell {
  const find = parsePath(path);
  return ({ body }) => find(body).join(",");
}

export function howMany(path: string): Cell {
  const find = parsePath(path);
  return ({ body, origin }) => (origin === "table" ? undefined : find(body).length);
}

/** The API leaves out what is zero or false. kubectl's text leaves out what it does not show. */
export function orDefault(path: string, absent: Json): Cell {
  const cell = first(path);
  return (object, now) => cell(object, now) ?? (object.origin === "api" ? absent : undefined);
}

export function count(field: string): Cell {
  return orDefault(`.status.${field}`, 0);
}

export function since(path: string): Cell {
  const cell = first(path);
  return (object, now) => showAge(now - (timeAt(cell(object, now)) ?? NaN));
}

export function condition(type: string): Cell {
  return (object) => textAt(conditionOf(object, type), "status");
}

export function labels(...path: string[]): Cell {
  return ({ body }) => formatRequirements(equalitiesOf(valueAt(body, ...path)));
}

export function selector(...path: string[]): Cell {
  return ({ body }) => formatRequirements(requirementsOf(valueAt(body, ...path)));
}

export function firstFew(items: string[]): string {
  const more = items.length - SHOWN_OF_A_LIST;
  return items.slice(0, SHOWN_OF_A_LIST).join(",") + (more > 0 ? ` + ${more} more...` : "");
}

function trueConditionsOf(body: Fields): string[] {
  return listAt(body, "status", "conditions").flatMap((one) => (one.status === "True" && textAt(one, "type")) || []);
}

export const AGE: Cell = ({ body }, now) => {
  const printed = valueAt(body, "metadata", "ageSeconds");
  if (typeof printed === "number") return showAge(printed * SECOND);
  return showAge(now - (timeAt(body, "metadata", "creationTimestamp") ?? NaN));
};

export const PHASE = first(".status.phase");

/** For a kind with no columns of its own. */
export const ANY_STATUS: Cell = ({ body }) => textAt(body, "status", "phase") ?? trueConditionsOf(body).join(",");
