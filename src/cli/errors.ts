import { UserError } from "../model/user-error.ts";
import { maskSecrets } from "../redact/secrets.ts";
import { warn } from "./output.ts";

/** What went wrong, in one sentence. */
export function describeError(error: unknown): string {
  const { message } = error instanceof Error ? error : new Error(String(error));
  const unexpected = `unexpected failure: ${message.split("\n")[0]} (FIRSTFAULT_DEBUG=1 shows where)`;
  return maskSecrets(error instanceof UserError ? message : unexpected);
}

export function warnOfError(error: unknown, subject?: string): void {
  warn(`error: ${subject ? `${subject}: ` : ""}${describeError(error)}`);
  if (process.env.FIRSTFAULT_DEBUG && error instanceof Error && error.stack) warn(maskSecrets(error.stack));
}
