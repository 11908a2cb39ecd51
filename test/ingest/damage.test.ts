import { isDeepStrictEqual } from "node:util";
import { gzipSync } from "node:zlib";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { UserError } from "../../src/model/user-error.ts";
import { cut, klogText, noise, PACKAGINGS, tar, tgz, zip } from "./archives.ts";
import { readFiles } from "./read.ts";

const FILES = { "a.log": klogText(30, "a"), "b.log": klogText(60, "b"), "c.log": klogText(30, "c") };
const RUNS = { seed: 20240312, numRuns: 60 };

/** Nothing for a refusal, which has to name the input and a cause. Any other error fails the test. */
async function readOrRefuse(bytes: Buffer) {
  try {
    return await readFiles({ bundle: bytes });
  } catch (error) {
    if (error instanceof UserError && /^Cannot read bundle: \w.{8,}\.$/.test(error.message)) return undefined;
    throw error;
  }
}

describe.each(PACKAGINGS)("a %s", (packaging, packUp) => {
  test("that is cut gives all that came before the cut, and says so", async () => {
    const large = klogText(30_000);
    const { texts, warnings } = await readFiles({ b: cut(await packUp({ ...FILES, "large.log": large }), 0.8) });
    expect(texts).toMatchObject(FILES);
    expect(texts["large.log"]!.length).toBeGreaterThan(large.length / 2);
    expect(large.startsWith(texts["large.log"]!)).toBe(true);
    expect(warnings).toContainEqual(expect.stringMatching(/large\.log: cut short/));
  });

  test("that is cut anywhere gives true text, and never loses any in silence", async () => {
    const whole = await packUp(FILES);
    // Less than one tar header cannot be told from any other file.
    const lengths = fc.integer({ min: packaging === "tar" ? 512 : 10, max: whole.length - 1 });
    const property = fc.asyncProperty(lengths, async (length) => {
      const outcome = await readOrRefuse(whole.subarray(0, length));
      if (!outcome) return;
      const { texts, warnings } = outcome;
      for (const [name, text] of Object.entries(FILES)) expect(text.startsWith(texts[name] ?? "")).toBe(true);
      expect(warnings.length > 0 || isDeepStrictEqual(texts, FILES)).toBe(true);
    });
    await fc.assert(property, RUNS);
  });

  test("with any bit flipped is read or refused, and its checksums are heeded", async () => {
    const whole = await packUp(FILES);
    const hasChecksum = packaging !== "tar" && packaging !== "tar.zst";
    const property = fc.asyncProperty(fc.nat(whole.length - 1), fc.nat(7), async (at, bit) => {
      const outcome = await readOrRefuse(Buffer.from(whole).fill(whole[at]! ^ (1 << bit), at, at + 1));
      // A flip in the first bytes makes it another kind of file.
      if (!outcome || !hasChecksum || outcome.warnings.length > 0 || outcome.entries[0]!.path === "bundle") return;
      expect(Object.values(outcome.texts)).toEqual(Object.values(FILES));
    });
    await fc.assert(property, RUNS);
  });
});

test.each([
  ["gzip", gzipSync(klogText(5000)).fill(0xff, 9000, 9100), /corrupt|checksum/],
  ["zip", zip({ "x.log": klogText(5) }).subarray(0, 20), /cut short/],
  ["7z", Buffer.from("7z\xbc\xaf\x27\x1c\0\x04", "latin1"), /7z is not supported/],
])("a bad %s inside an archive does not take the rest with it", async (_, bad, reason) => {
  const { texts, warnings } = await readFiles({ b: await tgz({ bad, ...FILES }) });
  expect(texts).toMatchObject(FILES);
  expect(warnings).toEqual([expect.stringMatching(reason)]);
});

test("a tar that ends between two files is still cut short", async () => {
  const { texts, warnings } = await readFiles({ b: (await tar(FILES)).subarray(0, -1024) });
  expect(texts).toEqual(FILES);
  expect(warnings).toEqual(["Could not read all of b: cut short."]);
});

test.each([0, 2])("a zip that counts %i of its three files gives them all", async (count) => {
  const bytes = zip(FILES);
  bytes.writeUInt16LE(count, bytes.length - 12);
  expect(await readFiles({ b: bytes })).toMatchObject({ texts: FILES, warnings: [] });
});

test("a zip whose index is not where it says is read from the front", async () => {
  const bytes = zip(FILES, { streamed: true });
  bytes.writeUInt32LE(7, bytes.length - 6);
  const { texts, warnings } = await readFiles({ b: bytes });
  expect(texts).toEqual(FILES);
  expect(warnings).toEqual([expect.stringContaining("its index is damaged")]);
});

test("junk after a gzip stream costs none of its text", async () => {
  const { texts, warnings } = await readFiles({ a: Buffer.concat([gzipSync(FILES["a.log"]), Buffer.from("<html>")]) });
  expect(texts).toEqual({ a: FILES["a.log"] });
  expect(warnings).toEqual(["Could not read all of a: followed by bytes that are not gzip."]);
});

test("one useless input among others is a warning", async () => {
  const { texts, warnings } = await readFiles({ "photo.jpg": noise("photo", 5000), ...FILES });
  expect(texts).toEqual(FILES);
  expect(warnings).toEqual([expect.stringMatching(/^Cannot read photo\.jpg: it is binary/)]);
});

test.each([
  ["empty", "", /it is empty/],
  ["binary", noise("binary", 9000), /it is binary/],
  ["encrypted with gpg", Buffer.concat([Buffer.from("8c0d04090302", "hex"), noise("gpg", 900)]), /it is encrypted/],
  ["a zip with a password", zip(FILES, { flags: 1 }), /it is encrypted; unpack it with its password/],
  ["a zip of an unknown method", zip(FILES, { method: 14 }), /zip method 14 is not supported/],
  ["a zip of pictures", zip({ "a.png": noise("png", 900) }), /it holds no logs/],
])("an input that is %s is refused with the cause", async (_, bytes, cause) => {
  await expect(readFiles({ b: bytes })).rejects.toThrow(cause);
});
