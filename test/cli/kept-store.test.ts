import { cpSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { analyzeInputs, firstfault, SAMPLES, scratchFolder, writeTree } from "../support/command.ts";
import { keepStore, rowsOf, writeBundle } from "./small-bundle.ts";

test.each(Object.values(SAMPLES))("the store of %s gives the same result as the bundle", async (sample) => {
  const { result, cwd } = await analyzeInputs([sample, "--store", "case.store"]);
  expect(result.incidents).not.toEqual([]);
  expect((await analyzeInputs([join(cwd, "case.store")])).result).toEqual(result);
  expect(statSync(join(cwd, "case.store")).mode & 0o777).toBe(0o700);
});

test("analysing a store into itself renews its findings", async () => {
  const store = await keepStore(SAMPLES.kopsDump);
  const query = "SELECT DISTINCT rule FROM findings WHERE rule = 'etcd/slow-disk'";
  expect(await rowsOf("sql", store, query)).toHaveLength(1);
  await analyzeInputs([store, "--store", store, "--mute", "etcd/slow-disk"]);
  expect(await rowsOf("sql", store, query)).toEqual([]);
});

test("a folder that is not a store is never overwritten", async () => {
  const cwd = writeTree({ "notes/mine.txt": "mine" });
  const outcome = await firstfault(["analyze", writeBundle(), "--store", "notes"], { cwd });
  expect(outcome).toMatchObject({ status: 1, stderr: expect.stringContaining("is not a store") });
  expect(readdirSync(cwd, { recursive: true })).toEqual(["notes", "notes/mine.txt"]);
});

test("a failed run leaves the earlier store as it was", async () => {
  const cwd = scratchFolder();
  const store = await keepStore(writeBundle(), join(cwd, "case.store"));
  expect(await firstfault(["analyze", "missing.zip", "--store", store], { cwd })).toMatchObject({ status: 1 });
  expect(readdirSync(cwd)).toEqual(["case.store"]);
  expect(await rowsOf("get", store, "pods")).toHaveLength(2);
});

test("every command names a store that is newer or damaged", async () => {
  const [newer, damaged] = [await keepStore(), join(scratchFolder(), "damaged")];
  cpSync(newer, damaged, { recursive: true });
  writeFileSync(join(damaged, "records", "part-0.parquet"), "cut");
  const manifest = join(newer, "firstfault-store.json");
  writeFileSync(manifest, JSON.stringify({ ...JSON.parse(readFileSync(manifest, "utf8")), formatVersion: 99 }));
  for (const [command = "", ...rest] of [["analyze"], ["logs"], ["get", "pods"], ["sql", "FROM records"]]) {
    for (const [store, cause] of [
      [newer, "version 99"],
      [damaged, "records"],
    ] as const) {
      const { status, stderr } = await firstfault([command, store, ...rest]);
      expect({ status, stderr }).toEqual({ status: 1, stderr: expect.stringContaining(store) });
      expect(stderr).toContain(cause);
    }
  }
});

test("only sql takes a folder of stores", async () => {
  const store = await keepStore();
  const outcome = await firstfault(["logs", join(store, "..")]);
  expect(outcome).toMatchObject({ status: 1, stderr: expect.stringContaining(`such as ${store}`) });
});
