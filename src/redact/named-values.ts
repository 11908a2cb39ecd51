// Secrets that are known by the name beside them: `password=x`, `"token": "x"`, `--api-key x`, an env entry.
import { MASK, maskEachLine } from "./masks.ts";

/** After `password_`, these make the name of a setting. Anything else says whose password it is. */
const SETTING = "file|path|dir|name|ref|key|secret|env|policy|len|min|max|enc|auth|type|mode|req|exp|reset|change";
const PASSWORD = String.raw`(?<!\bno)pass(?:word|wd|phrase)(?:_(?!${SETTING})[a-z\d]{1,12})?|[_.-]pass|\bpass(?=["=]|$)|pwd`;
const CREDENTIAL = String.raw`(?<!cluster[_-])token|(?:client|app|api|shared|jwt|session|signing|webhook)[_.-]?secret|(?:api|secret|access|account|encryption|license|certificate|auth|master)[_.-]?key|key-data|dockerconfigjson|dockercfg|cookie`;
/** These as often hold the name of a Secret, or a mode, as the secret itself. */
const AMBIGUOUS = String.raw`secret|credentials?|auth|private[_.-]?key|tls\.key|signature|\bsig|psk`;
const NAME = `(?:${PASSWORD}|${CREDENTIAL}|${AMBIGUOUS})`;

const ENDS_AS_PASSWORD = new RegExp(`(?:${PASSWORD})$`, "i");
const ENDS_AS_CREDENTIAL = new RegExp(`(?:${CREDENTIAL})$`, "i");
const ENDS_AS_SENSITIVE = new RegExp(`(?:${NAME}|_key)$`, "i");

