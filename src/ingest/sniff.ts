import { isBinaryFileSync } from "isbinaryfile";

export const SNIFF_BYTES = 4096;

export type Compression = "gzip" | "xz" | "zstd" | "bzip2";

export type Packaging =
  | { is: "compressed"; by: Compression }
  | { is: "tar" | "zip" | "plain" }
  | { is: "journal"; form: "binary" | "export" }
  | { is: "unreadable"; reason: string };

const ENCRYPTED: Packaging = { is: "unreadable", reason: "it is encrypted; decrypt it first" };

function unsupported(format: string): Packaging {
  return { is: "unreadable", reason: `${format} is not supported; unpack it first` };
}

/** Tried on the first bytes, read as Latin-1. */
const SIGNATURES: [RegExp, Packaging][] = [
  [/^\x1f\x8b\x08/, { is: "compressed", by: "gzip" }],
  [/^\xfd7zXZ\0/, { is: "compressed", by: "xz" }],
  // pzstd starts with a skippable frame.
  [/^(?:\x28\xb5\x2f\xfd|[\x50-\x5f]\x2a\x4d\x18)/, { is: "compressed", by: "zstd" }],
  [/^BZh[1-9](?:1AY&SY|\x17rE8P\x90)/, { is: "compressed", by: "bzip2" }],
  [/^PK(?:\x03\x04|\x05\x06|\x07\x08PK\x03\x04|00PK\x03\x04)/, { is: "zip" }],
  [/^LPKSHHRH/, { is: "journal", form: "binary" }],
  [/^__CURSOR=s=/, { is: "journal", form: "export" }],
  // OpenPGP opens with a session key packet: for a passphrase, or for a public key.
  [/^(?:[\x8c\xc3][^][\x04-\x06]|(?:[\x84\xc1][^]|[\x85\xc1][^]{2})\x03[^]{8}[\x01\x02\x10\x12\x19])/, ENCRYPTED],
  [/^(?:-----BEGIN PGP MESSAGE|age-encryption\.org\/|Salted__)/, ENCRYPTED],
  [/^7z\xbc\xaf\x27\x1c/, unsupported("7z")],
  [/^Rar!\x1a\x07/, unsupported("RAR")],
  [/^\x04\x22\x4d\x18/, unsupported("lz4")],
];

/** What the bytes are, whatever the file is called. */
export function sniff(head: Buffer): Packaging {
  if (isTarHeader(head)) return { is: "tar" };
  const start = head.toString("latin1", 0, 32);
  return SIGNATURES.find(([signature]) => signature.test(start))?.[1] ?? { is: "plain" };
}

/** sysstat's binary files of any version, in either byte order. */
export function isSysstatFile(head: Buffer): boolean {
  return /^(?:\x96\xd5[^]\x21|\xd5\x96\x21)/.test(head.toString("latin1", 0, 4));
}

/** By its checksum, since the oldest tar format has no magic. */
export function isTarHeader(block: Buffer): boolean {
  if (block.length < 512) return false;
  const stated = /^ *([0-7]{3,7})[\0 ]/.exec(block.toString("latin1", 148, 156))?.[1];
  return stated !== undefined && tarChecksum(block) === parseInt(stated, 8);
}

export function tarChecksum(block: Buffer): number {
  let sum = 0;
  for (let i = 0; i < 512; i++) sum += i >= 148 && i < 156 ? 0x20 : block[i]!;
  return sum;
}

/** Logs hold colour codes, and runs of NUL after a crash or a truncation, so neither counts against whole lines. */
export function isBinary(head: Buffer): boolean {
  if (!isBinaryFileSync(head)) return false;
  const rest = Buffer.from(head.filter((byte) => byte !== 0 && byte !== 0x1b));
  const isPadded = head[0] !== 0 && head.at(-1) === 0 && head.at(-2) === 0 && !rest.includes("\n");
  return isPadded || isBinaryFileSync(rest);
}
