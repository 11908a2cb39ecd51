import { readdirSync, statSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { isStore } from "./kept.ts";

export interface NamedStore {
  name: string;
  folder: string;
}

/** Enough for `stores/customer/case/date`, and it ends the search soon in a folder that is a bundle. */
const DEEPEST = 3;

/** The store at a path, or those in the folders below it, each named by its path from there. */
export function findStores(path: string): NamedStore[] {
  return isStore(path) ? [{ name: basename(resolve(path)), folder: path }] : storesBelow(path, []);
}

function storesBelow(root: string, names: string[]): NamedStore[] {
  const folder = join(root, ...names);
  if (names.length > 0 && isStore(folder)) return [{ name: names.join("/"), folder }];
  if (names.length === DEEPEST || !statSync(folder, { throwIfNoEntry: false })?.isDirectory()) return [];
  // A store that is still being written is in a hidden folder.
  const visible = readdirSync(folder).filter((name) => !name.startsWith(".") && name !== "lost+found");
  return visible.sort().flatMap((name) => storesBelow(root, [...names, name]));
}
