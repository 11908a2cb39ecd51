import { existsSync } from "node:fs";
import { type Command, InvalidArgumentError, Option } from "commander";
import { wellKnownKind } from "../kube/kind-names.ts";
import type { Requirement } from "../kube/requirements.ts";
import type { Json } from "../model/documents.ts";
import { UserError } from "../model/user-error.ts";
import { parseTemplate } from "../query/browse/jsonpath.ts";
import { parseSelector } from "../query/browse/label-selector.ts";
import { type Moment, parseMoment } from "./moments.ts";
import { addReadingFlags, type ReadingFlags } from "./reading-flags.ts";
import { type Format, formatOption } from "./rows.ts";
import { withStore } from "./with-store.ts";

const FORMS = ["yaml", "json", "wide", "name"] as const;
/** As for oc. */
const ALL = "pods,rc,svc,ds,deploy,rs,sts,hpa,cj,jobs,dc,routes";

export interface GetFlags extends ReadingFlags {
  namespace?: string;
  selector?: Requirement[];
  /** A function is a JSONPath template. */
  output?: (typeof FORMS)[number] | ((document: Json) => string);
  format: Format;
  since?: Moment;
  until?: Moment;
}

const EXAMPLES = `
Examples:
  firstfault get case.store nodes -o wide
  firstfault get case.store pods -n openshift-etcd -l app=etcd
  firstfault get case.store networks.operator.openshift.io cluster -o yaml
  firstfault get case.store co -o jsonpath='{range .items[*]}{.metadata.name}{"\\n"}{end}'
  firstfault get case.store events --since 10m
  firstfault get case.store api-resources`;

export function addGetCommand(program: Command): void {
  const command = program
    .command("get")
    .description("print API objects or events, as kubectl would have at collection")
    .argument("<input>", "a store or a bundle")
    .argument("<kind>", "such as pods, no, routes, nodes.longhorn.io, events or pod/NAME; api-resources lists them")
    .argument("[name]", "one object, or the events about it")
    .option("-n, --namespace <name>", "only this namespace")
    .addOption(new Option("-A, --all-namespaces", "every namespace, which is the default").conflicts("namespace"))
    .option("-l, --selector <labels>", "such as app=web,tier!=cache", asArgument(parseSelector))
    .option("-o, --output <form>", `${FORMS.join(", ")} or jsonpath=TEMPLATE`, asArgument(parseOutput))
    .addOption(formatOption())
    .option("--since <time>", "for events: a time in UTC, or an age at collection such as 10m", parseMoment)
    .option("--until <time>", "the same, for the end", parseMoment);
  addReadingFlags(command).addHelpText("after", EXAMPLES).action(run);
}

function asArgument<Value>(parse: (text: string) => Value): (text: string) => Value {
  return (text) => {
    try {
      return parse(text);
    } catch (error) {
      throw error instanceof UserError ? new InvalidArgumentError(error.message) : error;
    }
  };
}

function parseOutput(text: string): GetFlags["output"] {
  const [, template] = /^jsonpath=(.+)$/s.exec(text) ?? [];
  if (template !== undefined) return parseTemplate(template);
  const form = FORMS.find((each) => each === text);
  if (!form) throw new UserError(`Give one of ${FORMS.join(", ")} or jsonpath=TEMPLATE.`);
  return form;
}

function findMisuse(words: string[], flags: GetFlags, hasFormat: boolean): string | undefined {
  const areEvents = words.some((word) => wellKnownKind(word) === "Event");
  if (hasFormat && flags.output && flags.output !== "wide") return "--format cannot be used with this --output";
  if (words.length > 1 && (areEvents || flags.format !== "table"))
    return "ask for one kind at a time with events, and with --format";
  if (!areEvents) return (flags.since ?? flags.until) && "--since and --until are for events";
  if (flags.selector || flags.output === "name") return "events are kept without labels and names of their own";
  return undefined;
}

/** `KIND NAME` and `KIND/NAME` are the same. */
export function splitSubject(
  [input, what, name]: [input: string, what: string, name?: string],
  command: Command,
): { kind: string; name?: string } {
  if (wellKnownKind(input.replace(/\/.*/, "")) && !existsSync(input))
    command.error(`error: the store or bundle comes first: ${command.name()} INPUT KIND [NAME]`);
  const [kind = "", nameInWord] = what.split(/\/(.*)/);
  return { kind, name: name ?? nameInWord };
}

async function run(
  input: string,
  what: string,
  given: string | undefined,
  flags: GetFlags,
  command: Command,
): Promise<void> {
  const { kind, name } = splitSubject([input, what, given], command);
  const words = (kind === "all" ? ALL : kind).split(",");
  const misuse = findMisuse(words, flags, command.getOptionValueSource("format") === "cli");
  if (misuse) command.error(`error: ${misuse}`);
  const { printEvents, printKinds, printObjects } = await import("./get.ts");
  await withStore([input], flags, (store) => {
    if (kind === "api-resources") return printKinds(store, flags);
    if (wellKnownKind(kind) === "Event") return printEvents(store, name, flags);
    return printObjects(store, words, name, flags, command);
  });
}
