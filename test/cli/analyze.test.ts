import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test, vi } from "vitest";
import { resultSchema } from "../../src/result-schema.ts";
import {
  analyzeFiles,
  analyzeInputs,
  COMMAND,
  firstfault,
  run,
  SAMPLES,
  scratchFolder,
  writeTree,
} from "../support/command.ts";
import { expectNoSecret, writeBundle } from "./small-bundle.ts";

test.each([
  [SAMPLES.kopsDump, "recovered", /slow fdatasync/],
  [SAMPLES.mustGather, "ongoing", /NOSPACE|space exceeded|quota/],
  [SAMPLES.sosreport, "ongoing", /SystemdCgroup/],
])("names the injected fault of %s", async (sample, status, quote) => {
  const { result, stdout } = await analyzeInputs([sample]);
  expect(resultSchema.parse(result)).toEqual(result);
  const [incident] = result.incidents;
  expect(incident?.status).toBe(status);
  expect(JSON.stringify(result.findings.find(({ id }) => id === incident?.rootCause)?.evidence)).toMatch(quote);
  expect(stdout).toMatch(/\nReport: report.html\n$/);
});

test("with --json -, standard output holds the JSON alone", async () => {
  const { stdout, stderr } = await firstfault(["analyze", "-", "--json", "-"], {
    stdin: readFileSync(SAMPLES.kopsDump),
  });
  expect(JSON.parse(stdout).inventory.nodes).toBe(3);
  expect(stderr).toContain("Report: report.html");
});

test("--anonymize leaves names and addresses only in the mapping, which is private", async () => {
  const flags = ["--anonymize", "--mapping", "names.json", "--markdown", "ticket.md"];
  const { cwd, stdout, stderr } = await analyzeInputs([writeBundle(), ...flags]);
  const written = ["report.html", "result.json", "ticket.md"].map((file) => readFileSync(join(cwd, file), "utf8"));
  const everything = [stdout, stderr, ...written].join("\n");
  expect(everything).not.toMatch(/acme\.com|10\.7\.0\./);
  expectNoSecret(everything);
  const mapping = JSON.parse(readFileSync(join(cwd, "names.json"), "utf8"));
  expect(written[1]).toContain(mapping["elm.acme.com"]);
  expect(statSync(join(cwd, "names.json")).mode & 0o777).toBe(0o600);
});

describe("exit status", () => {
  test.each([
    [SAMPLES.kopsDump, "ongoing", 0],
    [SAMPLES.kopsDump, "any", 3],
    [SAMPLES.mustGather, "ongoing", 3],
  ])("of %s with --fail-on %s is %i, and the report is written", async (sample, incident, status) => {
    expect(await analyzeInputs([sample, "--fail-on", incident])).toMatchObject({ status });
  });

  test.each([
    [[], "Usage:"],
    [["analyse", "a"], "Did you mean analyze?"],
    [["analyze"], "missing required argument"],
    [["analyze", "a", "--workers", "0"], "whole number"],
    [["analyze", "a", "--max-size", "10KB"], "at least 1MB"],
    [["analyze", "a", "--tz", "CST"], "Give a zone"],
    [["analyze", "a", "--since", "2024-02-30"], "Give a time"],
    [["analyze", "a", "--mapping", "m.json"], "--mapping needs --anonymize"],
    [["analyze", "a", "-o", "./a"], "would be overwritten"],
    [["analyze", "a", "-o", "b", "--json", "b"], "two outputs"],
  ])("of %j is 2", async (args, message) => {
    expect(await firstfault(args)).toMatchObject({ status: 2, stdout: "", stderr: expect.stringContaining(message) });
  });

  test.each([
    [["missing.tar.gz"], /missing\.tar\.gz/],
    [["empty.log"], /empty/],
    [["noise.bin"], /text|binary/],
    [["good.log", "--json", "no/such/folder.json"], /Cannot write no\/such\/folder\.json/],
    [["good.log", "--tmp-dir", "no/such/folder"], /temporary folder: no such/],
    [["good.log", "--rules", "no-rules"], /no-rules/],
  ])("of %j is 1, with one sentence, and an earlier report stays", async (args, cause) => {
    const files = {
      "empty.log": "",
      "good.log": "2024-03-12T10:00:00Z ready\n",
      "noise.bin": Buffer.from(Array.from({ length: 4096 }, (_, index) => (index * index) % 251)),
      "report.html": "earlier",
    };
    const { status, stderr, cwd } = await firstfault(["analyze", ...args], { cwd: writeTree(files) });
    expect({ status, stderr }).toEqual({ status: 1, stderr: expect.stringMatching(/^error: (?!unexpected).*\n$/) });
    expect(stderr).toMatch(cause);
    expect(readdirSync(cwd).sort()).toEqual(Object.keys(files));
    expect(readFileSync(join(cwd, "report.html"), "utf8")).toBe("earlier");
  });
});

