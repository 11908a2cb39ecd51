import type { Chunks } from "../byte-source.ts";

/** One thing in a folder or an archive. Its name is as the container spells it, and cannot be trusted. */
export type Member =
  | {
      is: "file";
      name: string;
      size?: number;
      /** Where the container keeps it in UTC. */
      modifiedAt?: number;
      /** Throws when the file is damaged. */
      read(): Chunks;
      /** Where it lies on this machine, if it does. */
      location?: string | Buffer;
    }
  | { is: "link"; name: string; target: string }
  /** A tar stores the bytes of hard-linked files once, under the first of their names. */
  | { is: "repeat"; name: string; of: string }
  | { is: "unreadable"; name: string; reason: string };
