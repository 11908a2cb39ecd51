import { unwrap } from "../../envelopes/all.ts";
import { FORMATS } from "../../formats/all.ts";
import { speakerOfLine } from "../../identity/speaker.ts";
import { MONTH_NAME } from "../../time/read-stamp.ts";
import { headOf } from "./line.ts";
import { isPersonal } from "./prose.ts";

const KLOG = String.raw`[IWEF]\d{4} \d\d:\d\d:\d\d\.\d{6} `;
const JOURNAL = String.raw`${MONTH_NAME} {1,2}\d\d? \d\d:\d\d:\d\d(?:\.\d{1,9})? [\w.-]{1,253} [\w./@()-]{1,100}(?:\[\d+\])?: `;
const MONITOR = String.raw`${MONTH_NAME} \d\d \d\d:\d\d:\d\d\.\d{3} (?:- [\w.]{1,12} {1,8})?[IWE] `;
const LOGRUS = String.raw`time="\d{4}-\d\d-\d\dT`;
const CAPNSLOG = String.raw`\d{4}-\d\d-\d\d \d\d:\d\d:\d\d\.\d{6} [IWNECD] \| `;
/** Beginnings that no sentence holds by chance, and that recur when a form has joined many lines into one. */
const RECORD_STARTS = [MONITOR, JOURNAL, KLOG, LOGRUS, CAPNSLOG];
const RECORD_START = new RegExp(String.raw`(?<![\w-])(?:${RECORD_STARTS.map((start) => `(${start})`).join("|")})`);
const NEXT_RECORD = RECORD_STARTS.map((start) => new RegExp(`(?<!(?:err|out|output|message)[:=]) (?=${start})`));
/** Beginnings that count after a colon or an opening quote. */
const QUOTED_START =
  /(?<=: {1,2}|: "|[`"] ?)(?:\d{4}[-/]\d\d[-/]\d\d[T ]\d\d:\d\d:\d\d\S* \S|\{"(?:level|ts|time)":|level=\w+ |\w{1,60}\.go:\d+\] |\[ *\d+\.\d{6}\] |\[(?:ERROR|FATAL|WARNING)[\] ]|(?:Warning|Normal) +[A-Z]\w+ +\d|error execution phase |Error from server|Unable to connect to the server: |The connection to the server )/;
const QUOTATION =
  /`([^`]{25,})`|(?:^|\s)"(\S.{23,}\S)"(?=[\s.,]|$)|(?:error|message|with|get|says|shows|see|got)s?: (.{25,})$/g;
/** An answer that says what one might see is no witness. */
const SUPPOSING =
  /\b(?:if|whether|unless|might|would|should|e\.g\.|such as|something like|look for|check for|grep)(?!\w)/i;

/** Wording that programs compose and people only ever copy. */
const PROGRAM_WORDING =
  /\b(?:dial|read|write) (?:tcp|udp|unix)\b[^ ]{0,2}[ :]|rpc error: code = |\bx509: \w|\b(?:err|error|msg|level)=["\w]|: context deadline exceeded|\bnet\/http: |\betcdserver: \w| is forbidden: |\b(?:Get|Post|Put|Patch|Head) "?https?:\/\/\S+: |\.go:\d+\b|: (?:no such file or directory|permission denied|no space left on device|read-only file system|too many open files|connection refused|i\/o timeout)|\d+\/\d+ nodes are available: |NetworkReady=false|failed (?:calling|to call) (?:admission )?webhook "|\w\.service: [A-Z]/;
const OTHER_STARTS =
  /^(?:\[ *\+\d+\.\d{6}\] |\[[A-Z][a-z]{2}[ \d]\d \d\d:\d\d\] |[\w./-]{1,60}\[\d+\]: |kernel: |(?:FATA|ERRO|WARN|INFO|DEBU)\[|\[[a-z][\w/-]{1,40}\] [A-Z]|curl: \(\d+\) |Job for \S+ failed|-- (?:Logs begin|Journal begins|Reboot|Boot) |goroutine \d+ \[|[\w.]{1,200}(?:Exception|Error): |[❌❗💣] )/u;

export function hasEnvelope(text: string): boolean {
  return unwrap(headOf(text), false)?.speaker !== undefined;
}

/** It begins as the lines of some log do: with a time, a level or a source file. */
export function isLogLine(text: string): boolean {
  const head = headOf(text);
  if (unwrap(head, false) || OTHER_STARTS.test(head) || /^\{"[\w@]+":.*"(?:msg|message|log)":/.test(head)) return true;
  const header = FORMATS.reduce<ReturnType<(typeof FORMATS)[number]["read"]>>(
    (found, format) => found ?? format.read(head),
    undefined,
  );
  // People begin sentences with `Note:` and `Error:` too.
  return (
    header !== undefined && (header.stamp !== undefined || !(isPersonal(head) || /^(?:note|log|info):/i.test(head)))
  );
}

export function isMachineLine(text: string): boolean {
  if (isLogLine(text)) return true;
  const head = headOf(text);
  const isComposed = PROGRAM_WORDING.test(head) || speakerOfLine(head) !== undefined;
  // kubectl ends its commonest error with a question.
  return isComposed && !isPersonal(head.replace(/ - did you specify.*/, "")) && !SUPPOSING.test(head.slice(0, 40));
}

/** Splits a line into the records that were joined to make it. A single one that quotes another stays whole. */
export function splitRecords(text: string, fewest: number): string[] {
  const start = RECORD_START.exec(headOf(text));
  if (start?.index !== 0) return [text];
  const records = text.split(NEXT_RECORD[start.slice(1).findIndex(Boolean)]!).filter((record) => record.trim() !== "");
  return records.length >= fewest ? records : [text];
}

function upToClosingMark(lead: string, rest: string): string {
  const mark = /[`"]$/.exec(lead.trimEnd())?.[0];
  const end = mark === "`" ? rest.indexOf(mark) : mark === '"' ? rest.lastIndexOf(mark) : -1;
  return end > 0 ? rest.slice(0, end) : rest;
}

/** Finds log records that begin in the middle of a line, and the words that lead up to them. */
export function findRecords(text: string): { lead: string; records: string[] } | undefined {
  const starts = [RECORD_START, QUOTED_START].map((start) => start.exec(text)?.index ?? Infinity);
  const at = Math.min(...starts);
  if (at === Infinity) return undefined;
  const lead = text.slice(0, at);
  return { lead, records: splitRecords(upToClosingMark(lead, text.slice(at)), 2) };
}

/** Finds the error that a person copied into a sentence. */
export function findQuotedError(text: string): { lead: string; records: string[] } | undefined {
  for (const match of headOf(text).matchAll(QUOTATION)) {
    const quoted = match[1] ?? match[2] ?? match[3] ?? "";
    const lead = headOf(text).slice(0, match.index);
    if (SUPPOSING.test(lead)) return undefined;
    if (PROGRAM_WORDING.test(quoted) && !isPersonal(quoted)) return { lead, records: [quoted] };
  }
  return undefined;
}
