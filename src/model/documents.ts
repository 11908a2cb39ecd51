import type { ConfigName } from "./config-names.ts";
import type { Identity } from "./identity.ts";

export type Json = string | number | boolean | null | Json[] | { [key: string]: Json | undefined };

/** Where something was read. Lines count from 1. */
export interface Place {
  path: string;
  line?: number;
}

interface Outlined {
  /** On which line each field stands, for what was just parsed from YAML or JSON. A store keeps these apart. */
  outline?: string;
}

/** Every time in the model is UTC milliseconds since 1970, and may have a fraction. */
export interface ApiObject extends Place, Outlined {
  kind: string;
  namespace?: string;
  name: string;
  uid?: string;
  observedAt?: number;
  /** `table` and `describe` objects are rebuilt in the API's shape from kubectl's text, and hold only what it shows. */
  origin: "api" | "table" | "describe";
  /** For objects from kubectl's text: the row, or the block of lines that starts at `line`, as written. */
  text?: string;
  /** With secrets masked. Of its managedFields, `metadata.writes` keeps what `writesIn` gives. */
  body: { [key: string]: Json | undefined };
}

export interface ApiEvent extends Place, Outlined {
  uid?: string;
  /** Set on an event from an older, nested snapshot. */
  observedAt?: number;
  origin: "api" | "table" | "describe" | "monitor";
  /** For events from text: the line as written. */
  text?: string;
  type: "Normal" | "Warning";
  reason: string;
  message: string;
  count: number;
  firstTime?: number;
  lastTime?: number;
  /** Milliseconds before collection, where kubectl printed ages and no clock is known. */
  firstAge?: number;
  lastAge?: number;
  /** The object that the event is about. */
  kind?: string;
  namespace?: string;
  name?: string;
  container?: string;
  reporter?: string;
  node?: string;
}

export interface Config extends Place {
  name: ConfigName;
  node?: string;
  /** The pasted command that printed it. */
  command?: string;
  /** Its first line is at `line`, or at line 1. */
  text: string;
}

/** When a file from a host was last written, as its archive or folder says. */
export interface FileTime {
  path: string;
  /** The part of the path that stands for the host's `/`. */
  root: string;
  time: number;
  /** The collector wrote it, so that its time is that of the collection. */
  isCollectors: boolean;
}

/** Log lines found inside another document, such as a ticket or a dump stream. */
export interface EmbeddedLog {
  identity: Identity;
  /** Lines that were escaped inside one physical line share its number. */
  lines: { line: number; text: string }[];
}

/** A container as its runtime describes it, by which a log that was saved under its id is named. */
export interface InspectedContainer {
  id: string;
  identity: Identity;
}

/** A file of API objects that diagnosis does not use, kept for whoever asks for one of its kinds. */
export interface Shelved {
  path: string;
  /** What its path says, for items that lack their own. */
  resource?: string;
  namespace?: string;
  observedAt?: number;
  /** At least the kinds that it holds, with no group and a space between them. */
  kinds: string;
  /** Whether `content` is a JSON list of masked ApiObjects, and not the file's text. */
  isParsed: boolean;
  content: string;
}

/** The lines of a paste that are a report of metrics. */
export interface PastedMetrics {
  line: number;
  node?: string;
  text: string;
}

/** All that one document which is not a plain log gave. */
export interface DocumentContent {
  objects: ApiObject[];
  events: ApiEvent[];
  configs: Config[];
  logs: EmbeddedLog[];
  containers?: InspectedContainer[];
  metrics?: PastedMetrics[];
  /** Objects that diagnosis does not use. */
  unused?: ApiObject[];
  /** What could not be read, never quoting the content. */
  problems: string[];
}
