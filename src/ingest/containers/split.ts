// Files that were cut up to fit an upload limit: by `split`, by 7-Zip, or by `zip -s`.
import { closeSync, openSync } from "node:fs";
import { groupBy, sum } from "../../model/lists.ts";
import { isArchiveName, withoutPackaging } from "../names.ts";
import { sniff, SNIFF_BYTES } from "../sniff.ts";
import type { Member } from "./member.ts";
import { readAt } from "./zip-data.ts";

type File = Extract<Member, { is: "file" }>;

interface Part {
  file: File;
  /** The name of the whole. */
  stem: string;
  suffix: string;
  index: number;
}

const ZIP_PART = /^(?<base>.+)\.z(?<suffix>\d{2,}|ip)$/i;
const NUMBERED = /^(?<stem>.*?[^/])[._-]?(?:(?:part|split|chunk)[._-]?)?(?<suffix>\d{1,4})$/i;
const LETTERED = /^(?<stem>.*?[^/])[._-]?(?:(?:part|split|chunk)[._-]?)?(?<suffix>a{0,3}[a-z]{2})$/;
const LETTERS = 26;
const TAR_END = Buffer.alloc(1024);

function indexOfLetters(suffix: string): number {
  return [...suffix].reduce((index, letter) => index * LETTERS + letter.charCodeAt(0) - "a".charCodeAt(0), 0);
}

function asPart(file: File): Part | undefined {
  const zip = ZIP_PART.exec(file.name)?.groups;
  // The `.zip` is the last part.
  if (zip) return { file, stem: `${zip.base}.zip`, suffix: "zip", index: Number(zip.suffix) || Infinity };
  const { stem, suffix } = (NUMBERED.exec(file.name) ?? LETTERED.exec(file.name))?.groups ?? {};
  if (!stem || !suffix) return undefined;
  return { file, stem, suffix, index: /\d/.test(suffix) ? Number(suffix) : indexOfLetters(suffix) };
}

/** Nothing, where the file cannot be opened: that is reported when it is read. */
function bytesOf({ location, size = 0 }: File, end: "first" | "last"): Buffer {
  let descriptor: number | undefined;
  try {
    descriptor = openSync(location!, "r");
    return readAt(descriptor, end === "first" ? 0 : Math.max(size - SNIFF_BYTES, 0), SNIFF_BYTES);
  } catch {
    return Buffer.alloc(0);
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
}

/** Rotated logs and the archives of several nodes are numbered too, but each of those is whole. */
function isOneFile([first, second]: Part[]): boolean {
  if (!first || !second || first.index > 1) return false;
  if (first.suffix === "zip") return true;
  const packaging = sniff(bytesOf(first.file, "first")).is;
  const end = bytesOf(first.file, "last");
  if (packaging === "tar") return !end.subarray(-TAR_END.length).equals(TAR_END);
  if (packaging !== "plain") {
    const isCutBySize = first.file.size! >= second.file.size!;
    return isCutBySize && packaging !== "journal" && sniff(bytesOf(second.file, "first")).is === "plain";
  }
  if (/^a+$/.test(first.suffix)) return second.index === 1;
  const isMarked = /\.0+[01]$|(?:part|split|chunk)[._-]?\d+$/i.test(first.file.name);
  return isMarked && end.at(-1) !== "\n".charCodeAt(0);
}

function joined(parts: Part[], name: string): Member[] {
  const follows = (part: Part, at: number): boolean => part.index === parts[0]!.index + at || part.index === Infinity;
  const gap = parts.findIndex((part, at) => !follows(part, at));
  const whole = gap < 0 ? parts : parts.slice(0, gap);
  async function* read(): AsyncGenerator<Buffer> {
    for (const { file } of whole) yield* file.read();
  }
  const lost = parts
    .slice(whole.length)
    .map(({ file }): Member => ({ is: "unreadable", name: file.name, reason: "a part before it is missing" }));
  return [{ is: "file", name, size: sum(whole.map(({ file }) => file.size ?? 0)), read }, ...lost];
}

/** The parts of each split file among files on disk, in their order. */
export function findSplitFiles(members: Member[]): Part[][] {
  const parts = members.flatMap((member) => (member.is === "file" && member.location ? (asPart(member) ?? []) : []));
  const groups = groupBy(parts, ({ stem, suffix }) => `${stem} ${/\d/.test(suffix)}`);
  return [...groups.values()].map((group) => group.sort((a, b) => a.index - b.index)).filter(isOneFile);
}

/** Replaces the parts of each split file, among files on disk, with the whole. */
export function joinSplitFiles(members: Member[]): Member[] {
  const names = new Set(members.map(({ name }) => name));
  const replacements = new Map<Member, Member[]>();
  for (const group of findSplitFiles(members)) {
    const { stem, suffix, file } = group[0]!;
    for (const part of group) replacements.set(part.file, []);
    replacements.set(file, joined(group, names.has(stem) && suffix !== "zip" ? file.name : stem));
  }
  return members.flatMap((member) => replacements.get(member) ?? member);
}

/** What to do about a file that cannot be read, if its name shows it to be one part of an archive. */
export function adviceOnPart(path: string): string | undefined {
  if (/\.z\d{2,}$/i.test(path))
    return "it is one part of a split zip; give all the parts together, the .zip among them";
  const stem = isArchiveName(path) ? undefined : (NUMBERED.exec(path) ?? LETTERED.exec(path))?.groups?.stem;
  if (stem === undefined || withoutPackaging(stem) === stem) return undefined;
  return "it is one part of a split archive; give all the parts together, or join them with cat";
}
