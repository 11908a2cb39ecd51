import { cleanLine, fromByteString, toByteString } from "../text.ts";

/** Nothing for a line that was cut short, which is then kept as it stands. */
export function parseJsonLine<Fields>(line: string): Fields | undefined {
  try {
    return JSON.parse(fromByteString(line));
  } catch {
    return undefined;
  }
}

/** A value from inside JSON as a clean byte string of one line. Its line breaks stay spelt as they were in the JSON. */
export function asLine(value: string): string {
  return cleanLine(toByteString(value.replace(/\r?\n/g, String.raw`\n`)));
}
