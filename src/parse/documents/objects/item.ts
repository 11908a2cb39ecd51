import type { Json } from "../../../model/documents.ts";

/** One object as it stands in a YAML or JSON document, alone or in a list. */
export interface Item {
  value: Json;
  line: number;
  /** The text that it was parsed from, which starts at `line`. */
  source: string;
  /** The fields of the list around it, without the items. */
  list?: Json;
  /** It is one of a list that was parsed whole, whose line and source it has. */
  isNested?: boolean;
}

/** Receives what a reader of YAML or JSON finds. */
export interface ItemSink {
  item(item: Item): void;
  problem(line: number, reason: string): void;
}
