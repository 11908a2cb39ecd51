// `--each`: which files and folders on disk may be the bundles of different clusters.
import { readdirSync, statSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { isDefaultName } from "../kube/host-names.ts";
import { distinct } from "../model/lists.ts";
import { listFolder, readFromDisk } from "./containers/disk.ts";
import type { Member } from "./containers/member.ts";
import { findSplitFiles } from "./containers/split.ts";
import { place } from "./layouts/place.ts";
import { descend, isArchiveName } from "./names.ts";

/** What people and their tools leave in any folder. */
const LITTER = /^\.|^(?:Thumbs\.db|desktop\.ini|__MACOSX|lost\+found)$/;

function isBundle(folder: string, names: string[]): boolean {
  const top = basename(folder);
  const holdsArchives = names.some(isArchiveName);
  for (const { name } of listFolder(Buffer.from(folder))) {
    const { bundle, role } = place(descend({ shown: top, unpacked: top, depth: 0 }, name));
    if (bundle.root !== top || bundle.layout === "files" || isArchiveName(name)) continue;
    if (bundle.layout !== "node-folders") return true;
    // A folder `acme2` is taken for a node's elsewhere, and here is more likely a customer's.
    const node = "identity" in role ? role.identity.node : undefined;
    if (node !== undefined && isDefaultName(node) && !holdsArchives) return true;
  }
  return false;
}

/** What cannot be looked at is left for whoever reads it, who says why. */
function ifReadable<Value>(look: () => Value): Value | undefined {
  try {
    return look();
  } catch {
    return undefined;
  }
}

function asFile(path: string): Member[] {
  const stats = ifReadable(() => statSync(path));
  if (!stats?.isFile()) return [];
  return [{ is: "file", name: path, location: path, size: stats.size, read: () => readFromDisk(path) }];
}

interface Known {
  /** Never taken for an input. */
  outputs: string[];
  isStore(path: string): boolean;
}

function bundlesIn(paths: string[], known: Known): string[] {
  const [folder] = paths;
  if (folder === undefined || paths.length > 1 || known.isStore(folder)) return paths;
  const names = ifReadable(() => readdirSync(folder).sort()) ?? [];
  const children = names
    .filter((name) => !LITTER.test(name))
    .map((name) => join(folder, name))
    .filter((path) => !known.outputs.includes(path));
  return children.length === 0 || isBundle(folder, names) ? paths : bundlesIn(children, known);
}

/** A sole folder that is no bundle itself stands for all that is in it. The parts of a split file stay together. */
export function separateInputs(inputs: string[], known: Known): string[][] {
  const outputs = known.outputs.map((path) => resolve(path));
  const paths = bundlesIn(distinct(inputs.map((path) => resolve(path))), { ...known, outputs });
  const splitFiles = findSplitFiles(paths.flatMap(asFile)).map((parts) => parts.map(({ file }) => file.name));
  return distinct(paths.map((path) => splitFiles.find((parts) => parts.includes(path)) ?? [path]));
}
