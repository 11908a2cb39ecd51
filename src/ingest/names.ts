import { resolve, sep } from "node:path";

const LONGEST_NAME = 1024;
const ARCHIVE_ENDING = /\.(?:tar(?:\.(?:gz|xz|zst|zstd|bz2))?|tgz|txz|tzst|tbz2?|zip)$/i;
const COMPRESSION_ENDING = /\.(?:gz|xz|zst|zstd|bz2)$/i;

/** Where a file is, twice over, with the same number of segments. */
export interface Trail {
  shown: string;
  /** As if every archive had been unpacked into a folder of its name. Layouts go by this. */
  unpacked: string;
  /** How many archives lie around it. */
  depth: number;
}

export function isArchiveName(name: string): boolean {
  return ARCHIVE_ENDING.test(name);
}

export function withoutPackaging(name: string): string {
  return name.replace(ARCHIVE_ENDING, "").replace(COMPRESSION_ENDING, "");
}

export function descend(parent: Trail, name: string): Trail {
  const unpacked = `${parent.unpacked}/${withoutPackaging(name)}`;
  return { shown: `${parent.shown}/${name}`, unpacked, depth: parent.depth };
}

/** A member's name as a relative path that is safe to show. It is `unsafe` if unpacking it would leave the folder. */
export function cleanName(raw: string): { name: string; unsafe: boolean } {
  const segments = printable(raw.slice(-LONGEST_NAME)).split("/");
  const name = segments.filter((segment) => segment !== "" && segment !== "." && segment !== "..").join("/");
  return { name: name || "unnamed", unsafe: /^(?:\/|[A-Za-z]:\/)/.test(raw) || segments.includes("..") };
}

export function printable(text: string): string {
  return text.replace(/[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu, "\ufffd");
}

/** Each input's base name, with just enough of its folders to tell it from another input of that name. */
export function nameInputs(inputs: string[]): string[] {
  const paths = inputs.map((input) => (input === "-" ? ["stdin"] : resolve(input).split(sep).filter(Boolean)));
  const tail = (path: string[], length: number): string => path.slice(-length).join("/");
  const counts = new Map<string, number>();
  for (const path of paths) {
    for (let length = 1; length <= path.length; length++) {
      counts.set(tail(path, length), (counts.get(tail(path, length)) ?? 0) + 1);
    }
  }
  return paths.map((path) => {
    let length = 1;
    while (length < path.length && counts.get(tail(path, length))! > 1) length++;
    return printable(tail(path, length)) || "root";
  });
}