const QUOTE = String.raw`(?:\\{0,7}["'\u201c\u201d])`;
const ASSIGNMENT = new RegExp(
  String.raw`(${NAME})${QUOTE}?[ \t]{0,40}(=>|:=|[:=])[ \t]{0,80}(?:\[(?=${QUOTE}))?`,
  "gi",
);
const FLAG = new RegExp(String.raw`--[\w-]{0,40}?(${NAME})(?:${QUOTE},\s{0,40}|\s{1,40}- | {1,8})(?!-)`, "gi");
const ENV_ENTRY = new RegExp(
  String.raw`name${QUOTE}?: ?${QUOTE}?[\w.-]{0,80}?(${NAME}|_key)${QUOTE}?,?(?:\s|\\n){0,80}${QUOTE}?value${QUOTE}?: ?`,
  "gi",
);
/** A random-looking word needs less of a name, and no `=`: `with token X`, `password is "X"`, `SECRET_KEY_BASE: X`. */
const NEAR_RANDOM_WORD = new RegExp(
  String.raw`((?:pass(?:word|phrase)?|token|secret|api[_-]?key|authorization)(?:_\w{1,20})?${QUOTE}?(?:[:=] ?| )(?:is |apikey )?${QUOTE}?)([\w+=-][\w+/=-]{15,})`,
  "gi",
);
const OPENING_QUOTE = new RegExp(QUOTE, "y");
const BARE_VALUE = /(?:[^\s"'\\,;&]|[,;&](?![\s"'\\]|$|[\w.-]{1,40}[=:]))+/y;
const REST_OF_LINE = /[^\r\n]*/y;
const YAML_KEY_START = /(?:^|\n)([ \t]*(?:- )?)[\w.-]*$/;

/** Placeholders, switches, references, paths and nested structures: they explain a failure and give nothing away. */
const NOT_A_SECRET =
  /^(?:$|(?:\*?true|\*?false|0x[0-9a-f]{1,16}|yes|no|null|nil|none|unset|enabled|disabled|required|redacted)[)\]}]*$|\[(?:masked|redacted|\])|[*x]+$|\*\*\*|<|\{|&[A-Z]\w+\{|\$[({]|\$[A-Z_]+$|%[sv]$|map\[|\[$)/i;
const PATH_OR_URL = /^(?:\.{0,2}\/[a-z][a-z0-9._-]*(?:\/|$)|[a-z]+:\/\/)/;

export function hasSensitiveName(name: string): boolean {
  return ENDS_AS_SENSITIVE.test(name.slice(-40));
}

/** Whether the value of a field, flag or variable whose name is sensitive has to go. */
export function isSecretValue(name: string, value: string): boolean {
  if (NOT_A_SECRET.test(value) || PATH_OR_URL.test(value)) return false;
  const ending = name.slice(-40);
  if (ENDS_AS_PASSWORD.test(ending) || ENDS_AS_CREDENTIAL.test(ending)) return true;
  // As a variable, one plain word is more often the secret than the name of one.
  if (/(?:^|_)SECRET$/.test(ending) && /^\w+$/.test(value)) return true;
  return !/^[a-z0-9]+(?:[./:_-][a-z0-9]+)*$|^[A-Za-z,]{1,19}$/.test(value.slice(0, 300)) || looksGenerated(value);
}

function looksGenerated(value: string): boolean {
  return value.split(/[^A-Za-z0-9+]+/).some((run) => run.length >= 16 && (/\d/.test(run) || /[a-z][A-Z]{2}/.test(run)));
}

/** Unlike a name, a digest or a uid, it mixes cases and digits. */
function looksRandom(word: string): boolean {
  return word
    .split(/[^A-Za-z0-9]+/)
    .some((run) => run.length >= 16 && /\d/.test(run) && /[a-z][A-Z\d]*[A-Z]/.test(run));
}

/** For a field or variable with a sensitive word anywhere in its name. */
export function isRandomSecret(name: string, value: string): boolean {
  return /pass|token|secret|credential/i.test(name) && /^[\w+/=-]+$/.test(value) && looksRandom(value);
}

/** After `failed to get token: ` comes the reason far more often than the token. */
function isSecretInProse(name: string, word: string): boolean {
  if (!isSecretValue(name, word)) return false;
  if (looksGenerated(word)) return true;
  return ENDS_AS_PASSWORD.test(name) && /[a-z]/i.test(word) && /[\d!@#$%^*]/.test(word) && !word.endsWith(":");
}

interface Span {
  start: number;
  end: number;
  secret: boolean;
}

function matchAt(pattern: RegExp, text: string, index: number): string {
  pattern.lastIndex = index;
  return pattern.exec(text)?.[0] ?? "";
}

/** The closing quote is escaped as deeply as the opening one. Without one, the value runs to the end of the line. */
function quotedEnd(text: string, start: number, quote: string): number {
  const depth = quote.length - 1;
  const closing = quote.endsWith("\u201c") ? "\u201d" : quote.at(-1);
  let backslashes = 0;
  for (let index = start; index < text.length; index++) {
    const character = text[index];
    if (character === "\n") return index;
    if (character === closing && backslashes % (2 * depth + 2) === depth) return index - depth;
    backslashes = character === "\\" ? backslashes + 1 : 0;
  }
  return text.length;
}

/** The end of the lines after `start` that are indented further than `indent`. */
function blockEnd(text: string, start: number, indent: number): number {
  return start + matchAt(new RegExp(String.raw`(?:\r?\n[ \t]{${indent + 1}}[^\r\n]*)*`, "y"), text, start).length;
}

function valueAfter(text: string, match: RegExpExecArray): Span {
  const { 0: lead, 1: name = "", 2: separator, index } = match;
  const at = index + lead.length;
  const span = (start: number, end: number, isSecret = isSecretValue): Span => ({
    start,
    end,
    secret: isSecret(name, text.slice(start, end)),
  });
  const quote = matchAt(OPENING_QUOTE, text, at);
  const afterBareName = separator === ":" && /^[^"']*[ \t]$/.test(lead);
  const afterQuotedName = separator === ":" && !afterBareName && lead.endsWith(" ");
  const before = text.slice(Math.max(0, index - 120), index);
  const indent = afterBareName ? YAML_KEY_START.exec(before)?.[1]?.length : undefined;
  const inProse = afterBareName && indent === undefined && !/[{,] ?[\w.-]*$|_[A-Z]*$/.test(before.slice(-40));
  if (quote) {
    const judge = inProse && !ENDS_AS_PASSWORD.test(name) ? isSecretInProse : isSecretValue;
    return span(at + quote.length, quotedEnd(text, at + quote.length, quote), judge);
  }
  const word = matchAt(BARE_VALUE, text, at);
  const wordEnd = at + (/^(.*[^)\]}])[)\]}]{1,4}$/.exec(word)?.[1] ?? word).length;
  if (indent !== undefined && /^[|>][+-]?$/.test(word)) {
    return { start: wordEnd, end: blockEnd(text, wordEnd, indent), secret: true };
  }
  if (indent !== undefined && ENDS_AS_PASSWORD.test(name)) return span(at, at + matchAt(REST_OF_LINE, text, at).length);
  // A flag's name followed by a plain word is a sentence about the flag, as is a line that opens with `token: no such`.
  const isSentence = /^[a-z]+ [a-z]/i.test(text.slice(at, at + 24)) && (afterBareName || lead.startsWith("--"));
  return span(at, wordEnd, inProse || isSentence || afterQuotedName ? isSecretInProse : isSecretValue);
}

function maskValuesAfter(pattern: RegExp, text: string): string {
  let masked = "";
  let done = 0;
  pattern.lastIndex = 0;
  for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
    const { start, end, secret } = valueAfter(text, match);
    if (secret) {
      masked += text.slice(done, start) + maskEachLine(text.slice(start, end), MASK);
      done = end;
    }
    // A value that stays may hold a secret of its own. Only its tail is searched again, which keeps the work linear.
    pattern.lastIndex = secret ? end : Math.max(start, end - 1024);
  }
  return masked + text.slice(done);
}

export function maskNamedValues(text: string): string {
  return [ENV_ENTRY, ASSIGNMENT, FLAG]
    .reduce((masked, pattern) => maskValuesAfter(pattern, masked), text)
    .replace(NEAR_RANDOM_WORD, (whole, lead: string, word: string) => (looksRandom(word) ? lead + MASK : whole));
}
