// Times `analyze` against unpacking the same bundle and opening it in lnav. docs/performance.md says how to read it.
import { execFileSync, spawnSync } from "node:child_process";
import { mkdirSync, readdirSync, rmSync, statSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import { cpus, tmpdir, availableParallelism } from "node:os";
import { dirname, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { Option, program } from "commander";
import { createTemporaryFolder } from "../../dist/store/temporary-folder.js";
import { SHAPES } from "./shapes.mjs";

const COMMAND = fileURLToPath(new URL("../../bin/firstfault.js", import.meta.url));
const PROBE = new URL("probe.mjs", import.meta.url).href;

program
  .name("npm run bench --")
  .argument("[bundle]", "a tar archive, or a folder or file; without one, an input is made")
  .addOption(new Option("--shape <name>", "the input to make").choices(Object.keys(SHAPES)).default("grown"))
  .option("--scale <factor>", "how many times the usual size to make it", Number, 1)
  .option("--runs <count>", "how often to run each", Number, 3)
  .option("--lnav <path>", "the lnav to compare with", "lnav")
  .option("--alone", "do not compare with lnav")
  .parse();
const { shape, scale, runs, lnav, alone } = program.opts();
if (!(scale > 0 && runs >= 1)) program.error("error: --scale and --runs take positive numbers");
const scratch = createTemporaryFolder(tmpdir(), "firstfault-bench-").path;

/** Only the grown bundle is packed: the other shapes are about what comes after unpacking. */
async function makeInput() {
  const folder = join(scratch, "input");
  for await (const [path, chunks] of SHAPES[shape](scale)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    await writeFile(join(folder, path), chunks);
  }
  if (shape !== "grown") return folder;
  execFileSync("tar", ["-czf", `${folder}.tar.gz`, "-C", folder, "."]);
  rmSync(folder, { recursive: true });
  return `${folder}.tar.gz`;
}

function timed(work) {
  const start = performance.now();
  const value = work();
  return { value, seconds: (performance.now() - start) / 1000 };
}

function filesIn(path) {
  if (statSync(path).isFile()) return [{ path, size: statSync(path).size }];
  return readdirSync(path, { withFileTypes: true }).flatMap((entry) =>
    entry.isSymbolicLink() ? [] : filesIn(join(path, entry.name)),
  );
}

function runFirstfault(input) {
  const report = join(scratch, "report.html");
  const args = ["--import", PROBE, COMMAND, "analyze", input, "-o", report];
  const { value, seconds } = timed(() =>
    spawnSync(process.execPath, args, { stdio: ["ignore", "ignore", "pipe", "pipe"] }),
  );
  if (value.status !== 0) program.error(`error: firstfault failed (${value.signal ?? value.status}): ${value.stderr}`);
  return { seconds, reportBytes: statSync(report).size, ...JSON.parse(value.output[3]) };
}

function runTarAndLnav(input, withLnav) {
  const tree = join(scratch, "tree");
  mkdirSync(tree);
  const tar = isArchive ? timed(() => execFileSync("tar", ["-xf", input, "-C", tree])).seconds : 0;
  const files = filesIn(isArchive ? tree : input);
  const logs = files.filter(({ path, size }) => path.endsWith(".log") && size > 0).map(({ path }) => path);
  // Its own home keeps lnav from reading or changing the user's sessions.
  const options = { stdio: "ignore", env: { ...process.env, HOME: scratch, XDG_CONFIG_HOME: scratch } };
  const opened = withLnav
    ? timed(() => execFileSync(lnav, ["-n", "-c", ";select count(*) from all_logs", ...logs], options))
    : undefined;
  rmSync(tree, { recursive: true });
  return { tar, lnav: opened?.seconds, bytes: files.reduce((sum, { size }) => sum + size, 0) };
}

function median(values) {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

const [bundle] = program.args;
const input = bundle ? resolve(process.env.INIT_CWD ?? ".", bundle) : await makeInput();
const isArchive = /\.(?:tar(?:\.\w+)?|t[gx]z)$/.test(input);
const hasLnav = !spawnSync(lnav, ["-V"]).error;
if (!alone && !hasLnav) console.log("lnav was not found, so there is no ratio; name it with --lnav.");
const compares = hasLnav && !alone && (bundle !== undefined || shape === "grown");

const ours = [];
const theirs = [];
for (let run = 0; run < runs; run++) {
  if (compares || run === 0) theirs.push(runTarAndLnav(input, compares));
  ours.push(runFirstfault(input));
}

const of = (results, pick, digits = 2) => median(results.map(pick)).toFixed(digits);
const megabytes = theirs[0].bytes / 1e6;
const rows = {
  machine: `${availableParallelism()} x ${cpus()[0]?.model}, Node ${process.version}`,
  input: `${bundle ?? `${shape} x ${scale}`}, ${megabytes.toFixed(0)} MB unpacked; medians of ${runs} runs`,
  firstfault: `${of(ours, (run) => run.seconds)} s, ${of(ours, (run) => run.cpuSeconds, 1)} CPU-s, ${of(ours, (run) => megabytes / run.seconds, 0)} MB/s`,
  stages: Object.keys(ours[0].stages)
    .map((stage) => `${stage} ${of(ours, (run) => run.stages[stage])} s`)
    .join(", "),
  "peak memory": `${of(ours, (run) => run.peakBytes / 1e6, 0)} MB`,
  report: `${of(ours, (run) => run.reportBytes / 1e6, 1)} MB`,
  ...(compares && {
    "tar, lnav": `${of(theirs, (run) => run.tar)} s, ${of(theirs, (run) => run.lnav)} s`,
    ratio: of(ours, (run, index) => run.seconds / (theirs[index].tar + theirs[index].lnav)),
  }),
};
for (const [name, value] of Object.entries(rows)) console.log(`${name.padEnd(12)} ${value}`);
