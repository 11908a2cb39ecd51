import type { Level } from "../../model/records.ts";
import type { Stamp } from "../time/stamp.ts";

/** What a program says about a line of its own. */
interface Header {
  level: Level;
  stamp?: Stamp;
}

/**
 * One way in which programs begin their lines. Lines that differ only in their digits are taken to have one format,
 * so `read` has to accept or refuse a line whichever digits it holds. An impossible date just gives no stamp.
 */
export interface LineFormat {
  name: string;
  /** Each is checked by a test. `time` is the stamp as RFC 3339, with `Z` only if it is absolute. */
  samples: { text: string; level: Level; time?: string }[];
  /** Set where a number decides the level, such as an HTTP status. Otherwise the level is read once per shape. */
  levelInDigits?: boolean;
  /** `text` is the line without its envelope, one character for each byte of its UTF-8. */
  read(text: string): Header | undefined;
}

const LEVEL_WORDS: Record<Exclude<Level, "none">, string[]> = {
  debug: ["trace", "trac", "debug", "debu", "dbg", "verbose"],
  info: ["info", "inf", "notice", "note", "log"],
  warning: ["warning", "warn", "wrn"],
  error: ["error", "erro", "eror", "err", "severe"],
  fatal: ["fatal", "fata", "ftl", "critical", "crit", "panic", "dpanic", "pani", "alert", "emerg", "emer"],
};

const LEVEL_BY_WORD = new Map(
  Object.entries(LEVEL_WORDS).flatMap(([level, words]) => words.map((word) => [word, level as Level])),
);

/** The source of an expression for any word that names a level, in lower case. */
export const LEVEL_WORD = `(?:${[...LEVEL_BY_WORD.keys()].join("|")})`;

export function levelNamed(word: string | undefined): Level {
  return LEVEL_BY_WORD.get(word?.toLowerCase() ?? "") ?? "none";
}
