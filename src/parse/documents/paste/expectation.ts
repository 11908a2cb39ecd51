import type { ConfigName } from "../../../model/config-names.ts";
import type { Identity } from "../../../model/identity.ts";
import type { Subject } from "../kubectl/subject.ts";
import type { Line } from "./line.ts";

/** What a command, a heading or a sentence says about the lines after it. Their shape has the last word. */
export type Expectation =
  | { is: "log"; identity: Identity; /** As given to `crictl logs` or `docker logs`. */ containerId?: string }
  | {
      is: "config";
      name: ConfigName;
      node?: string;
      /** A file of no known name, and not a command's answer. */ isFile?: boolean;
    }
  | ({ is: "objects" } & Subject)
  /** `identity` is a guess, for lines that do not show whose they are. */
  | { is: "unknown"; identity: Identity; pod?: string };

export const NOTHING_EXPECTED: Expectation = { is: "unknown", identity: {} };

/** The component of whatever a command without a name of its own printed to the terminal. */
export const TERMINAL = "terminal";

/** The lines between one command, title, code fence or piece of prose and the next. */
export interface Block {
  lines: Line[];
  expected: Expectation;
  command?: string;
  /** How it is known that a program wrote these lines. Without one, only their shape can show it. */
  proof?: "fence" | "prompt" | "caption";
}

export function saysNothing(expected: Expectation): boolean {
  return expected.is === "unknown" && !expected.pod && !Object.values(expected.identity).some(Boolean);
}
