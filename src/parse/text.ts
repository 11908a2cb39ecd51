import { getBOMEncoding, TextDecoder } from "@exodus/bytes/encoding-lite.js";
import { isAscii, isUtf8 } from "node:buffer";

/** Colours and cursor moves, window titles, NULs and byte order marks. */
const NOISE = /\x1b\[[0-?]*[ -/]*[@-~]|\x1b\][^\x07\x1b\n]{0,200}\x07|\x1b(?:\([A-Z])?|[\0\ufeff]+/g;
const LINE_END = /(?<!\r)\r+$/gm;
const TYPOGRAPHY = /[\u00a0\u2018\u2019\u201c\u201d\u201e]/g;
const PLAIN: Record<string, string> = { "\u00a0": " ", "\u2018": "'", "\u2019": "'" };
const INTACT_JSON = /^[^\u201c\u201d\u201e]{0,500}?":/;
/** How a no-break space, a curly quote and a byte order mark begin in UTF-8. */
const NOISE_BYTES = [Buffer.of(0xc2, 0xa0), Buffer.of(0xe2, 0x80), Buffer.of(0xef, 0xbb)];
const NEEDS_CLEANING = /[\0\r\x1b\x80-\xff]/;

/** Undoes what terminals and editors do to text. Every line keeps its number. */
export function cleanText(text: string): string {
  return text.replace(NOISE, "").replace(LINE_END, "");
}

/** Undoes what ticket systems do to quotes and spaces. In JSON that kept its own quotes, curly ones are content. */
export function plainTypography(text: string): string {
  if (text.search(TYPOGRAPHY) < 0) return text;
  return text.replace(/[^\n]+/g, (line) =>
    line.replace(TYPOGRAPHY, (mark) => PLAIN[mark] ?? (INTACT_JSON.test(line) ? mark : '"')),
  );
}

/** Lines are parsed as strings with one character for each byte, which V8 makes and writes by plain copying. */
export function toByteString(text: string): string {
  return Buffer.from(text).toString("latin1");
}

export function fromByteString(bytes: string): string {
  return Buffer.from(bytes, "latin1").toString();
}

export function needsCleaning(line: string): boolean {
  return NEEDS_CLEANING.test(line);
}

/** Cleans a byte string. The result is valid UTF-8. */
export function cleanLine(line: string): string {
  return needsCleaning(line) ? toByteString(plainTypography(cleanText(fromByteString(line)))) : line;
}

/** Whether no line in these bytes needs cleaning. Each search is native, and far quicker than an expression. */
export function isClean(bytes: Buffer): boolean {
  if (bytes.includes(0) || bytes.includes(0x0d) || bytes.includes(0x1b)) return false;
  return isAscii(bytes) || (isUtf8(bytes) && !NOISE_BYTES.some((start) => bytes.includes(start)));
}

export function isUtf16(head: Buffer): boolean {
  return getBOMEncoding(head)?.startsWith("utf-16") ?? false;
}

export async function* utf16ToUtf8(body: AsyncIterable<Buffer>, head: Buffer): AsyncIterable<Buffer> {
  const decoder = new TextDecoder(getBOMEncoding(head)!);
  for await (const chunk of body) yield Buffer.from(decoder.decode(chunk, { stream: true }));
}
