import type { Change, Difference } from "./result.ts";

/** The result's changes, with what the `changes` command and the report need beyond them. */
export interface ToldChanges {
  listed: Change[];
  /** Each change that a listed one stands for. Its id is that one's, a dot and a number. */
  folded: Change[];
  /** By id. They exist even where the year is not known and the result has none. */
  times: Record<string, number>;
  /** The ids of the incidents that a change set off, by its id. */
  triggers: Record<string, string[]>;
  /** The end of the input. */
  end?: number;
}

/** The id of the listed change that stands for a folded one. */
export function idOfFold({ id }: Change): string {
  return id.split(".")[0]!;
}

export function describeValues({ field, before = "(unset)", after = "(unset)" }: Difference): string {
  return `${field}: ${before} -> ${after}`;
}
