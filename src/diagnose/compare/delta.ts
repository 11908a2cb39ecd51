import type { ApiObject } from "../../model/documents.ts";
import type { Difference, EntityName } from "../../model/result.ts";
import type { Quote } from "../../rules/signal.ts";
import type { Cluster } from "../cluster/cluster.ts";
import type { ErrorCount } from "./error-counts.ts";

/** One of the two inputs. */
export interface Side {
  cluster: Cluster;
  /** Also of the kinds that diagnosis does not use. */
  objects: ApiObject[];
  /** False for a store from before every kind was kept, in which a file may have been read and its objects dropped. */
  keepsEveryKind: boolean;
  errors: ErrorCount[];
}

/** All that differs in one object, one file of a host, or one program's errors. */
export interface Delta {
  type: "version" | "object" | "setting" | "packages" | "errors";
  entity: EntityName;
  /** Which of a host's files or outputs it is in. */
  file?: string;
  /** Continues the entity's name: "changed image from cart:1 to cart:2". */
  summary: string;
  /** The most significant first. Empty for an object that only one side has. */
  differences: Difference[];
  /** From the later input. */
  quotes: Quote[];
  /** Of what the later input no longer has. */
  earlierQuotes?: Quote[];
  /** How much such a difference can matter, whatever became of the entity. */
  weight: number;
}

export interface Comparison {
  deltas: Delta[];
  /** What only one side shows, so that silence is not taken for sameness. */
  notCompared: string[];
}
