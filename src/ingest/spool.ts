import { randomUUID } from "node:crypto";
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { UserError } from "../model/user-error.ts";
import { type ByteSource, describeFailure } from "./byte-source.ts";

/** Copies bytes to a file whose name owes nothing to the input, and returns where it is. */
export async function spool(source: ByteSource, folder: string): Promise<string> {
  const location = join(folder, `spool-${randomUUID()}`);
  try {
    await writeFile(location, source, { mode: 0o600, flag: "wx" });
  } catch (error) {
    throw new UserError(
      `Cannot write to the temporary folder: ${describeFailure(error)}; choose another with --tmp-dir.`,
    );
  }
  return location;
}
