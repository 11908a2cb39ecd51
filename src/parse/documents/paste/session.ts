import { hostIn } from "./captions.ts";
import { expectFromCommand } from "./commands.ts";
import type { Expectation } from "./expectation.ts";
import type { Typed } from "./prompts.ts";
import { readInvocation } from "./shell.ts";

const LONGEST_COMMAND = 2000;

/** Follows a pasted terminal from command to command, to know on which machine each ran. */
export class ShellSession {
  /** For prompts that name no host: the one that `ssh` or `oc debug` last led to. */
  private host: string | undefined;
  private unfinished: Typed | undefined;

  constructor(host: string | undefined) {
    this.host = host;
  }

  /** The last line ended in a backslash. */
  get awaitsMore(): boolean {
    return this.unfinished !== undefined;
  }

  /** For a remark such as `On worker-2:` above the commands. */
  moveTo(words: string): void {
    this.host = hostIn(words) ?? this.host;
  }

  interrupt(): void {
    this.unfinished = undefined;
  }

  run(line: Typed): { command: string; expected: Expectation } {
    const { unfinished } = this;
    const typed = unfinished ? { ...unfinished, command: `${unfinished.command} ${line.command}` } : line;
    const command = typed.command.replace(/\\$/, "").trim();
    this.unfinished =
      typed.command.endsWith("\\") && command.length < LONGEST_COMMAND ? { ...typed, command } : undefined;
    const invocation = readInvocation(command);
    const expected = expectFromCommand(invocation, typed.host ?? hostIn(/ #.*/.exec(command)?.[0] ?? "") ?? this.host);
    if (invocation.program === "ssh") this.host = invocation.host;
    else if (/^(?:exit|logout)$/.test(command)) this.host = undefined;
    else this.host = /^(?:oc|kubectl) debug nodes?\/(\S+)(?!.* -- )/.exec(command)?.[1] ?? this.host;
    return { command, expected };
  }
}
