import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { onExit } from "signal-exit";
import { describeFailure } from "../ingest/byte-source.ts";
import { UserError } from "../model/user-error.ts";

export interface TemporaryFolder {
  path: string;
  remove(): void;
}

/** A new folder that only this user can open. It is removed at the latest when the process ends, even by a signal. */
export function createTemporaryFolder(parent: string, prefix: string): TemporaryFolder {
  let path: string | undefined;
  // The database may still be writing in it.
  const removeNow = (): void => void (path && rmSync(path, { recursive: true, force: true, maxRetries: 3 }));
  const forget = onExit(removeNow);
  try {
    path = mkdtempSync(join(resolve(parent), prefix));
  } catch (error) {
    forget();
    throw error;
  }
  return {
    path,
    remove() {
      removeNow();
      forget();
    },
  };
}

export function cannotWriteScratch(error: unknown): UserError {
  return new UserError(
    `Cannot write to the temporary folder: ${describeFailure(error)}; choose another with --tmp-dir.`,
  );
}

/** The folder for a run's working files. */
export function createScratchFolder(parent = tmpdir()): TemporaryFolder {
  try {
    return createTemporaryFolder(parent, "firstfault-");
  } catch (error) {
    throw cannotWriteScratch(error);
  }
}
