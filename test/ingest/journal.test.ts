import { buffer } from "node:stream/consumers";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { ByteSource, chunksOf } from "../../src/ingest/byte-source.ts";
import { slices } from "../../src/ingest/codecs/slices.ts";
import { readJournalFile } from "../../src/ingest/journal/binary.ts";
import { readJournalExport } from "../../src/ingest/journal/export.ts";
import { compress, HAS_COMPRESSORS, tar } from "./archives.ts";
import { journalExport, journalFile } from "./journal-files.ts";
import { readFiles } from "./read.ts";

const MESSAGES = ["Started kubelet.", "two\nlines", "größe=3", "a long trace ".repeat(60), "Started kubelet."];
const ENTRIES = MESSAGES.map((MESSAGE, i) => ({
  micros: 1710237900000001 + i,
  fields: { _HOSTNAME: "cp-1", _CMDLINE: "unused\ntoo", SYSLOG_IDENTIFIER: "systemd", MESSAGE },
}));
const JSON_LINES = ENTRIES.map(
  ({ micros, fields: { _CMDLINE, ...used } }) => `${JSON.stringify({ __REALTIME_TIMESTAMP: `${micros}`, ...used })}\n`,
).join("");
const RUNS = { seed: 20240312, numRuns: 300 };

const COMPRESSIONS = HAS_COMPRESSORS ? (["none", "lz4", "xz", "zstd"] as const) : (["none", "lz4"] as const);

describe.each(COMPRESSIONS)("a binary journal with compression %s", (compression) => {
  test.each([false, true])("gives one line for each entry (compact: %s)", async (compact) => {
    const { entries, warnings } = await readFiles({ copy: journalFile(ENTRIES, compression, compact) });
    expect(entries).toMatchObject([{ role: { is: "log" }, text: JSON_LINES }]);
    expect(warnings).toEqual([]);
  });
});

test.skipIf(!HAS_COMPRESSORS)("xz fields are read inside an xz archive", async () => {
  const { texts } = await readFiles({ b: compress("xz", await tar({ "system.journal": journalFile(ENTRIES, "xz") })) });
  expect(texts).toEqual({ "system.journal": JSON_LINES });
});

test("a journal of a newer kind is refused with what to do", async () => {
  await expect(readFiles({ j: journalFile(ENTRIES).fill(32, 12, 13) })).rejects.toThrow(/journalctl -o export/);
});

describe.each([
  ["binary", readJournalFile, journalFile(ENTRIES, "lz4")],
  ["exported", readJournalExport, journalExport(ENTRIES)],
])("a %s journal", (_, convert, whole) => {
  async function read(bytes: Buffer, chunkBytes = 2 ** 20, limit = 2 ** 20) {
    const lines = new ByteSource(convert(slices(chunksOf(bytes), chunkBytes), limit));
    return { text: (await buffer(lines)).toString(), damage: lines.damage };
  }

  test("reads the same in chunks of any size", async () => {
    const property = fc.asyncProperty(fc.integer({ min: 1, max: 600 }), async (chunkBytes) => {
      expect(await read(whole, chunkBytes)).toEqual({ text: JSON_LINES });
    });
    await fc.assert(property, { ...RUNS, numRuns: 40 });
  });

  test("that is cut inside an entry keeps those before it", async () => {
    const { text, damage } = await read(whole.subarray(0, whole.indexOf("größe")));
    expect(text).toBe(JSON_LINES.split(/(?<=\n)/, 2).join(""));
    expect(damage).toBe("cut short");
  });

  test("with any byte changed still gives lines of JSON, and no error but its own", async () => {
    const property = fc.asyncProperty(fc.nat(whole.length - 1), fc.nat(255), async (at, value) => {
      const { text, damage = "cut short" } = await read(Buffer.from(whole).fill(value, at, at + 1));
      for (const line of text.split("\n").slice(0, -1)) expect(JSON.parse(line)).toBeTypeOf("object");
      expect(damage).toMatch(/cut short|corrupt|newer kind/);
    });
    await fc.assert(property, RUNS);
  });

  test("stops at the limit on a document's size", async () => {
    expect((await read(whole, 100, 500)).damage).toMatch(/--max-document-size/);
  });
});
