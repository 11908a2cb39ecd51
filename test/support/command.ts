// Runs the built command as a user would. `npm test` builds first.
import { execFile } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { afterAll } from "vitest";
import { packagePath } from "../../src/model/package-path.ts";
import type { Result } from "../../src/model/result.ts";

export const COMMAND = packagePath("bin/firstfault.js");

export const SAMPLES = {
  kopsDump: packagePath("samples/kops-dump.tar.gz"),
  mustGather: packagePath("samples/must-gather.zip"),
  sosreport: packagePath("samples/sosreport.tar.xz"),
};

const root = mkdtempSync(join(tmpdir(), "firstfault-test-"));
afterAll(() => rmSync(root, { recursive: true, force: true }));

/** A new empty folder, removed when the test file ends. */
export function scratchFolder() {
  return mkdtempSync(join(root, "scratch-"));
}

/** Writes files, given by relative path, and returns their folder. */
export function writeTree(tree: Record<string, string | Buffer>, folder = scratchFolder()) {
  for (const [path, content] of Object.entries(tree)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
  return folder;
}

interface RunOptions {
  cwd?: string;
  stdin?: string | Buffer;
  env?: Record<string, string>;
}

export function run(program: string, args: string[], { cwd = scratchFolder(), stdin, env }: RunOptions = {}) {
  return new Promise<{ status: number | string; stdout: string; stderr: string; cwd: string }>((resolve) => {
    const options = { cwd, env: { ...process.env, ...env }, maxBuffer: 2 ** 28 };
    const child = execFile(program, args, options, (error, stdout, stderr) =>
      resolve({ status: error?.signal ?? error?.code ?? 0, stdout, stderr, cwd }),
    );
    // A command that refuses its arguments never reads its input.
    child.stdin?.on("error", () => {}).end(stdin);
  });
}

export function firstfault(args: string[], options?: RunOptions) {
  return run(process.execPath, [COMMAND, ...args], options);
}

/** Runs `analyze` with these inputs and flags, and fails unless it wrote both the report and the result. */
export async function analyzeInputs(args: string[], options?: RunOptions) {
  const outcome = await firstfault(["analyze", ...args, "-o", "report.html", "--json", "result.json"], options);
  const [report, json] = [join(outcome.cwd, "report.html"), join(outcome.cwd, "result.json")];
  if (!existsSync(report) || !existsSync(json)) throw new Error(`Exit status ${outcome.status}: ${outcome.stderr}`);
  return { ...outcome, report, result: JSON.parse(readFileSync(json, "utf8")) as Result };
}

/** Analyses a tree of files. Each of its top-level names is an input. */
export function analyzeFiles(tree: Record<string, string | Buffer>, ...flags: string[]) {
  const inputs = new Set(Object.keys(tree).map((path) => path.replace(/\/.*/, "")));
  return analyzeInputs([...inputs, ...flags], { cwd: writeTree(tree) });
}
