import type { Config } from "../../../model/documents.ts";
import { groupBy } from "../../../model/lists.ts";
import { bytesOf, KIBIBYTE, linesOf, type Quoted, wordsOf } from "./outputs.ts";

/** In bytes, or in inodes. */
export interface FileSystem extends Quoted {
  device: string;
  mount: string;
  size: number;
  used: number;
  available: number;
  /** As `df` gives it: of what is not kept back for root. */
  percent: number;
  /** A tmpfs or the like, which takes memory and no disk. */
  isInMemory: boolean;
}

const ROW = /(?:^|\s)(\d\S*) +(\d\S*) +(\d\S*) +(\d+) ?% +(\/.*?)\s*$/;
/** Images that are mounted read-only are always full. */
const IMAGE = /^(?:\/dev\/(?:loop|sr)\d|snapfuse)|\b(?:squashfs|composefs|erofs|iso9660)\b/;
const IN_MEMORY = /^(?:(?:dev)?tmpfs|udev|shm|none|efivarfs)$/;

function rowsOf(output: Config, isInodes: boolean): FileSystem[] {
  const blockSize = bytesOf(/\s(\d+[KMG]?B?)-blocks\s/i.exec(output.text)?.[1], 1) ?? KIBIBYTE;
  const base = /\s(?:-[a-zA-Z]*H|--si\b)/.test(output.command ?? "") ? 1000 : KIBIBYTE;
  const lines = linesOf(output);
  return lines.flatMap((line, index) => {
    const row = ROW.exec(line.text);
    if (!row) return [];
    // A long device name gets a line of its own.
    const before = line.text.slice(0, row.index);
    const source = /^\S/.test(line.text) && row.index > 0 ? before : `${lines[index - 1]?.text ?? ""} ${before}`.trim();
    const [size, used, available] = row.slice(1, 4).map((cell) => bytesOf(cell, isInodes ? 1 : blockSize, base));
    const mount = row[5]!;
    if (!size || used === undefined || available === undefined) return [];
    if (IMAGE.test(source) || mount.startsWith("/snap/")) return [];
    const device = wordsOf(source)[0]!;
    return {
      ...line,
      device,
      mount,
      size,
      used,
      available,
      percent: Number(row[4]),
      isInMemory: IN_MEMORY.test(device),
    };
  });
}

/**
 * The fullest first, and each once: a disk is mounted again for every volume on it, and shows through the root of
 * every container. Of several runs of `df`, the one that found it fullest is quoted.
 */
export function readFileSystems(configs: Config[], name: "df" | "df.inodes"): FileSystem[] {
  const rows = configs
    .filter((config) => config.name === name)
    .flatMap((output) => rowsOf(output, name === "df.inodes"))
    .sort((left, right) => right.percent - left.percent || left.mount.length - right.mount.length);
  const diskSizes = new Set(rows.filter(({ device }) => device !== "overlay").map(({ size }) => size));
  const own = rows.filter(({ device, size }) => device !== "overlay" || !diskSizes.has(size));
  const mounts = groupBy(own, ({ device, mount, size, isInMemory }) => (isInMemory ? mount : `${device} ${size}`));
  return [...mounts.values()].map(([first]) => first!);
}
