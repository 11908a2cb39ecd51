import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { writeTree } from "../support/command.ts";
import { klogText, tar, tgz, zip } from "./archives.ts";
import { readFiles, readPaths } from "./read.ts";

const LINES = klogText(3);

test.each([tar, zip])("names that climb out of a $name stay inside it", async (packUp) => {
  const { entries, warnings } = await readFiles({ b: await packUp({ "../../up.log": LINES, "/root.log": LINES }) });
  expect(entries.map(({ path }) => path)).toEqual(["b/up.log", "b/root.log"]);
  expect(warnings).toEqual([expect.stringMatching(/point outside their archive.*\.\.\/\.\.\/up\.log in b/)]);
});

test("control characters in a name do not reach the terminal", async () => {
  const { entries } = await readFiles({ b: await tar({ "a\x1b[2J\n.log": LINES }) });
  expect(entries[0]!.path).toBe("b/a\ufffd[2J\ufffd.log");
});

test("a folder's links are not followed out of it or round in circles, and those that lead nowhere are named", async () => {
  const root = writeTree({ "outside/private.log": "private\n", "b/a.log": LINES });
  const links = { "same.log": "a.log", "file.log": "../outside/private.log", folder: join(root, "outside"), here: "." };
  for (const [name, target] of Object.entries({ ...links, ping: "pong", pong: "ping" })) {
    symlinkSync(target, join(root, "b", name));
  }
  const { texts, warnings } = await readPaths([join(root, "b")]);
  expect(texts).toEqual({ "a.log": LINES });
  expect(warnings).toEqual([expect.stringMatching(/not followed: b\/file\.log, b\/folder, b\/ping and 1 more/)]);
});

describe("limits", () => {
  test("the unpacked size counts what a small archive swells to", async () => {
    const files = { b: await tgz({ "a.log": "x\n".repeat(500_000) }) };
    await expect(readFiles(files, { unpackedBytes: 999_999 })).rejects.toThrow(/--max-unpacked-size/);
    expect((await readFiles(files, { unpackedBytes: 1_100_000 })).warnings).toEqual([]);
  });

  test("a file that is skipped inside a compressed archive counts too", async () => {
    const files = { b: await tgz({ "tls.key": "x".repeat(1_000_000), "a.log": LINES }) };
    await expect(readFiles(files, { unpackedBytes: 100_000 })).rejects.toThrow(/--max-unpacked-size/);
  });

  test("files are counted across archives", async () => {
    const files = { b: await tar({ inner: zip({ "a.log": LINES, "b.log": LINES }) }) };
    await expect(readFiles(files, { entries: 2 })).rejects.toThrow(/more than 2 files.*--max-entries/);
    expect((await readFiles(files, { entries: 3 })).entries).toHaveLength(2);
  });

  test("an archive that lies too deep is left out, and the rest is read", async () => {
    const files = { b: await tgz({ two: await tgz({ three: await tgz({ "deep.log": LINES }) }), "a.log": LINES }) };
    const { texts, warnings } = await readFiles(files, { nesting: 2 });
    expect(texts).toEqual({ "a.log": LINES });
    expect(warnings).toEqual([expect.stringMatching(/b\/two\/three: .*--max-nesting/)]);
    expect((await readFiles(files, { nesting: 3 })).texts).toHaveProperty(["deep.log"]);
  });

  test("stacked compressions count as nesting", async () => {
    const stacked = Array.from({ length: 30 }).reduce<Buffer>((bytes) => gzipSync(bytes), Buffer.from(LINES));
    await expect(readFiles({ b: stacked })).rejects.toThrow(/--max-nesting/);
  });
});
