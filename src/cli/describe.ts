// What `describe` prints.
import type { Command } from "commander";
import { type Fields, isFields, listAt, textAt } from "../kube/fields.ts";
import { withoutGroup } from "../kube/groups.ts";
import { qualifiedName } from "../kube/objects.ts";
import type { ApiEvent, ApiObject } from "../model/documents.ts";
import { distinct, someOf } from "../model/lists.ts";
import { UserError } from "../model/user-error.ts";
import { asPrinted, toYaml } from "../query/browse/documents.ts";
import { dependentsOf, ownersOf, type Relative } from "../query/browse/relatives.ts";
import { readFacts } from "../store/facts.ts";
import type { Store } from "../store/store.ts";
import { eventColumns } from "./columns/columns.ts";
import { byLastSeen, columnsOf, noSuchObject, selectObjects } from "./get.ts";
import { print } from "./output.ts";
import { type Columns, printRows } from "./rows.ts";

const CONDITION_COLUMNS: Columns<Fields> = {
  type: (condition) => condition.type,
  status: (condition) => condition.status,
  since: (condition) => condition.lastTransitionTime ?? condition.lastUpdateTime,
  reason: (condition) => condition.reason,
  message: (condition) => textAt(condition, "message")?.trim(),
};

const RELATIVE_COLUMNS: Columns<Relative> = {
  kind: ({ kind }) => kind,
  name: qualifiedName,
  relation: ({ relation }) => relation,
};

async function printSection<Item>(title: string, columns: Columns<Item>, items: Item[]): Promise<void> {
  print(`\n${title}:${items.length === 0 ? " none in the input" : ""}`);
  await printRows("table", columns, [items]);
}

function isAbout(event: ApiEvent, { kind, name, namespace }: ApiObject): boolean {
  const isThere = namespace === undefined || (event.namespace ?? namespace) === namespace;
  return isThere && event.name === name && [kind, withoutGroup(kind)].includes(event.kind ?? "");
}

/** The conditions have a table of their own. */
function withoutConditions(body: Fields): Fields {
  const hasTable = isFields(body.status) && listAt(body, "status", "conditions").length > 0;
  return hasTable ? { ...body, status: { ...(body.status as Fields), conditions: undefined } } : body;
}

export async function describe(
  store: Store,
  wanted: { word: string; name: string; namespace?: string },
  command: Command,
): Promise<void> {
  const found = await selectObjects(store, wanted, command);
  const { kind, objects } = found;
  // A pod that was replaced by one of the same name may be there twice.
  const object = objects.at(-1);
  if (!object) throw noSuchObject(kind, wanted.name, wanted);
  const namespaces = distinct(objects.map(({ namespace }) => namespace));
  if (namespaces.length > 1)
    throw new UserError(`There is a ${kind} "${wanted.name}" in ${someOf(namespaces)}; choose one with -n.`);

  const facts = await readFacts(store);
  print(`${kind} ${qualifiedName(object)}\nFrom ${object.path}${object.line === undefined ? "" : `:${object.line}`}\n`);
  await printRows("table", await columnsOf(store, found, { format: "table", output: "wide" }), [[object]]);
  print(`\n${toYaml(withoutConditions(asPrinted(object))).trimEnd()}`);
  const conditions = listAt(object.body, "status", "conditions");
  if (conditions.length > 0) await printSection("Conditions", CONDITION_COLUMNS, conditions);
  await printSection("Owners", RELATIVE_COLUMNS, await ownersOf(store, object));
  await printSection("Depends on it", RELATIVE_COLUMNS, await dependentsOf(store, facts, object));
  const ofEvents = Object.entries(eventColumns(store.manifest, false));
  const columns = Object.fromEntries(ofEvents.filter(([name]) => name !== "namespace" && name !== "object"));
  await printSection("Events", columns, facts.events.filter((event) => isAbout(event, object)).sort(byLastSeen));
}
