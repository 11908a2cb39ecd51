// kubectl's dialect of JSONPath. No library speaks it: it has templates, `range`, and dots escaped by a backslash.
import { isFields } from "../../kube/fields.ts";
import type { Json } from "../../model/documents.ts";
import { UserError } from "../../model/user-error.ts";

type Step = (value: Json) => Json[];
/** Gives what it finds from the current value. `$` starts again at the root. */
export type Path = (current: Json, root?: Json) => Json[];
type Part = string | { path: Path; body?: Part[] };

const QUOTED = String.raw`"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'`;
const IS_QUOTED = new RegExp(`^(?:${QUOTED})$`);
const NAME = String.raw`(?:[^\s.,[\]{}$@\\]|\\.)+`;
const STEP = new RegExp(
  String.raw`\[\?\((?<filter>(?:${QUOTED}|[^)"'])*)\)\]|\[(?<subscript>(?:${QUOTED}|[^\]"'])*)\]|(?<descent>\.(?=\.))|\.(?<name>${NAME})?`,
  "y",
);
const COMPARISON = new RegExp(String.raw`^((?:${QUOTED}|[^!<>="'])+)([!<>=]+)(.+)$`, "s");
const ACTION = new RegExp(String.raw`\{((?:${QUOTED}|[^{}"'])*)\}`);
const SLICE = /^(-?\d+)?:(-?\d+)?(?::([1-9]\d*)?)?$/;
const ESCAPES: Record<string, string> = { n: "\n", t: "\t", r: "\r" };
/** Each takes the order of the left value against the right. */
const OPERATORS = new Map<string, (order: number) => boolean>([
  ["==", (order) => order === 0],
  ["!=", (order) => order !== 0],
  ["<", (order) => order < 0],
  ["<=", (order) => order <= 0],
  [">", (order) => order > 0],
  [">=", (order) => order >= 0],
]);

function mistake(what: string): UserError {
  return new UserError(`The JSONPath has a mistake: ${what}.`);
}

function unescaped(text: string): string {
  return text.replace(/\\(.)/g, (_, letter: string) => ESCAPES[letter] ?? letter);
}

function itemsOf(value: Json): Json[] {
  return Array.isArray(value) ? value : [];
}

function childrenOf(value: Json): Json[] {
  return isFields(value) ? Object.values(value).filter((child) => child !== undefined) : itemsOf(value);
}

function withDescendants(value: Json): Json[] {
  return [value, ...childrenOf(value).flatMap(withDescendants)];
}

function field(key: string): Step {
  return (value) => (isFields(value) && Object.hasOwn(value, key) && value[key] !== undefined ? [value[key]] : []);
}

function subscript(text: string): Step {
  if (text === "*") return itemsOf;
  if (IS_QUOTED.test(text)) return field(text.slice(1, -1).replaceAll("\\", ""));
  if (/^-?\d+$/.test(text)) return (value) => itemsOf(value).slice(Number(text), Number(text) + 1 || undefined);
  const slice = SLICE.exec(text);
  if (!slice) throw mistake(`[${text}] is no index, slice or quoted name`);
  const [start, end, stride = 1] = slice.slice(1).map((bound) => (bound === undefined ? undefined : Number(bound)));
  return (value) =>
    itemsOf(value)
      .slice(start, end)
      .filter((_, index) => index % stride === 0);
}

function operand(text: string): Path {
  if (IS_QUOTED.test(text)) return () => [unescaped(text.slice(1, -1))];
  if (text === "true" || text === "false") return () => [text === "true"];
  if (/^-?\d+(?:\.\d+)?$/.test(text)) return () => [Number(text)];
  if (!text.startsWith("@")) throw mistake(`${text} is no quoted text, number or path from @`);
  return parsePath(text);
}

function orderOf(left: Json, right: Json): number {
  if (left === right) return 0;
  return typeof left !== typeof right || typeof left === "object" ? NaN : left! < right! ? -1 : 1;
}

function filter(text: string): Step {
  const [, left = text, sign, right] = COMPARISON.exec(text) ?? [];
  const first = operand(left.trim());
  if (sign === undefined) return (value) => itemsOf(value).filter((item) => first(item).length > 0);
  const [holds, second] = [OPERATORS.get(sign), operand(right!.trim())];
  if (!holds) throw mistake(`${sign} is no operator`);
  return (value) =>
    itemsOf(value).filter((item) => first(item).some((a) => second(item).some((b) => holds(orderOf(a, b)))));
}

/** Each is taken over all the values before the next, so that `[*]['a','b']` gives every `a` first. */
function stepsOf({ filter: test, subscript: union, descent, name }: Record<string, string | undefined>): Step[] {
  if (test !== undefined) return [filter(test)];
  if (union !== undefined) return union.split(",").map((each) => subscript(each.trim()));
  if (descent !== undefined) return [withDescendants];
  if (name === undefined) return [(value) => [value]];
  return [name === "*" ? childrenOf : field(name.replaceAll("\\", ""))];
}

/** One path, such as `.status.conditions[?(@.type=="Ready")].status`. What is missing gives nothing. */
export function parsePath(text: string): Path {
  const stages: Step[][] = [];
  for (let at = /^[$@]/.test(text) ? 1 : 0; at < text.length;) {
    STEP.lastIndex = at;
    const match = STEP.exec(text);
    if (!match) throw mistake(`${text.slice(at)} is not understood`);
    at = STEP.lastIndex;
    stages.push(stepsOf(match.groups!));
  }
  return (current, root = current) => {
    let values = [text.startsWith("$") ? root : current];
    for (const steps of stages) values = steps.flatMap((step) => values.flatMap(step));
    return values;
  };
}

function textOf(value: Json): string {
  return typeof value === "string" ? value : JSON.stringify(value);
}

function render(parts: Part[], current: Json, root: Json): string {
  const texts = parts.map((part) => {
    if (typeof part === "string") return part;
    const { path, body } = part;
    const found = path(current, root);
    return body ? found.map((item) => render(body, item, root)).join("") : found.map(textOf).join(" ");
  });
  return texts.join("");
}

/** A template of text and paths in braces, such as `{range .items[*]}{.metadata.name}{"\n"}{end}`. */
export function parseTemplate(template: string): (document: Json) => string {
  const open: Part[][] = [[]];
  for (const [index, piece] of template.split(ACTION).entries()) {
    const [parts, action] = [open.at(-1)!, piece.trim()];
    if (index % 2 === 0) {
      if (piece.includes("{")) throw mistake("a { is not closed");
      parts.push(piece);
    } else if (IS_QUOTED.test(action)) parts.push(unescaped(action.slice(1, -1)));
    else if (action === "end") {
      if (open.length === 1) throw mistake("there is an {end} without a {range}");
      open.pop();
    } else if (/^range\s/.test(action)) {
      open.push([]);
      parts.push({ path: parsePath(action.slice("range".length).trim()), body: open.at(-1) });
    } else parts.push({ path: parsePath(action) });
  }
  return (document) => render(open[0]!, document, document);
}
