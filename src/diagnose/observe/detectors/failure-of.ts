// What an object of any kind says of its own failure, by the conventions for a status.
import { listAt, textAt, valueAt } from "../../../kube/fields.ts";
import type { ApiObject, Json } from "../../../model/documents.ts";

const FAILED_PHASES = "Failed|Failure|Error|Lost";
/** The types of condition that mean failure when false, and those that do when true. */
const GOOD = "Ready|Available|Healthy|Synced|Reconciled|Succeeded|Accepted|Programmed";
const BAD = "Degraded|Failed|Failing|Stalled|Error";

const FAILED_PHASE = new RegExp(`^(?:${FAILED_PHASES})$`);
const FAILED_CONDITION = new RegExp(`^(?:(?:${GOOD}) False|(?:${BAD}) True)$`);
/** A task ends in these, and stays so for as long as it is kept. */
const OUTCOME = /^(?:Failed|Failure|Failed=True|Succeeded=False)$/;
/** It is not ready because it has done its work, or because somebody wants it so. */
const IDLE_REASON =
  /^(?:(?:Pod)?Completed|Succeeded|Suspended|Paused|Stopped|Hibernat\w+|Disabled|Deleted|Deleting|NoTraffic|ScaledToZero|\w*Cancell?ed)$/;

function holdsBoth(types: string, truth: string): string {
  const [type, status] = [String.raw`\btype"?: *["']?(?:${types})\b`, String.raw`\bstatus"?: *["']?${truth}\b`];
  return `${type}.*${status}|${status}.*${type}`;
}

/** An expression of RE2 that the YAML or JSON of every failing object matches, and that of few others. */
export const SIGN_OF_FAILURE = String.raw`(?s)\bphase"?: *["']?(?:${FAILED_PHASES})\b|${holdsBoth(GOOD, "False")}|${holdsBoth(BAD, "True")}`;

export interface Failure {
  object: ApiObject;
  field: string;
  /** The status or the condition that says so. */
  holder: Json | undefined;
  word: string;
  /** It tells how a task ended, and not how something is. */
  isOutcome: boolean;
}

function isSwitchedOff({ body }: ApiObject): boolean {
  const isSuspended = ["suspend", "suspended"].some((field) => valueAt(body, "spec", field) === true);
  return isSuspended || valueAt(body, "spec", "running") === false || textAt(body, "spec", "runStrategy") === "Halted";
}

function isFailing(condition: Json): boolean {
  const word = (field: string): string => textAt(condition, field) ?? "";
  // Knative and Cluster API give this severity to a condition that is false and no error.
  const isExpected = word("severity") === "Info" || IDLE_REASON.test(word("reason"));
  return !isExpected && FAILED_CONDITION.test(`${word("type")} ${word("status")}`);
}

export function failureOf(object: ApiObject): Failure | undefined {
  if (isSwitchedOff(object)) return undefined;
  const status = valueAt(object.body, "status");
  const phase = textAt(status, "phase") ?? "";
  if (FAILED_PHASE.test(phase))
    return { object, field: "status", holder: status, word: phase, isOutcome: OUTCOME.test(phase) };
  const failed = listAt(status, "conditions").find(isFailing);
  if (!failed) return undefined;
  const word = `${String(failed.type)}=${String(failed.status)}`;
  const field = `status.conditions[type=${String(failed.type)}]`;
  return { object, field, holder: failed, word, isOutcome: OUTCOME.test(word) };
}
