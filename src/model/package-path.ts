import { fileURLToPath } from "node:url";

/** A path inside the installed package. This file is two folders deep both as source and when compiled. */
export function packagePath(relative: string): string {
  return fileURLToPath(new URL(`../../${relative}`, import.meta.url));
}
