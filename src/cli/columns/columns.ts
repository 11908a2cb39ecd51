// The columns of `get`: kubectl's and oc's, or those that a CRD asks for.
import { listAt, textAt, valueAt } from "../../kube/fields.ts";
import { usedKind } from "../../kube/kinds.ts";
import type { ApiEvent, ApiObject } from "../../model/documents.ts";
import type { Manifest } from "../../model/manifest.ts";
import { UserError } from "../../model/user-error.ts";
import { showAge, showTime } from "../moments.ts";
import type { Columns, Format } from "../rows.ts";
import { AGE, ANY_STATUS, type Cell, type Cells, count, each, first, type Layout, since } from "./cells.ts";
import { CLUSTER_LAYOUTS } from "./cluster.ts";
import { NETWORK_LAYOUTS } from "./network.ts";
import { OPENSHIFT_LAYOUTS } from "./openshift.ts";
import { STORAGE_LAYOUTS } from "./storage.ts";
import { outOf, READY_REPLICAS, WORKLOAD_LAYOUTS } from "./workloads.ts";

const LAYOUTS = new Map(
  [WORKLOAD_LAYOUTS, NETWORK_LAYOUTS, STORAGE_LAYOUTS, CLUSTER_LAYOUTS, OPENSHIFT_LAYOUTS].flatMap(
    Object.entries<Layout>,
  ),
);
const ANY_KIND: Layout = { cells: { STATUS: ANY_STATUS, AGE } };

/**
 * JSON and CSV are read by programs, so there the kinds that diagnosis uses begin with these columns, then `age`,
 * whatever kubectl prints. A name alone stands for the table's column. A kind that is not listed has `status`.
 */
const FIRST_FOR_PROGRAMS: Record<string, (string | [key: string, cell: Cell])[]> = {
  Pod: ["READY", "STATUS", "RESTARTS", "NODE"],
  Node: ["STATUS", "ROLES", "VERSION"],
  Deployment: ["READY"],
  StatefulSet: ["READY"],
  ReplicaSet: [["ready", READY_REPLICAS]],
  DaemonSet: [["ready", outOf(count("numberReady"), first(".status.desiredNumberScheduled"))]],
  Service: ["TYPE", "CLUSTER-IP"],
  Endpoints: [["ready", each(".subsets[*].addresses[*].ip")], "NOT READY"],
  ConfigMap: ["DATA"],
  Secret: ["TYPE", "DATA"],
  ServiceAccount: [],
  Lease: ["HOLDER", "RENEWED"],
  ClusterVersion: [["version", first(".status.desired.version")], "AVAILABLE", "PROGRESSING", "FAILING"],
  ClusterOperator: ["AVAILABLE", "PROGRESSING", "DEGRADED"],
};

function printerCell(path: string, isDate: boolean): Cell {
  try {
    return isDate ? since(path) : first(path);
  } catch (error) {
    if (error instanceof UserError) return () => "<invalid>";
    throw error;
  }
}

/** Before v1, a CRD could have one list for all of its versions, and spelt the path `JSONPath`. */
function layoutInDefinition({ body }: ApiObject, object: ApiObject): Layout | undefined {
  const name = textAt(object.body, "apiVersion")?.split("/")[1];
  const version = listAt(body, "spec", "versions").find((each) => each.name === name);
  const columns = [version, body.spec].map((part) => listAt(part, "additionalPrinterColumns")).find((all) => all[0]);
  if (!columns) return undefined;
  const cellsOf = (areWide: boolean): Cells =>
    Object.fromEntries(
      columns
        .filter((column) => Number(valueAt(column, "priority")) > 0 === areWide)
        .map((column) => {
          const path = textAt(column, "jsonPath") ?? textAt(column, "JSONPath") ?? "";
          return [textAt(column, "name")?.toUpperCase(), printerCell(path, column.type === "date")];
        }),
    );
  return { cells: cellsOf(false), wide: cellsOf(true) };
}

export function hasOwnLayout({ kind }: ApiObject): boolean {
  return LAYOUTS.has(kind);
}

export function layoutOf(object: ApiObject | undefined, kind: string, definition?: ApiObject): Layout {
  return LAYOUTS.get(object?.kind ?? kind) ?? (definition && layoutInDefinition(definition, object!)) ?? ANY_KIND;
}

/** `PORT(S)` is `ports`, and `UP-TO-DATE` is `up_to_date`. */
function keyOf(heading: string): string {
  return heading.toLowerCase().replace(/[()]/g, "").replace(/\W+/g, "_");
}

function forPrograms(kind: string, cells: Cells): Cells {
  const keyed = Object.fromEntries(Object.entries(cells).map(([heading, cell]) => [keyOf(heading), cell]));
  if (usedKind(kind) !== kind) return keyed;
  const leading = (FIRST_FOR_PROGRAMS[kind] ?? [["status", ANY_STATUS]]).map((column) =>
    typeof column === "string" ? [keyOf(column), cells[column]] : column,
  );
  const kept: Cells = { ...Object.fromEntries(leading), age: AGE };
  return { ...kept, ...keyed, ...kept };
}

export interface Shape {
  format: Format;
  isWide: boolean;
  isNamespaced: boolean;
  /** When the bundle was collected. */
  now: number | undefined;
}

export function objectColumns(kind: string, layout: Layout, shape: Shape): Columns<ApiObject> {
  const shown = { ...layout.cells, ...(shape.isWide && layout.wide) };
  const cells = Object.entries(shape.format === "table" ? shown : forPrograms(kind, shown));
  // A CRD may have a column of its own that is called Name.
  const free = (heading: string): string => (/^name(?:space)?$/i.test(heading) ? `${heading}_1` : heading);
  return {
    ...(shape.isNamespaced && { namespace: (object: ApiObject) => object.namespace }),
    name: (object) => object.name,
    ...Object.fromEntries(
      cells.map(([heading, cell]) => [free(heading), (object: ApiObject) => cell(object, shape.now ?? NaN)]),
    ),
  };
}

export function eventColumns({ yearKnown }: Manifest, isWide: boolean): Columns<ApiEvent> {
  return {
    last_seen: (event) => showTime(event.lastTime, yearKnown) ?? showAge(event.lastAge),
    namespace: (event) => event.namespace,
    type: (event) => event.type,
    reason: (event) => event.reason,
    object: (event) => [event.kind?.toLowerCase(), event.name].filter(Boolean).join("/"),
    count: (event) => event.count,
    ...(isWide && {
      first_seen: (event: ApiEvent) => showTime(event.firstTime, yearKnown) ?? showAge(event.firstAge),
      container: (event: ApiEvent) => event.container,
      source: (event: ApiEvent) => [event.reporter, event.node].filter(Boolean).join(", "),
    }),
    message: (event) => event.message,
  };
}
