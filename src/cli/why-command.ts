import { type Command, Option } from "commander";
import { usedKind } from "../kube/kinds.ts";
import { UserError } from "../model/user-error.ts";
import { answerWhy } from "../query/why/answer.ts";
import { findPart } from "../query/why/find-part.ts";
import { healthIn } from "../query/why/health-in.ts";
import { parseMoment, showTime, type Moment } from "./moments.ts";
import { print } from "./output.ts";
import { addReadingFlags, type ReadingFlags } from "./reading-flags.ts";
import { withStore } from "./with-store.ts";

interface WhyFlags extends ReadingFlags {
  namespace?: string;
  at?: Moment;
  format: "text" | "json";
}

const TIME_FIELDS = new Set(["at", "start", "end"]);

const EXAMPLES = `
Examples:
  firstfault why case.store deployment/checkout -n shop
  firstfault why case.store node/worker-2 --at 09:29
  firstfault why must-gather.tar.gz route/console --format json`;

export function addWhyCommand(program: Command): void {
  const command = program
    .command("why")
    .description("say why one workload, node, Service or route is, or was, broken")
    .argument("<input>", "a store or a bundle")
    .argument("<kind/name>", "such as deployment/checkout, pod/web-0, svc/cart or node/worker-2")
    .option("-n, --namespace <name>", "its namespace, if the name is in several")
    .option("--at <time>", "the time of the complaint: UTC, or an age at collection", parseMoment)
    .addOption(new Option("--format <format>", "how the answer is printed").choices(["text", "json"]).default("text"));
  addReadingFlags(command).addHelpText("after", EXAMPLES).action(run);
}

async function run(input: string, what: string, flags: WhyFlags, command: Command): Promise<void> {
  const [, word, name] = /^([^/]+)\/(.+)$/.exec(what) ?? [];
  if (!word || !name) return command.error("error: name the object as KIND/NAME, such as deployment/checkout");
  const kind = word.toLowerCase() === "unit" ? "Unit" : usedKind(word);
  if (!kind) return command.error(`error: "${word}" is not among the kinds that are read; docs/commands.md lists them`);
  await withStore([input], flags, async (store) => {
    const health = await healthIn(store);
    const part = findPart(health, { kind, name, namespace: flags.namespace });
    if (flags.at && health.end === undefined) throw new UserError("The input has no times, so --at cannot be used.");
    const answer = answerWhy(health, part, flags.at?.(health.end!));
    const withTimes = (key: string, value: unknown): unknown =>
      TIME_FIELDS.has(key) && typeof value === "number" ? showTime(value, health.yearKnown) : value;
    if (flags.format === "json") print(JSON.stringify(answer, withTimes, 2));
    else print((await import("../report/why.ts")).renderWhy(answer, health.yearKnown));
  });
}
