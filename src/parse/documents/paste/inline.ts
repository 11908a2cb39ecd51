import { MONTH_NAME } from "../../time/read-stamp.ts";
import { AGE } from "../kubectl/cells.ts";
import { headOf } from "./line.ts";
import { hasProgramWording } from "./machine-lines.ts";
import { isCaption, isPersonal, isSupposing } from "./prose.ts";

/** Output that begins in the middle of a line, and the words that lead up to it. */
interface Found {
  lead: string;
  records: string[];
}

const KLOG = String.raw`[IWEF]\d{4} \d\d:\d\d:\d\d\.\d{6} `;
const JOURNAL = String.raw`${MONTH_NAME} {1,2}\d\d? \d\d:\d\d:\d\d(?:\.\d{1,9})? [\w.-]{1,253} [\w./@()-]{1,100}(?:\[\d+\])?: `;
const MONITOR = String.raw`${MONTH_NAME} \d\d \d\d:\d\d:\d\d\.\d{3} (?:- [\w.]{1,12} {1,8})?[IWE] `;
const LOGRUS = String.raw`time="\d{4}-\d\d-\d\dT`;
const CAPNSLOG = String.raw`\d{4}-\d\d-\d\d \d\d:\d\d:\d\d\.\d{6} [IWNECD] \| `;
const EVENT_ROW = String.raw`(?:Normal|Warning) {1,9}[A-Z]\w{2,60} {1,40}${AGE} `;
const POD_ROW = String.raw`[a-z0-9][a-z0-9.-]{0,252} {1,80}\d{1,3}/\d{1,3} {1,9}[A-Z][\w:/]{1,40} {1,30}\d+ (?:\(\w+ ago\) )? {0,20}${AGE}(?: |$)`;
/** Beginnings that no sentence holds by chance, and that recur when a form has joined many lines into one. */
const RECORD_STARTS = [MONITOR, JOURNAL, KLOG, LOGRUS, CAPNSLOG, `(?:${EVENT_ROW}|${POD_ROW})`];
const RECORD_START = new RegExp(String.raw`(?<![\w.-])(?:${RECORD_STARTS.map((start) => `(${start})`).join("|")})`);
const NEXT_RECORD = RECORD_STARTS.map((start) => new RegExp(`(?<!(?:err|out|output|message|failed)[:=]) (?=${start})`));
/** Beginnings that count after a colon or an opening quote. */
const QUOTED_START =
  /(?<=: {1,2}|[`"] ?)(?:\d{4}[-/]\d\d[-/]\d\d[T ]\d\d:\d\d:\d\d\S{0,20} \S|\{"(?:level|ts|time)":|level=\w+ |\w{1,60}\.go:\d+\] |\[ *\d+\.\d{6}\] |\[(?:ERROR|FATAL|WARNING)[\] ]|error execution phase |Error from server|Unable to connect to the server: |The connection to the server )/;
const QUOTATION =
  /`([^`]{25,})`|(?:^|\s)"(\S.{23,}\S)"(?=[\s.,]|$)|\b(?:error|message|with|get|say|show|see|got)s?: (.{25,})$/g;
/** The questions of Bugzilla's form. */
const NEXT_QUESTION =
  / (?=Version-Release number|How reproducible:|Steps to Reproduce:|(?:Actual|Expected) results:|Additional info:)/;
/** What `grep`, stern and minikube put before a line. */
const PROGRAM_PREFIX = /^(?:\* |\[?[\w./:-]{1,200}\]?:? ?(?:[\w.-]{1,63} )?)$/;
/** Below this, a line that holds several headers is more likely one record that quotes another. */
const FEWEST_JOINED_RECORDS = 3;

/** Splits a form that was joined into one line into its questions, each with its answer. */
export function splitAnswers(text: string): string[] {
  return text.split(NEXT_QUESTION);
}

/** Splits a line into the records that were joined to make it. */
export function splitRecords(text: string, fewest = FEWEST_JOINED_RECORDS): string[] {
  const start = RECORD_START.exec(headOf(text));
  if (start?.index !== 0) return [text];
  const records = text.split(NEXT_RECORD[start.slice(1).findIndex(Boolean)]!).filter((record) => record.trim() !== "");
  return records.length >= fewest ? records : [text];
}

function upToClosingMark(lead: string, rest: string): string {
  const mark = lead.trimEnd().at(-1);
  const end = mark === "`" ? rest.indexOf(mark) : mark === '"' ? rest.lastIndexOf(mark) : -1;
  return end > 0 ? rest.slice(0, end) : rest;
}

function findRecords(text: string): Found | undefined {
  const at = Math.min(...[RECORD_START, QUOTED_START].map((start) => start.exec(text)?.index ?? Infinity));
  if (at === Infinity) return undefined;
  const lead = text.slice(0, at);
  return { lead, records: splitRecords(upToClosingMark(lead, text.slice(at)), 2) };
}

function findQuotedError(text: string): Found | undefined {
  const head = headOf(text);
  for (const match of head.matchAll(QUOTATION)) {
    const quoted = match[1] ?? match[2] ?? match[3] ?? "";
    const lead = head.slice(0, head.indexOf(quoted, match.index));
    if (hasProgramWording(quoted) && !isPersonal(quoted)) return { lead, records: [quoted] };
  }
  return undefined;
}

/** Finds the log records or the error that a person copied into a sentence. What one might see does not count. */
export function findInProse(text: string): Found | undefined {
  const found = findRecords(text) ?? findQuotedError(text);
  return found &&
    !isSupposing(
      found.lead
        .slice(-200)
        .split(/[.?!] /)
        .at(-1) ?? "",
    )
    ? found
    : undefined;
}

/** The record in a line to which another tool has added a short prefix. */
export function withoutProgramPrefix(text: string): string[] | undefined {
  const start = RECORD_START.exec(text.slice(0, 400));
  const lead = text.slice(0, start?.index);
  if (!start || !PROGRAM_PREFIX.test(lead) || isCaption(lead) || isPersonal(lead) || /^error:/i.test(lead))
    return undefined;
  return splitRecords(text.slice(start.index));
}
