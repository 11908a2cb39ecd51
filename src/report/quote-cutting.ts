import type { Evidence } from "../model/result.ts";
import { oneLine } from "./format.ts";

/** Of the room that the decisive words leave, the share for what comes before them. */
const SHARE_BEFORE = 0.35;
const GAP = " … ";

export interface CutQuote {
  before: string;
  match: string;
  after: string;
}

const withoutHalves = (text: string): string => text.replace(/^[\udc00-\udfff]|[\ud800-\udbff]$/g, "");

/** A message says at its start what failed, and at its end why. */
function withoutMiddle(text: string, length: number): string {
  if (text.length <= length) return text;
  const head = Math.ceil((length - GAP.length) * 0.55);
  const tail = length - GAP.length - head;
  return withoutHalves(text.slice(0, head)) + GAP + withoutHalves(text.slice(text.length - tail));
}

/** A quote in about `length` characters, with its decisive words among them. */
export function cutQuote({ text, match = "" }: Pick<Evidence, "text" | "match">, length: number): CutQuote {
  const at = match && match.length < length / 2 ? text.indexOf(match) : -1;
  if (at < 0) return { before: withoutMiddle(text, length), match: "", after: "" };
  const [before, after] = [text.slice(0, at), text.slice(at + match.length)];
  const room = length - match.length;
  const roomBefore = Math.min(before.length, Math.max(Math.floor(room * SHARE_BEFORE), room - after.length));
  const kept = before.length > roomBefore ? `…${withoutHalves(before.slice(before.length - roomBefore + 1))}` : before;
  return { before: kept, match, after: withoutMiddle(after, room - roomBefore) };
}

/** The same for one line, in which a message's own lines follow each other. */
export function cutToOneLine({ text, match }: Pick<Evidence, "text" | "match">, length: number): CutQuote {
  return cutQuote({ text: oneLine(text), match: match && oneLine(match) }, length);
}

export function quoteInOneLine(quote: Pick<Evidence, "text" | "match">, length: number): string {
  const { before, match, after } = cutToOneLine(quote, length);
  return before + match + after;
}