describe("leaves nothing behind", () => {
  test.each(["analyze", "logs", "patterns"])("after %s", async (command) => {
    const temporary = scratchFolder();
    expect(await firstfault([command, writeBundle()], { env: { TMPDIR: temporary } })).toMatchObject({ status: 0 });
    expect(readdirSync(temporary)).toEqual([]);
  });

  test.each([
    ["SIGINT", []],
    ["SIGTERM", []],
    ["SIGHUP", ["--store", "case.store"]],
  ] as const)("on %s while it reads, with %j", async (signal, flags) => {
    const cwd = writeTree({ "report.html": "earlier" });
    const child = spawn(process.execPath, [COMMAND, "analyze", "-", "--tmp-dir", ".", ...flags], { cwd });
    // The input stays open, so the command is still reading when the pipe has taken more than it can buffer.
    await new Promise((resolve) => child.stdin.write("2024-03-12T10:00:00Z ready\n".repeat(100_000), resolve));
    const folders = await vi.waitUntil(() => {
      const names = readdirSync(cwd).filter((name) => name !== "report.html");
      return names.length > 0 && names;
    });
    for (const folder of folders) expect(statSync(join(cwd, folder)).mode & 0o777).toBe(0o700);
    child.kill(signal);
    expect(await once(child, "exit")).toEqual([null, signal]);
    expect(readdirSync(cwd)).toEqual(["report.html"]);
    expect(readFileSync(join(cwd, "report.html"), "utf8")).toBe("earlier");
  });

  test("when the report cannot be written whole", async () => {
    const cwd = writeTree({ "a.log": "2024-03-12T10:00:00Z ready\n", "report.html": "earlier" });
    const script = `ulimit -f 32; "$0" "$1" analyze a.log`;
    const { status, stderr } = await run("bash", ["-c", script, process.execPath, COMMAND], { cwd });
    expect({ status, stderr }).toEqual({ status: 1, stderr: expect.stringContaining("Cannot write report.html") });
    expect(readdirSync(cwd)).toEqual(["a.log", "report.html"]);
    expect(readFileSync(join(cwd, "report.html"), "utf8")).toBe("earlier");
  });
});

test.runIf(process.platform === "linux")("shows progress on a terminal, and not in a pipe", async () => {
  const command = `'${process.execPath}' '${COMMAND}' analyze '${SAMPLES.kopsDump}'`;
  const onTerminal = await run("script", ["-qec", command, "/dev/null"], { env: { TERM: "xterm" } });
  expect(onTerminal.stdout).toMatch(/Reading.*Report: report.html/s);
  expect((await firstfault(["analyze", SAMPLES.kopsDump])).stderr).not.toContain("Reading");
});

test.each(["analyze", "logs", "patterns", "get", "sql", "rules"])("%s --help has examples", async (command) => {
  const { status, stdout } = await firstfault([command, "--help"]);
  expect({ status, stdout }).toEqual({
    status: 0,
    stdout: expect.stringContaining(`Examples:\n  firstfault ${command} `),
  });
});

test("lines that end in CR alone are not misread in silence", async () => {
  const line = "E0312 10:00:10.000000       1 main.go:42] the spring is unwound\r";
  const { result, stderr } = await analyzeFiles({ "app.log": line.repeat(5) });
  expect(result.files).toMatchObject([{ status: "partial" }]);
  expect(stderr).toContain("its lines end in CR alone");
});
