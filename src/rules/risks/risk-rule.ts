import type { Area } from "../../model/result.ts";
import type { ConfigMatcher, FieldTest, LogMatcher, ObjectMatcher } from "../rule.ts";
import type { ReadingName } from "./readings.ts";

/** What a risk looks at, one by one. Exactly one key is set. */
export interface Examined {
  reading?: ReadingName;
  object?: ObjectMatcher;
  config?: ConfigMatcher;
  log?: LogMatcher;
}

/** One way in which an item is at risk. */
export interface RiskCase {
  outcome: "fail" | "warn";
  where: FieldTest[];
  says: string;
  fix?: string;
}

/** It says what will break next, and takes no part in the diagnosis. */
export interface RiskRule {
  id: string;
  role: "risk";
  title: string;
  area: Area;
  platform?: "openshift";
  each: Examined;
  /** Fields without which an item is no evidence of a pass. */
  needs: string[];
  /** An item that meets all of these is not this rule's concern. */
  unless?: FieldTest[];
  /** An item falls under the first that it meets, and passes if there is none. */
  cases: RiskCase[];
  pass?: string;
  /** The values that items must share to be one row. Without it, each has its own. */
  per?: string[];
  explanation: string;
  fix: string;
  /** Without it, there is no row where the input lacks what the rule reads. */
  collect?: string;
  references: string[];
}
