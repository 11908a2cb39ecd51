import { posix } from "node:path";

export interface Link {
  path: string;
  target: string;
}

const LONGEST_CHAIN = 8;

/**
 * Tells where links lead, by names alone: nothing is opened through a link. The file that a link leads to is read
 * under its own name, so a link matters only when that file is absent, or when only the link says whose log it is.
 */
export function createLinkResolver(links: Link[], files: Set<string>): (link: Link) => string | undefined {
  const targets = new Map(links.map(({ path, target }) => [path, target]));
  const folders = new Set<string>();
  for (const file of files) {
    for (let folder = posix.dirname(file); folder !== "." && !folders.has(folder); folder = posix.dirname(folder)) {
      folders.add(folder);
    }
  }
  const exists = (path: string): boolean => files.has(path) || targets.has(path) || folders.has(path);
  return (link) => {
    let path: string | undefined = link.path;
    for (let step = 0; path !== undefined && step < LONGEST_CHAIN; step++) {
      const target = targets.get(path);
      if (target === undefined) return path;
      path = candidates(path, target).find(exists);
    }
    return undefined;
  };
}

/** An absolute target is a path on the collected host, of which the bundle may hold any tail, at any level. */
function candidates(path: string, target: string): string[] {
  if (!target.startsWith("/")) return [posix.join(posix.dirname(path), target)];
  const folders = path.split("/").slice(0, -1).slice(0, 32);
  const segments = target.split("/").filter(Boolean).slice(-16);
  const tails = segments.slice(0, -1).map((_, start) => segments.slice(start).join("/"));
  const bases = [...folders.map((_, up) => `${folders.slice(0, folders.length - up).join("/")}/`), ""];
  return tails.flatMap((tail) => bases.map((base) => base + tail));
}
