import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { readInputs } from "../../src/ingest/inputs.ts";
import { DEFAULT_LIMITS } from "../../src/model/limits.ts";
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

describe.each(STORIES)("$name", ({ name, status, area, cites }) => {
  const analysed = analyzeInputs([SAMPLES[name]]);

  test("is one story with the injected fault at its root", async () => {
    const { incidents, findings } = (await analysed).result;
    expect(incidents).toMatchObject([{ status, confidence: "confirmed", owner: { area } }]);
    const root = findings.find(({ id }) => id === incidents[0]!.rootCause)!;
    expect(root.evidence.map(({ text }) => text).join("\n")).toMatch(cites);
  });

  test("every log quote is the text at its path and line", async () => {
    const { findings, harmless, files } = (await analysed).result;
    const logs = new Set(files.filter(({ lines }) => lines !== undefined).map(({ path }) => path));
    const quotes = [...findings, ...harmless].flatMap(({ evidence }) => evidence).filter(({ path }) => logs.has(path));
    const lines = await linesByPath(SAMPLES[name]);
    expect(quotes.length).toBeGreaterThan(10);
    for (const { path, line, text } of quotes) expect(lines.get(path)![line! - 1], `${path}:${line}`).toContain(text);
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
