import { LEVELS } from "../model/records.ts";
import { FORMATS } from "./formats/all.ts";
import { Hashes } from "./hash.ts";
import { patternOf } from "./pattern.ts";
import { traitsOf } from "./traits.ts";

export interface Shape {
  shape: number;
  template: string;
  pattern: number;
  patternTemplate: string;
}

const SLOTS = 2 ** 18;
const ZERO = 0x30;
const [SEPARATOR, LETTER, DIGIT] = [0, 1, 2];
const BYTE_KINDS = Uint8Array.from({ length: 256 }, (_, byte) => {
  const character = String.fromCharCode(byte);
  return /\d/.test(character) ? DIGIT : /[A-Za-z]/.test(character) ? LETTER : SEPARATOR;
});

/** Copies bytes with each word that holds a digit replaced by `0`, and returns the length written. */
function writeShape(bytes: Buffer, start: number, end: number, shape: Buffer): number {
  let length = 0;
  let wordStart = 0;
  let kinds = 0;
  for (let at = start; at < end; at++) {
    const byte = bytes[at]!;
    const kind = BYTE_KINDS[byte]!;
    if (kind === SEPARATOR) {
      if (kinds & DIGIT) {
        shape[wordStart] = ZERO;
        length = wordStart + 1;
      }
      wordStart = length + 1;
      kinds = 0;
    }
    kinds |= kind;
    shape[length++] = byte;
  }
  if (!(kinds & DIGIT)) return length;
  shape[wordStart] = ZERO;
  return wordStart + 1;
}

/**
 * All that follows from a line's text once the values of its digits are ignored. Logs repeat themselves, so most lines
 * cost one quick hash and a look-up here. A new entry replaces the one in its slot, which keeps the memory fixed.
 */
export class ShapeCache {
  readonly shape = new Float64Array(SLOTS);
  readonly pattern = new Float64Array(SLOTS);
  readonly traits = new Uint16Array(SLOTS);
  readonly level = new Uint8Array(SLOTS);
  /** An index into FORMATS, or -1. */
  readonly format = new Int8Array(SLOTS);
  private readonly high = new Int32Array(SLOTS);
  private readonly low = new Int32Array(SLOTS);
  private readonly knownShapes = new Float64Array(SLOTS);
  private readonly knownPatterns = new Float64Array(SLOTS);
  private readonly hashes = new Hashes();
  private scratch = Buffer.alloc(4096);
  private scratchView = new DataView(this.scratch.buffer);
  private fresh: Shape[] = [];

  /** The slot that describes `text`, which `bytes` holds from `start` and `line` has just hashed. */
  slotOf(line: Hashes, text: string, bytes: Buffer, start: number): number {
    const slot = line.low & (SLOTS - 1);
    if (this.high[slot] === line.high && this.low[slot] === line.low && this.shape[slot] !== 0) return slot;
    this.high[slot] = line.high;
    this.low[slot] = line.low;
    this.readHeader(slot, text);
    this.readShape(slot, bytes, start, start + text.length);
    return slot;
  }

  /** The shapes met since the last call. One that had left the cache comes again. */
  takeFresh(): Shape[] {
    return this.fresh.splice(0);
  }

  private readHeader(slot: number, text: string): void {
    let format;
    let header;
    for (format = 0; format < FORMATS.length; format++) if ((header = FORMATS[format]!.read(text))) break;
    this.format[slot] = header ? format : -1;
    this.level[slot] = LEVELS.indexOf(header?.level ?? "none");
    this.traits[slot] = traitsOf(text, header !== undefined);
  }

  private readShape(slot: number, bytes: Buffer, start: number, end: number): void {
    if (this.scratch.length < end - start + 4) {
      this.scratch = Buffer.alloc(2 * (end - start));
      this.scratchView = new DataView(this.scratch.buffer);
    }
    const length = writeShape(bytes, start, end, this.scratch);
    const shape = this.idOfScratch(length);
    const known = this.hashes.low & (SLOTS - 1);
    if (this.knownShapes[known] !== shape) {
      const template = this.scratch.toString("utf8", 0, length);
      const patternTemplate = patternOf(template);
      const pattern = this.idOfScratch(this.scratch.write(patternTemplate));
      this.knownShapes[known] = shape;
      this.knownPatterns[known] = pattern;
      this.fresh.push({ shape, template, pattern, patternTemplate });
    }
    this.shape[slot] = shape;
    this.pattern[slot] = this.knownPatterns[known]!;
  }

  /** Never zero, which marks an empty slot. */
  private idOfScratch(length: number): number {
    this.hashes.read(this.scratchView, 0, length);
    return this.hashes.folded || 1;
  }
}
