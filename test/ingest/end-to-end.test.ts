import { chmodSync, existsSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import type { Result } from "../../src/model/result.ts";
import { analyzeFiles, analyzeInputs, COMMAND, firstfault, run, scratchFolder, writeTree } from "../support/command.ts";
import { cut, type Files, klogText, noise, tar, tgz, zip } from "./archives.ts";
import { journalExport, journalFile } from "./journal-files.ts";

const at = (second: number) => new Date(Date.UTC(2024, 2, 12, 10, 0, second)).toISOString();
const LOGS = "namespaces/kube-system/pods/etcd-cp-1/etcd/etcd/logs";
const EVENTS = "namespaces/kube-system/core/events.yaml";
const slowSync = (second: number) =>
  `${at(second)} {"level":"warn","ts":"${at(second)}","caller":"wal/wal.go:805","msg":"slow fdatasync","took":"6.4s"}\n`;
const BUNDLE = {
  timestamp: "2024-03-12 10:08:05.1 +0000 UTC m=+0.25\n",
  [`${LOGS}/current.log`]: [0, 10, 20, 30, 40, 50].map(slowSync).join(""),
};
const WHOLE_LOG = { status: "parsed", lines: 6, firstTime: at(0), lastTime: at(50) };

function file({ files }: Result, ending: string) {
  return files.find(({ path }) => path.endsWith(ending));
}

function inFolder(files: Files) {
  return Object.fromEntries(Object.entries(files).map(([path, body]) => [`b/${path}`, body]));
}

/** The bundle's log is read whole, and one warning about something else reaches both the result and stderr. */
function expectSurvival({ status, stderr, result }: Awaited<ReturnType<typeof analyzeFiles>>, about: RegExp) {
  expect(status).toBe(0);
  expect(file(result, "current.log")).toMatchObject(WHOLE_LOG);
  expect(result.warnings).toContainEqual(expect.stringMatching(about));
  expect(stderr).toMatch(about);
}

/** Gives the message of a run that has to end with no report, no stack trace and nothing left behind. */
async function refusal(files: Files, args: string[], start = firstfault) {
  const [cwd, TMPDIR] = [writeTree(files), scratchFolder()];
  const { status, stderr } = await start(["analyze", ...args, "-o", "report.html"], { cwd, env: { TMPDIR } });
  expect(stderr).not.toMatch(/^\s+at /m);
  expect(status).toBe(1);
  expect(existsSync(join(cwd, "report.html"))).toBe(false);
  expect(readdirSync(TMPDIR)).toEqual([]);
  return stderr;
}

test("a folder, nested archives and standard input give the same findings", async () => {
  const nested = await tgz({ "inner.zip": zip(BUNDLE) });
  const outcomes = [
    await analyzeFiles(inFolder(BUNDLE)),
    await analyzeFiles({ "wrong.txt": nested }),
    await analyzeInputs(["-"], { stdin: zip(BUNDLE) }),
  ];
  const titles = outcomes.map(({ result }) => result.findings.map(({ title }) => title));
  expect(titles[0]).toContainEqual(expect.stringContaining("etcd"));
  expect(titles).toEqual([titles[0], titles[0], titles[0]]);
  for (const { result } of outcomes) expect(file(result, "current.log")).toMatchObject(WHOLE_LOG);
});

test("binary, exported and JSON journals give their lines, hosts and times", async () => {
  const entries = (host: string) =>
    [0, 50].map((second) => ({
      micros: Date.parse(at(second)) * 1000,
      fields: { _HOSTNAME: host, SYSLOG_IDENTIFIER: "kubelet", MESSAGE: "two\nlines" },
    }));
  const asJson = entries("cp-3").map(({ micros, fields }) => {
    const wordy = { _CMDLINE: "a command that is long and has many words in it ".repeat(30) };
    return `${JSON.stringify({ ...wordy, ...fields, __REALTIME_TIMESTAMP: `${micros}` })}\n`;
  });
  const files = { a: journalFile(entries("cp-1")), b: journalExport(entries("cp-2")), c: asJson.join("") };
  const { result } = await analyzeFiles(files);
  expect(result.files).toEqual(Object.keys(files).map((path) => ({ ...WHOLE_LOG, path, lines: 2 })));
  expect(result.cluster.nodes).toEqual(["cp-1", "cp-2", "cp-3"]);
});

describe("damage", () => {
  test("a cut archive is analysed up to the cut", async () => {
    const outcome = await analyzeFiles({ b: cut(await tgz({ ...BUNDLE, "last.log": klogText(5000) }), 0.6) });
    expectSurvival(outcome, /last\.log: cut short/);
    expect(file(outcome.result, "last.log")).toMatchObject({ status: "partial", reason: "cut short" });
  });

  test.each([
    ["first.log.gz", gzipSync(klogText(5000)).fill(0xff, 9000, 9100)],
    [EVENTS, 'apiVersion: v1\nitems:\n- kind: Event\n  reason: [Unhealthy\n  message: "Readi'],
  ])("a broken %s is named, and the rest survives", async (name, body) => {
    const outcome = await analyzeFiles({ b: await tgz({ [name]: body, ...BUNDLE }) });
    expectSurvival(outcome, new RegExp(name));
    expect(file(outcome.result, name)?.status).toMatch(/partial|failed/);
  });

  test("a file that may not be read is named", async () => {
    const cwd = writeTree(inFolder({ ...BUNDLE, "locked.log": klogText(3) }));
    chmodSync(join(cwd, "b/locked.log"), 0);
    const command = [process.execPath, COMMAND, "analyze", "b", "--json", "result.json"];
    // Permissions bind root only once it has given up these capabilities.
    if (process.getuid?.() === 0) command.unshift("setpriv", "--bounding-set=-dac_override,-dac_read_search");
    const outcome = await run(command[0]!, command.slice(1), { cwd });
    const result = JSON.parse(readFileSync(join(cwd, "result.json"), "utf8"));
    expectSurvival({ ...outcome, result, report: "" }, /locked\.log: permission denied/);
    expect(file(result, "locked.log")?.status).toBe("failed");
  });

  test("a temporary folder that takes no more ends the run, and is left empty", async () => {
    const withSmallFiles: typeof firstfault = (args, options) =>
      run("sh", ["-c", 'ulimit -f 64 && exec "$@"', "sh", process.execPath, COMMAND, ...args], options);
    const log = klogText(20_000);
    for (const b of [log, await tar({ "spooled.zip": zip({ "a.log": log }) })]) {
      expect(await refusal({ b }, ["b"], withSmallFiles)).toMatch(/Cannot write to the temporary folder: .*--tmp-dir/);
    }
  });

  test("a worker that dies ends the run, and nothing is left behind", async () => {
    const dying = "import {isMainThread} from 'node:worker_threads'; if (!isMainThread) process.exit(1)";
    const withDyingWorkers: typeof firstfault = (args, options) =>
      run(process.execPath, ["--import", `data:text/javascript,${dying}`, COMMAND, ...args], options);
    const files = { "a.log": klogText(1000).repeat(200) };
    expect(await refusal(files, ["a.log"], withDyingWorkers)).toMatch(/A parsing worker failed/);
  });

  test.each([
    ["missing", {}, /no such file/],
    ["empty", { b: "" }, /it is empty/],
    ["binary", { b: noise("binary", 9000) }, /it is binary/],
  ])("an input that is %s is refused", async (_, files, cause) => {
    expect(await refusal(files, ["b"])).toMatch(cause);
  });
});

describe("guards", () => {
  test("nothing is written where an archive's names point", async () => {
    const outside = scratchFolder();
    const outcome = await analyzeFiles({ b: await tar({ [`${outside}/new.log`]: "x\n", ...BUNDLE }) });
    expectSurvival(outcome, /point outside their archive/);
    expect(readdirSync(outside)).toEqual([]);
  });

  test("nothing is read through a link that leaves the bundle", async () => {
    const cwd = writeTree({ ...inFolder(BUNDLE), "private.log": slowSync(5) });
    symlinkSync(join(cwd, "private.log"), join(cwd, "b", LOGS, "previous.log"));
    const outcome = await analyzeInputs(["b"], { cwd });
    expectSurvival(outcome, /not followed: .*previous\.log/);
    expect(outcome.result.files).toHaveLength(2);
  });
});

describe("limits", () => {
  test.each([
    ["--max-unpacked-size", "1KiB"],
    ["--max-entries", "1"],
  ])("past %s the run is refused", async (flag, limit) => {
    expect(await refusal({ b: await tgz(BUNDLE) }, ["b", flag, limit])).toContain(flag);
  });

  const event = "apiVersion: v1\nkind: Event\nmetadata: {name: a}\nreason: &r Pulled\nmessage: ";
  test.each([
    ["--max-nesting", "1", "2", { "inner.zip": zip({ "a.log": klogText(1) }) }],
    ["--max-line-length", "1KiB", "2KiB", { "long.log": `${klogText(1)}${"word ".repeat(300)}\n` }],
    ["--max-document-size", "1KiB", "2KiB", { [EVENTS]: `${event}${"word ".repeat(300)}\n` }],
    ["--max-yaml-aliases", "0", "1", { [EVENTS]: `${event}*r\n` }],
  ])("past %s the loss is named, and raising it mends that", async (flag, low, high, more) => {
    const files = { b: await tgz({ ...BUNDLE, ...more }) };
    expectSurvival(await analyzeFiles(files, flag, low), new RegExp(flag));
    const { result } = await analyzeFiles(files, flag, high);
    expect(result.files.filter(({ status }) => status !== "parsed")).toEqual([]);
  });
});
