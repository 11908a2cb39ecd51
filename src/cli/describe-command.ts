import type { Command } from "commander";
import { splitSubject } from "./get-command.ts";
import { addReadingFlags, type ReadingFlags } from "./reading-flags.ts";
import { withStore } from "./with-store.ts";

interface DescribeFlags extends ReadingFlags {
  namespace?: string;
}

const EXAMPLES = `
Examples:
  firstfault describe case.store pod etcd-node-a -n openshift-etcd
  firstfault describe case.store co/ingress
  firstfault describe must-gather.tar.gz secret router-certs-default`;

export function addDescribeCommand(program: Command): void {
  const command = program
    .command("describe")
    .description("print one object with its events, its owners and what depends on it")
    .argument("<input>", "a store or a bundle")
    .argument("<kind>", "as for get, or KIND/NAME")
    .argument("[name]", "the object's name")
    .option("-n, --namespace <name>", "its namespace, if the name is in several");
  addReadingFlags(command).addHelpText("after", EXAMPLES).action(run);
}

async function run(
  input: string,
  what: string,
  given: string | undefined,
  flags: DescribeFlags,
  command: Command,
): Promise<void> {
  const { kind: word, name } = splitSubject([input, what, given], command);
  if (!name) return command.error("error: name the object, as in describe INPUT pod web-0");
  const { describe } = await import("./describe.ts");
  await withStore([input], flags, (store) => describe(store, { word, name, namespace: flags.namespace }, command));
}
