import type { Change, Difference, EntityName } from "../../model/result.ts";
import type { Quote } from "../../rules/signal.ts";

/** A change while it is being reasoned about. The result has it as a `Change`. */
export interface SeenChange extends Pick<Change, "summary" | "by"> {
  time?: number;
  entity: EntityName;
  /** All of them, and whole. The result has the first few, cut short. */
  differences: Difference[];
  quotes: Quote[];
}
