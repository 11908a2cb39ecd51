import { constants, rmSync, type Stats } from "node:fs";
import { access, realpath, rename, rm, stat, writeFile } from "node:fs/promises";
import { dirname } from "node:path";
import { getSystemErrorMap } from "node:util";
import { onExit } from "signal-exit";
import { UserError } from "./model/user-error.ts";

export function cannotWrite(path: string, error: unknown): UserError {
  const { errno = 0, message } = error as NodeJS.ErrnoException;
  return new UserError(`Cannot write ${path}: ${getSystemErrorMap().get(errno)?.[1] ?? message}.`);
}

function statIfPresent(path: string): Promise<Stats | undefined> {
  return stat(path).catch((error: NodeJS.ErrnoException) =>
    error.code === "ENOENT" ? undefined : Promise.reject(error),
  );
}

/** Fails now for what would otherwise fail after the long work. */
export async function checkWritable(path: string): Promise<void> {
  try {
    const existing = await statIfPresent(path);
    if (existing?.isDirectory() || /[/\\]$/.test(path)) throw new Error("it is a folder");
    if (existing) await access(path, constants.W_OK);
    if (!existing || existing.isFile()) await access(dirname(path), constants.W_OK);
  } catch (error) {
    throw cannotWrite(path, error);
  }
}

/** An existing file is replaced only by a complete new one. A device or a pipe is written to, never replaced. */
export async function replaceFile(path: string, content: string, mode?: number): Promise<void> {
  try {
    const existing = await statIfPresent(path);
    if (existing && !existing.isFile()) return await writeFile(path, content);
    const target = existing ? await realpath(path) : path;
    const partial = `${target}.${process.pid}.partial`;
    const forget = onExit(() => rmSync(partial, { force: true }));
    try {
      await writeFile(partial, content, { flag: "wx", flush: true, mode: mode ?? existing?.mode });
      await rename(partial, target);
    } finally {
      await rm(partial, { force: true }).finally(forget);
    }
  } catch (error) {
    throw cannotWrite(path, error);
  }
}
