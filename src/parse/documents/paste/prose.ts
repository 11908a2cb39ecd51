import { headOf, indentOf } from "./line.ts";

const PLAIN_WORD = /^[("'*_#[]*\p{L}[\p{L}'-]*[)"'*_\].,;:!?]*$|^[#*-]+$|^\d{1,2}[.)]?$/u;
const UNSPACED_SCRIPT = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Thai}]{2}/u;
const COLUMN_GAP = /[^.?!\s](?: {3}|\t)/;
/** After a number, `hi` is top's column for hardware interrupts. */
const PERSONAL =
  /(?:^|[\s(])(?:I|i|I'(?:m|ve|d|ll)|[Ww]e|[Ww]e'(?:re|ve)|[Mm]y|[Oo]ur|me|[Aa]ny(?:one|body| ideas?| help)|[Tt]hanks?|(?<!\d\s)[Hh]i|[Hh]ello|FWIW|IMO|[Mm]aybe|[Pp]robably|[Pp]erhaps|[Ll]ooks like|[Ss]ounds like|[Ii]f you (?:see|get))(?=[\s,.!]|$)|[a-z] ?\?$/;
const TICKET_HEADING =
  /^(?:#{1,6} \S|\*\*\S|h\d\. |(?:Description of problem|Version-Release number|How reproducible|Steps to [Rr]eproduce|(?:Actual|Expected) (?:results?|behaviou?r)|Additional info|What happened|Subject|Edit|EDIT|Update|UPDATE)\b)/;

/** Mostly ordinary words, at the margin and not set in columns. Many a program's line is too. */
export function isWordy(text: string): boolean {
  const head = headOf(text);
  if (UNSPACED_SCRIPT.test(head.slice(0, 40))) return true;
  if (indentOf(text) > 1 || text.startsWith("\t") || COLUMN_GAP.test(head)) return false;
  const words = head.split(/\s+/);
  return words.filter((word) => PLAIN_WORD.test(word)).length >= words.length * 0.6;
}

/** Words that only a person would write. What they quote does not count. */
export function isPersonal(text: string): boolean {
  const own = headOf(text).replace(/"[^"]*"|`[^`]*`/g, '""');
  return PERSONAL.test(own) || TICKET_HEADING.test(own);
}

/** It speaks of a failure in the clipped way of a program. */
export function soundsLikeError(text: string): boolean {
  return /\b(?:errors?|fail\w*|fatal|cannot|can't|could ?n.t|could not|unable|refused|denied|timed? ?out|exceeded|invalid|unknown|not \w+|no such)\b/i.test(
    headOf(text),
  );
}

export function isSentence(text: string): boolean {
  const head = headOf(text);
  return isWordy(text) && /^\p{Lu}/u.test(head) && /[.!:]$/.test(head) && head.split(" ").length >= 5;
}

/** It announces what follows, as in `The kubelet's log says:`. */
export function isCaption(text: string): boolean {
  const head = headOf(text);
  if (/^\W{0,3}(?:on|from) (?:[a-z]+ ){0,3}\S+:\W{0,3}$/i.test(head)) return true;
  return (
    /\b(?:logs?|output|journal\w*|dmesg|syslog|shows?|says|gives|following|below)\b/i.test(head) &&
    (/[:：][*_]*$/.test(head) || /^\W*(?:[\w./-]+ ){1,3}logs?\W*$/i.test(head))
  );
}

/** An answer that says what one might see is no witness. */
export function isSupposing(words: string): boolean {
  return /\b(?:if|whether|unless|might|would|should|such as|something like|look for|check for)\b|\be\.g\./i.test(words);
}

/** A line of a chat or of somebody's timeline, which begins with a time as a log's does. */
export function isChatLine(text: string): boolean {
  return /^.{0,16}\d\d:\d\d(?::\d\d)?\]? (?:[A-Z]{3,4} |- )?(?:[\w.-]+: )?(?:I|[Ww]e|[Mm]y) [a-z]+ /.test(text);
}
