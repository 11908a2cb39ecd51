import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import * as library from "../src/index.ts";
import { packagePath } from "../src/model/package-path.ts";
import { analyzeInputs, run, SAMPLES, scratchFolder } from "./support/command.ts";

/** Runs a module that imports the built package by its name, as a user's would. */
function runModule(body: string, temporary = scratchFolder()) {
  const source = `import { analyze, UserError } from "firstfault"; const sample = process.argv[1]; ${body}`;
  const options = { cwd: packagePath("."), env: { TMPDIR: temporary } };
  return run(process.execPath, ["--input-type=module", "-e", source, SAMPLES.sosreport], options);
}

test("exports no more than is documented", () => {
  expect(Object.keys(library).sort()).toEqual(["UserError", "analyze"]);
});

test("gives the command's result and report, and prints nothing", async () => {
  const report = join(scratchFolder(), "report.html");
  const { stdout, stderr } = await runModule(`
    const analysis = await analyze([sample]);
    await analysis.writeReport(${JSON.stringify(report)});
    await analysis.close();
    console.log(JSON.stringify(analysis.result));`);
  const command = await analyzeInputs([SAMPLES.sosreport]);
  expect(stderr).toBe("");
  expect(JSON.parse(stdout)).toEqual(command.result);
  expect(readFileSync(report, "utf8") === readFileSync(command.report, "utf8")).toBe(true);
});

test("a program that forgets to close still ends, and leaves nothing behind", async () => {
  const temporary = scratchFolder();
  expect(await runModule("await analyze([sample]);", temporary)).toMatchObject({ status: 0, stderr: "" });
  expect(readdirSync(temporary)).toEqual([]);
});

test("rejects with a UserError for what the caller can mend", async () => {
  const { stdout } = await runModule(`
    const closed = await analyze([sample]);
    await closed.close();
    const attempts = [
      () => analyze([]),
      () => analyze(["missing.zip"]),
      () => analyze([sample], { mute: ["no/such-rule"] }),
      () => analyze([sample], { zones: [{ zone: "Mars/Olympus" }] }),
      () => closed.writeReport("late.html"),
    ];
    for (const attempt of attempts) await attempt().catch((error) => console.log(error instanceof UserError));`);
  expect(stdout).toBe("true\n".repeat(5));
});
