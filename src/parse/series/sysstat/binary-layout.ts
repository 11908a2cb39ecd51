// The layout of sysstat's daily files since version 11.7.1. Each structure says how many fields of each width it has,
// the widest first, so a field is found by its width and its number whichever version wrote it.

export const CURRENT_FORMAT = 0x2175;
const SYSSTAT_MAGIC = 0xd596;
export const MAGIC_BYTES = 76;
export const NAME_BYTES = 65;

/** The counts of 64-bit fields, of C's longs, and of 32-bit fields. */
export type Shape = [number, number, number];

export interface Machine {
  isLittleEndian: boolean;
  /** A long takes eight bytes in the file, of which a 32-bit machine fills the first four. */
  longBytes: number;
}

export class Struct {
  private readonly view: DataView;
  private readonly start: number;
  private readonly shape: Shape;
  private readonly machine: Machine;

  constructor(view: DataView, start: number, shape: Shape, machine: Machine) {
    this.view = view;
    this.start = start;
    this.shape = shape;
    this.machine = machine;
  }

  /** A field that this version lacks is 0. */
  wide(field: number): number {
    return field < this.shape[0] ? this.read64(this.start + 8 * field) : 0;
  }

  long(field: number): number {
    if (field >= this.shape[1]) return 0;
    const at = this.start + 8 * (this.shape[0] + field);
    return this.machine.longBytes === 4 ? this.view.getUint32(at, this.machine.isLittleEndian) : this.read64(at);
  }

  int(field: number): number {
    if (field >= this.shape[2]) return 0;
    return this.view.getUint32(
      this.start + 8 * (this.shape[0] + this.shape[1]) + 4 * field,
      this.machine.isLittleEndian,
    );
  }

  shapeAt(field: number): Shape {
    return [this.int(field), this.int(field + 1), this.int(field + 2)];
  }

  /** `offset` counts from the end of the numbers. */
  byte(offset: number): number {
    return this.view.getUint8(this.start + sizeOf(this.shape) + offset);
  }

  text(offset: number, length: number): string {
    let text = "";
    for (let at = offset; at < offset + length && this.byte(at) !== 0; at++) text += String.fromCharCode(this.byte(at));
    return text;
  }

  private read64(at: number): number {
    const { isLittleEndian } = this.machine;
    const [first, second] = [this.view.getUint32(at, isLittleEndian), this.view.getUint32(at + 4, isLittleEndian)];
    return isLittleEndian ? first + second * 2 ** 32 : second + first * 2 ** 32;
  }
}

export function sizeOf([wide, long, int]: Shape): number {
  return 8 * (wide + long) + 4 * int;
}

export interface Magic {
  isLittleEndian: boolean;
  format: number;
  version: string;
}

export function readMagic(head: Buffer): Magic | undefined {
  if (head.length < 8) return undefined;
  const isLittleEndian = head.readUInt16LE(0) === SYSSTAT_MAGIC;
  if (!isLittleEndian && head.readUInt16BE(0) !== SYSSTAT_MAGIC) return undefined;
  const format = isLittleEndian ? head.readUInt16LE(2) : head.readUInt16BE(2);
  return { isLittleEndian, format, version: [...head.subarray(4, 7)].join(".") };
}
