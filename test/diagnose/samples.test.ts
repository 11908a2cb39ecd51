import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { readInputs } from "../../src/ingest/inputs.ts";
import { DEFAULT_LIMITS } from "../../src/model/limits.ts";
import { partsOf } from "../report/parts.ts";
import { analyzeInputs, SAMPLES, scratchFolder } from "../support/command.ts";

const STORIES = [
  { name: "kopsDump", status: "recovered", area: "disk", cites: /slow fdatasync/ },
  { name: "mustGather", status: "ongoing", area: "etcd", cites: /NOSPACE|database space exceeded/ },
  { name: "sosreport", status: "ongoing", area: "runtime", cites: /SystemdCgroup/ },
] as const;

async function linesByPath(input: string) {
  const files = new Map<string, string[]>();
  const options = { limits: DEFAULT_LIMITS, scratchFolder: scratchFolder(), warn() {} };
  for await (const { path, body } of readInputs([input], options)) {
    const chunks: Buffer[] = [];
    for await (const chunk of body) chunks.push(Buffer.from(chunk));
    files.set(path, Buffer.concat(chunks).toString().split("\n"));
  }
  return files;
}

/** A quote from an object reads `field: value`. The file may escape that value, and fold it over further lines. */
function says(line: string, quote: string) {
  const value = /^\S+: (.+)/.exec(quote)?.[1];
  const words = (text: string) => text.match(/[A-Za-z\d]+/g) ?? [];
  return (
    line.includes(quote) || (value !== undefined && words(line).join(" ").includes(words(value).slice(0, 4).join(" ")))
  );
}

describe.each(STORIES)("$name", ({ name, status, area, cites }) => {
  const analysed = analyzeInputs([SAMPLES[name]]);

  test("is one story with the injected fault at its root", async () => {
    const { incidents, findings } = (await analysed).result;
    expect(incidents).toMatchObject([{ status, confidence: "confirmed", owner: { area } }]);
    const root = findings.find(({ id }) => id === incidents[0]!.rootCause)!;
    expect(root.evidence.map(({ text }) => text).join("\n")).toMatch(cites);
  });

  test("every quote is at its path and line, from logs and objects alike", async () => {
    const { result } = await analysed;
    const quotes = [...result.findings, ...result.harmless, ...result.checks].flatMap(({ evidence }) => evidence);
    const lines = await linesByPath(SAMPLES[name]);
    const misplaced = quotes.filter(({ path, line, text }) => line && !says(lines.get(path)![line - 1]!, text));
    expect(quotes.filter(({ line }) => line).length).toBeGreaterThan(10);
    expect(misplaced).toEqual([]);
  });

  test("the report's tables count what the result counts", async () => {
    const { report, result } = await analysed;
    const count = (table: string) => partsOf(report, table).flat().length;
    expect(["events", "files", "nodes"].map(count)).toEqual([
      result.inventory.events,
      result.files.length,
      result.cluster.nodes.length,
    ]);
  });

  test("gives the same result with other workers in another time zone", async () => {
    const other = await analyzeInputs([SAMPLES[name], "--workers", "3"], { env: { TZ: "Pacific/Chatham" } });
    expect(other.result).toEqual((await analysed).result);
  });
});

test.each(["kopsDump", "sosreport"] as const)("%s gives the same result in any order of entries", async (name) => {
  const tree = scratchFolder();
  execFileSync("tar", ["-xf", SAMPLES[name], "-C", tree], { stdio: "ignore" });
  const files = execFileSync("find", [".", "-type", "f"], { cwd: tree, encoding: "utf8" }).trim().split("\n");
  const [forwards, backwards] = await Promise.all(
    [files, files.toReversed()].map((order) => {
      const archive = join(scratchFolder(), "bundle.tar");
      execFileSync("tar", ["-cf", archive, "-C", tree, "-T", "-"], { input: order.join("\n") });
      return analyzeInputs([archive]);
    }),
  );
  expect(forwards!.result.incidents).toHaveLength(1);
  expect(backwards!.result).toEqual(forwards!.result);
});
