import { writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { scratchFolder } from "../support/command.ts";
import { compress, HAS_COMPRESSORS, klogText, noise, PACKAGINGS, tar, tgz, zip } from "./archives.ts";
import { readFiles, readPaths } from "./read.ts";

const LOGS = { "small.log": klogText(3), "large.log": klogText(30_000), "müller ノード.log": klogText(40) };
const LINES = klogText(3);

test.each(PACKAGINGS)("a %s is read whatever it is called", async (_, packUp) => {
  const { texts, warnings } = await readFiles({ "attachment.dat": await packUp(LOGS) });
  expect(texts).toEqual(LOGS);
  expect(warnings).toEqual([]);
});

test("a nested file's path goes through its archives, and its role comes from its unpacked name", async () => {
  const inner = zip({ "var\\log\\pods\\shop_cart-0_0a1b2c3d\\app\\2.log.20240312-100000.gz": gzipSync(LINES) });
  const { entries } = await readFiles({ "case.tgz": await tgz({ "./node.zip": inner }) });
  expect(entries).toEqual([
    {
      path: "case.tgz/node.zip/var/log/pods/shop_cart-0_0a1b2c3d/app/2.log.20240312-100000.gz",
      role: { is: "log", identity: { namespace: "shop", pod: "cart-0", container: "app", restart: 2 } },
      text: LINES,
    },
  ]);
});

describe("streams that were joined with cat are read to the end", () => {
  test.each([3, 30_000])("gzip of %i lines each", async (lines) => {
    const text = klogText(lines);
    const { texts } = await readFiles({ "a.gz": Buffer.concat([gzipSync(text), gzipSync(text)]) });
    expect(texts).toEqual({ "a.gz": text + text });
  });

  test.skipIf(!HAS_COMPRESSORS).each(["xz", "zstd", "bzip2"] as const)("%s", async (program) => {
    const { texts } = await readFiles({ a: Buffer.concat([compress(program, LINES), compress(program, LINES)]) });
    expect(texts).toEqual({ a: LINES + LINES });
  });
});

test("every file that is left out is listed with its reason", async () => {
  const archive = await tar({
    "a.log": LINES,
    "b.log": { hardLink: "./a.log" },
    "._a.log": noise("apple", 100),
    "empty.log": "",
    core: noise("core", 5000),
    image: Buffer.alloc(5000).fill("MAGIC", 0, 5),
    "tls.key": "x",
  });
  const { entries, warnings } = await readFiles({ b: archive });
  expect(entries.map(({ path, role }) => [path, role.is === "skipped" && role.reason])).toEqual([
    ["b/a.log", false],
    ["b/b.log", "a hard link to a.log"],
    ["b/._a.log", "a desktop's own metadata"],
    ["b/empty.log", "it is empty"],
    ["b/core", expect.stringContaining("it is binary")],
    ["b/image", expect.stringContaining("it is binary")],
    ["b/tls.key", "holds credentials"],
  ]);
  expect(warnings).toEqual([]);
});

test.each([
  ["NULs after a crash", `${"\0".repeat(5000)}${LINES}`],
  ["colours", LINES.replace(/\w+/g, "\x1b[31m$&\x1b[0m")],
  ["UTF-16", Buffer.from(`\ufeff${LINES}`, "utf16le")],
  ["Chinese", "节点重启之后一直没有就绪\n".repeat(200)],
])("a log with %s is not taken for binary", async (_, content) => {
  const { entries } = await readFiles({ "a.log": content });
  expect(entries[0]!.role.is).toBe("unknown");
});

test("a name that an archive holds twice gives two files", async () => {
  const { entries } = await readFiles({ b: await tar({ "a.log": "old\n", "./a.log": "new\n" }) });
  expect(entries.map(({ path, text }) => [path, text])).toEqual([
    ["b/a.log", "old\n"],
    ["b/a.log (2)", "new\n"],
  ]);
});

test("inputs of one name are told apart by their folders, and one given twice is read once", async () => {
  const paths = [scratchFolder(), scratchFolder()].map((folder) => `${folder}/a.log`);
  for (const path of paths) writeFileSync(path, LINES);
  const { entries } = await readPaths([...paths, paths[0]!]);
  expect(entries.map(({ path }) => path)).toEqual(paths.map((path) => path.split("/").slice(-2).join("/")));
});

test("Docker's log takes its pod from the kubelet's link, even when that comes later", async () => {
  const id = "ab".repeat(32);
  const log = `var/lib/docker/containers/${id}/${id}-json.log`;
  const { entries } = await readFiles({
    b: await tar({ [log]: LINES, [`var/log/containers/cart-0_shop_app-${id}.log`]: { symlink: `/${log}` } }),
  });
  expect(entries).toMatchObject([{ text: LINES, role: { identity: { namespace: "shop", pod: "cart-0" } } }]);
});

test("the link /etc/localtime gives the zone", async () => {
  const { entries } = await readFiles({
    b: await tar({ "etc/localtime": { symlink: "../usr/share/zoneinfo/America/St_Johns" } }),
  });
  expect(entries).toMatchObject([{ role: { is: "config", name: "timezone" }, text: "America/St_Johns\n" }]);
});
