import { textAt, type Fields } from "../../kube/fields.ts";
import { parseQuantity } from "../../kube/quantities.ts";
import type { ApiObject } from "../../model/documents.ts";
import { groupBy } from "../../model/lists.ts";
import type { Check, EntityName } from "../../model/result.ts";
import type { Captures } from "../expression.ts";
import type { FactIndex } from "../fact-index.ts";
import { selectField } from "../field-path.ts";
import { testField, textOf } from "../field-test.ts";
import { hitOfObject } from "../match-objects.ts";
import { fillText, type Values } from "../placeholders.ts";
import type { FieldTest } from "../rule.ts";
import type { Quote } from "../signal.ts";
import { placeholdersOfRisk } from "./check-names.ts";
import type { RiskCase, RiskRule } from "./risk-rule.ts";

/** One thing that a risk looks at: a reading, an object, or a line with its captures. */
export interface Item<Shape = Fields> {
  fields: Shape;
  entity?: EntityName;
  quotes: Quote[];
  /** Set where the fields are an object's own, so that those which were tested can be quoted. */
  object?: ApiObject;
  captures?: Captures;
}

/** What the input holds of all that a risk looks at. */
export interface Examination {
  items: Item[];
  /** Shows that there is nothing to look at, as an empty list does. */
  emptyList?: Quote;
  /** The client for the commands in its texts. */
  kubectl: string;
  isOpenShift: boolean;
}

export type Row = Omit<Check, "id" | "evidence"> & { quotes: Quote[] };

/** A cluster of thousands of nodes can fail one check on each. The last row then stands for the rest. */
const MOST_ROWS = 50;
const MOST_QUOTES = 6;

/** The item with the captures and quotes of the tests, if it meets them all. */
function meeting(index: FactIndex, item: Item, tests: FieldTest[]): Item | undefined {
  const { object } = item;
  // kubectl's text shows only some fields, so it cannot show that one is absent.
  if (object && object.origin !== "api" && tests.some(({ exists }) => exists === false)) return undefined;
  const results = tests.map((test) => testField(item.fields, test, index.endsAt));
  if (results.includes(undefined)) return undefined;
  const found = results.flatMap((result) => result!.found ?? []);
  return {
    ...item,
    captures: Object.assign({}, item.captures, ...results.map((result) => result!.captures)),
    quotes: object && found.length > 0 ? hitOfObject(index, object, found, {}).quotes : item.quotes,
  };
}

/** An object passes on the word of the fields that were tested. */
function withTestedFields(index: FactIndex, { cases }: RiskRule, item: Item): Item {
  const paths = new Set(cases.flatMap(({ where }) => where.slice(0, 1).map(({ field }) => field)));
  const found = item.object ? [...paths].flatMap((path) => selectField(item.fields, path).slice(0, 1)) : [];
  return found.length > 0 ? { ...item, quotes: hitOfObject(index, item.object!, found, {}).quotes } : item;
}

/** Furthest towards the first bound that these tests set, and otherwise in the order given. */
function worstFirst(items: Item[], tests: FieldTest[]): Item[] {
  const bound = tests.find(({ above, below }) => (above ?? below) !== undefined);
  const urgencyOf = ({ fields }: Item): number => {
    const [found] = bound ? selectField(fields, bound.field) : [];
    const amount = found ? parseQuantity(textOf(found.value)) : Number.NaN;
    return Number.isNaN(amount) ? -Number.MAX_VALUE : bound!.above === undefined ? -amount : amount;
  };
  const keyed = items.map((item) => ({ item, urgency: urgencyOf(item) }));
  keyed.sort((left, right) => right.urgency - left.urgency);
  return keyed.map(({ item }) => item);
}

function valueOf({ fields, captures, entity, object }: Item, name: string): string | undefined {
  const subject = { node: entity?.kind === "Node" ? entity.name : undefined, ...entity };
  return captures?.[name] ?? (object ? undefined : textAt(fields, name)) ?? textAt(subject, name);
}

function valuesOf(rule: RiskRule, items: Item[], kubectl: string): Values {
  const own = placeholdersOfRisk(rule).map((name) => [name, items[0] && valueOf(items[0], name)] as const);
  return new Map([...own, ["count", String(items.length)], ["kubectl", kubectl]]);
}

/** The lead item's quotes, and then one of each other's. */
function quotesOf([lead, ...others]: Item[]): Quote[] {
  const quotes = [...lead!.quotes, ...others.slice(0, MOST_QUOTES).flatMap((item) => item.quotes.slice(0, 1))];
  return [...new Map(quotes.map((quote) => [JSON.stringify(quote), quote])).values()].slice(0, MOST_QUOTES);
}

function rowsOfCase(rule: RiskRule, riskCase: RiskCase, items: Item[], kubectl: string): Row[] {
  const { per, area, references } = rule;
  const keyOf = (item: Item): unknown => (per ? JSON.stringify(per.map((name) => valueOf(item, name))) : item);
  const groups = [...groupBy(worstFirst(items, riskCase.where), keyOf).values()];
  if (groups.length > MOST_ROWS) groups.push(groups.splice(MOST_ROWS - 1).flat());
  return groups.map((group) => {
    const values = valuesOf(rule, group, kubectl);
    const hidesOthers = group.length > 1 && !riskCase.says.includes("{count}");
    return {
      rule: rule.id,
      title: fillText(riskCase.says, values) + (hidesOthers ? ` (and ${group.length - 1} more)` : ""),
      outcome: riskCase.outcome,
      area,
      entity: group[0]!.entity,
      explanation: fillText(rule.explanation, values),
      fix: fillText(riskCase.fix ?? rule.fix, values),
      references,
      quotes: quotesOf(group),
    };
  });
}

/** Rows for what is at risk, or else one row that passes or was not collected, or none where the rule does not apply. */
export function judgeRisk(index: FactIndex, rule: RiskRule, examination: Examination): Row[] {
  const { items, emptyList, kubectl, isOpenShift } = examination;
  const { cases, unless, needs, area, references } = rule;
  const concerned = items.filter((item) => !unless || !meeting(index, item, unless));
  if (items.length > 0 && concerned.length === 0) return [];

  let passing = concerned;
  const rows = cases.flatMap((riskCase) => {
    const met = passing.map((item) => meeting(index, item, riskCase.where));
    passing = passing.filter((_, at) => met[at] === undefined);
    return rowsOfCase(
      rule,
      riskCase,
      met.filter((item) => item !== undefined),
      kubectl,
    );
  });
  if (rows.length > 0) return rows;

  const shown = passing.filter(({ fields }) => needs.every((field) => selectField(fields, field).length > 0));
  const closest = worstFirst(
    shown,
    cases.flatMap(({ where }) => where),
  );
  const values = valuesOf(rule, closest, kubectl);
  const row = { rule: rule.id, title: rule.title, area, explanation: fillText(rule.explanation, values), references };
  if (closest.length > 0) {
    const quotes = quotesOf(closest.slice(0, MOST_QUOTES).map((item) => withTestedFields(index, rule, item)));
    return [{ ...row, outcome: "pass", title: fillText(rule.pass ?? rule.title, values), quotes }];
  }
  if (items.length === 0 && emptyList) {
    return [{ ...row, outcome: "pass", title: `${rule.title}: the input lists none`, quotes: [emptyList] }];
  }
  if (rule.collect === undefined || (rule.platform === "openshift" && !isOpenShift)) return [];
  return [{ ...row, outcome: "not-collected", collect: fillText(rule.collect, values), quotes: [] }];
}
