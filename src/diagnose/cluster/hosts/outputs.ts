import type { ConfigName } from "../../../model/config-names.ts";
import type { Config, Place } from "../../../model/documents.ts";

/** A line of the input, as it stands there. */
export interface Quoted extends Place {
  text: string;
}

export interface Reading<Value = number> extends Quoted {
  value: Value;
}

/** How much of a bounded resource is taken. The quoted line is that of `used`. */
export interface Share extends Quoted {
  used: number;
  limit?: Reading;
}

/** A pasted command that has no name of its own is `other`, so every reader tells its format by the content too. */
export function outputsNamed(configs: Config[], ...names: ConfigName[]): Config[] {
  return configs.filter(({ name }) => name === "other" || names.includes(name));
}

export function linesOf({ path, line = 1, text }: Config): Quoted[] {
  return text.split("\n").map((each, index) => ({ path, line: line + index, text: each }));
}

/** What was asked for: the pasted command, or else the file. */
export function requestOf({ command, path }: Config): string {
  return command ?? path;
}

/** The namespace that a kubectl command names. sos joins a command's words with underscores. */
export function namespaceAsked(command = ""): string | undefined {
  return /[ _](?:-n|--namespace)[ =_]([a-z\d][a-z\d-]*)/.exec(command)?.[1];
}

/** The first group of `pattern`, on the last line that has it: of two runs of a command, the later one holds. */
export function findText(outputs: Config[], pattern: RegExp): Reading<string> | undefined {
  const shown = outputs.flatMap(linesOf).findLast(({ text }) => pattern.test(text));
  return shown && { ...shown, value: pattern.exec(shown.text)![1]! };
}

export function findNumber(outputs: Config[], pattern: RegExp, scale = 1): Reading | undefined {
  const found = findText(outputs, pattern);
  return found && { ...found, value: decimal(found.value) * scale };
}

/** Many locales write a comma for the point. */
export function decimal(text: string): number {
  return Number(text.replace(",", "."));
}

/** A size as `df`, `free` and `top` print it: with a suffix, which is a power of `base`, or else in `unit` bytes. */
export function bytesOf(size: string | undefined, unit: number, base = KIBIBYTE): number | undefined {
  const [, digits, suffix] = /^(\d+(?:[.,]\d+)?)(?:([BKMGTP])i?B?)?$/i.exec(size ?? "") ?? [];
  if (digits === undefined) return undefined;
  return Math.round(decimal(digits) * (suffix ? base ** "BKMGTP".indexOf(suffix.toUpperCase()) : unit));
}

export function wordsOf(text: string): string[] {
  return text.trim().split(/\s+/);
}

export const KIBIBYTE = 1024;
