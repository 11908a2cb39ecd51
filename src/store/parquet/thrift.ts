/** A value in Thrift's compact protocol, in which Parquet writes its headers. A struct maps field numbers to values. */
type Thrift = { i32: number } | { i64: number } | Uint8Array | string | Thrift[] | Struct;
export interface Struct {
  [field: number]: Thrift | undefined;
}

const TYPE = { i32: 5, i64: 6, binary: 8, list: 9, struct: 12 };

function typeOf(value: Thrift): number {
  if (typeof value === "string" || value instanceof Uint8Array) return TYPE.binary;
  if (Array.isArray(value)) return TYPE.list;
  return "i32" in value ? TYPE.i32 : "i64" in value ? TYPE.i64 : TYPE.struct;
}

export function varint(value: number): number[] {
  const bytes = [];
  for (; value >= 0x80; value = Math.floor(value / 0x80)) bytes.push((value % 0x80) | 0x80);
  return [...bytes, value];
}

/** Integers are never negative here, and field numbers never more than 15 apart. */
function write(value: Thrift, out: number[]): void {
  if (typeof value === "string") write(Buffer.from(value), out);
  else if (value instanceof Uint8Array) out.push(...varint(value.length), ...value);
  else if (Array.isArray(value)) {
    const type = value[0] === undefined ? TYPE.struct : typeOf(value[0]);
    out.push(...(value.length < 15 ? [(value.length << 4) | type] : [0xf0 | type, ...varint(value.length)]));
    for (const element of value) write(element, out);
  } else if ("i32" in value) out.push(...varint(value.i32 * 2));
  else if ("i64" in value) out.push(...varint(value.i64 * 2));
  else {
    let previous = 0;
    for (const [field, member] of Object.entries<Thrift | undefined>(value as Record<number, Thrift>)) {
      if (member === undefined) continue;
      out.push(((Number(field) - previous) << 4) | typeOf(member));
      write(member, out);
      previous = Number(field);
    }
    out.push(0);
  }
}

export function encodeStruct(struct: Struct): Buffer {
  const out: number[] = [];
  write(struct, out);
  return Buffer.from(out);
}
