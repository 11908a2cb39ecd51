import type { Limits } from "../model/limits.ts";
import { UserError } from "../model/user-error.ts";
import type { Chunks } from "./byte-source.ts";

/** Holds all inputs together to the limits on size and number of files. */
export class Budget {
  readonly #limits: Limits;
  /** Kept apart because they overlap: padding is decoded but in no file, and a plain file is never decoded. */
  readonly #bytes = { decoded: 0, files: 0 };
  #entries = 0;

  constructor(limits: Limits) {
    this.#limits = limits;
  }

  async *meter(chunks: Chunks, kind: "decoded" | "files"): AsyncGenerator<Buffer> {
    for await (const chunk of chunks) {
      this.#bytes[kind] += chunk.length;
      this.check();
      yield chunk;
    }
  }

  countEntry(): void {
    this.#entries++;
    this.check();
  }

  /** Called between files too, because a file's body turns what it throws into damage. */
  check(): void {
    const { unpackedBytes, entries } = this.#limits;
    if (Math.max(this.#bytes.decoded, this.#bytes.files) > unpackedBytes) {
      throw new UserError(
        `The input unpacks to more than ${unpackedBytes} bytes; raise the limit with --max-unpacked-size.`,
      );
    }
    if (this.#entries > entries) {
      throw new UserError(`The input holds more than ${entries} files; raise the limit with --max-entries.`);
    }
  }
}
