import { readdirSync } from "node:fs";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import { expect } from "vitest";
import { readInputs } from "../../src/ingest/inputs.ts";
import { DEFAULT_LIMITS, type Limits } from "../../src/model/limits.ts";
import { scratchFolder, writeTree } from "../support/command.ts";
import type { Files } from "./archives.ts";

/** Reads every entry to its end, and checks that nothing stays spooled. */
export async function readPaths(paths: string[], limits: Partial<Limits> = {}) {
  const warnings: string[] = [];
  const options = {
    limits: { ...DEFAULT_LIMITS, ...limits },
    scratchFolder: scratchFolder(),
    warn: (message: string) => warnings.push(message),
  };
  const entries = [];
  for await (const entry of readInputs(paths, options)) {
    const text = (await buffer(entry.body)).toString();
    entries.push({ path: entry.path, role: entry.role, text, damage: entry.damage });
  }
  expect(readdirSync(options.scratchFolder)).toEqual([]);
  const read = entries.filter(({ role }) => role.is !== "skipped");
  /** The text of each file that was read, by its base name. */
  const texts = Object.fromEntries(read.map(({ path, text }) => [path.replace(/.*\//, ""), text]));
  return { entries, warnings, texts };
}

/** Each top-level name is an input. */
export function readFiles(files: Files, limits?: Partial<Limits>) {
  const folder = writeTree(files);
  const inputs = Object.keys(files).map((path) => join(folder, path.replace(/\/.*/, "")));
  return readPaths(inputs, limits);
}
