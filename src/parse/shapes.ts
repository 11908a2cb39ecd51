import { LEVELS } from "../model/records.ts";
import { FORMATS } from "./formats/all.ts";
import type { LineFormat } from "./formats/format.ts";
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
/** A slot has eight words: the places of its 32-bit fields, and then of its two doubles. */
const WORDS = 8;
const [HIGH, LOW, TRAITS, HEADER] = [0, 1, 2, 3];
const [SHAPE, PATTERN] = [2, 3];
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
  // The fields of a slot lie side by side, so that a look-up waits for memory only once.
  private readonly words = new Int32Array(SLOTS * WORDS);
  private readonly numbers = new Float64Array(this.words.buffer);
  /** Pairs of a shape that has been reported and its pattern. */
  private readonly knownShapes = new Float64Array(SLOTS * 2);
  private readonly hashes = new Hashes();
  private scratch = Buffer.alloc(4096);
  private scratchView = new DataView(this.scratch.buffer);
  private fresh: Shape[] = [];

  /** The slot that describes the text which lies in `bytes`, and which `line` has just hashed. */
  slotOf(line: Hashes, bytes: Buffer, start: number, end: number): number {
    const { words } = this;
    const slot = (line.low & (SLOTS - 1)) * WORDS;
    if (words[slot + HIGH] === line.high && words[slot + LOW] === line.low && this.shape(slot) !== 0) return slot;
    words[slot + HIGH] = line.high;
    words[slot + LOW] = line.low;
    this.readHeader(slot, bytes.toString("latin1", start, end));
    this.readShape(slot, bytes, start, end);
    return slot;
  }

  shape(slot: number): number {
    return this.numbers[(slot >> 1) + SHAPE]!;
  }

  pattern(slot: number): number {
    return this.numbers[(slot >> 1) + PATTERN]!;
  }

  traits(slot: number): number {
    return this.words[slot + TRAITS]!;
  }

  /** An index into LEVELS. */
  level(slot: number): number {
    return this.words[slot + HEADER]! & 0xff;
  }

  format(slot: number): LineFormat | undefined {
    const index = this.words[slot + HEADER]! >> 8;
    return index < FORMATS.length ? FORMATS[index] : undefined;
  }

  /** The shapes met since the last call. One that had left the cache comes again. */
  takeFresh(): Shape[] {
    return this.fresh.splice(0);
  }

  private readHeader(slot: number, text: string): void {
    let format;
    let header;
    for (format = 0; format < FORMATS.length; format++) if ((header = FORMATS[format]!.read(text))) break;
    this.words[slot + HEADER] = (format << 8) | LEVELS.indexOf(header?.level ?? "none");
    this.words[slot + TRAITS] = traitsOf(text, header !== undefined);
  }

  private readShape(slot: number, bytes: Buffer, start: number, end: number): void {
    if (this.scratch.length < end - start + 4) {
      this.scratch = Buffer.alloc(2 * (end - start));
      this.scratchView = new DataView(this.scratch.buffer);
    }
    const length = writeShape(bytes, start, end, this.scratch);
    const shape = this.idOfScratch(length);
    const known = (this.hashes.low & (SLOTS - 1)) * 2;
    if (this.knownShapes[known] !== shape) {
      const template = this.scratch.toString("utf8", 0, length);
      const patternTemplate = patternOf(template);
      const pattern = this.idOfScratch(this.scratch.write(patternTemplate));
      this.knownShapes[known] = shape;
      this.knownShapes[known + 1] = pattern;
      this.fresh.push({ shape, template, pattern, patternTemplate });
    }
    this.numbers[(slot >> 1) + SHAPE] = shape;
    this.numbers[(slot >> 1) + PATTERN] = this.knownShapes[known + 1]!;
  }

  /** Never zero, which marks an empty slot. */
  private idOfScratch(length: number): number {
    this.hashes.read(this.scratchView, 0, length);
    return this.hashes.folded || 1;
  }
}
