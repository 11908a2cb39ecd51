// Makes one archive that runs with no network and no npm: the package, its runtime dependencies and their licences.
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { Command, Option } from "commander";
import { licencesOf } from "./licences.mjs";

const PLATFORMS = ["linux-x64", "linux-arm64", "darwin-x64", "darwin-arm64", "win32-x64", "win32-arm64"];
/** In a release from nodejs.org, and in the packages of Linux distributions. */
const NODE_LICENCE_PLACES = [
  "LICENSE",
  "share/doc/nodejs/LICENSE",
  "share/doc/nodejs/copyright",
  "share/licenses/nodejs/LICENSE",
];
const HERE = `${process.platform}-${process.arch}`;

const program = new Command("npm run pack:offline --")
  .addOption(new Option("--platform <platform>", "where the archive will run").choices(PLATFORMS).default(HERE))
  .option("--with-node [folder]", "include Node: the one that is running, or an unpacked release for the platform")
  .option("--out-dir <folder>", "where the archive and its checksum go", ".")
  .parse();
const { platform, withNode, outDir } = program.opts();
const [os, cpu] = platform.split("-");
const root = fileURLToPath(new URL("..", import.meta.url));
const readJson = (...path) => JSON.parse(fs.readFileSync(join(...path), "utf8"));

function findNode() {
  if (withNode === true && platform !== HERE) program.error(`error: give --with-node a Node release for ${platform}`);
  const home = withNode === true ? resolve(process.execPath, os === "win32" ? ".." : "../..") : resolve(withNode);
  const binary = join(home, os === "win32" ? "node.exe" : "bin/node");
  const licences = NODE_LICENCE_PLACES.map((place) => join(home, place));
  const licence = licences.find((path) => fs.existsSync(path)) ?? licences[0];
  const missing = [binary, licence].find((path) => !fs.existsSync(path));
  if (missing) program.error(`error: ${missing} is missing; give --with-node an unpacked release from nodejs.org`);
  return { binary, licence };
}

function installDependencies(folder) {
  // The lock file names the packages of every platform, and npm takes those that fit.
  const target = [`--os=${os}`, `--cpu=${cpu}`, ...(os === "linux" ? ["--libc=glibc"] : [])];
  const flags = ["--omit=dev", "--ignore-scripts", "--no-bin-links", "--no-audit", "--no-fund", ...target];
  execFileSync(process.execPath, [process.env.npm_execpath, "ci", ...flags], { cwd: folder, stdio: "inherit" });
}

function writeLicences(folder) {
  const installed = Object.keys(readJson(folder, "node_modules/.package-lock.json").packages);
  const ofViewer = fs.readFileSync(join(folder, "dist/assets/viewer-licenses.txt"), "utf8");
  const ofInstalled = licencesOf(installed.map((path) => join(folder, path)));
  fs.writeFileSync(join(folder, "THIRD-PARTY-LICENSES.txt"), `${ofInstalled}\n${ofViewer}`);
}

function writeLauncher(folder) {
  if (os === "win32") {
    const node = withNode ? '"%~dp0node\\node.exe"' : "node";
    fs.writeFileSync(join(folder, "firstfault.cmd"), `@${node} "%~dp0bin\\firstfault.js" %*\r\n`);
    return;
  }
  const node = withNode ? '"$here/node/node"' : "node";
  const script = `#!/bin/sh\nhere=$(dirname "$(readlink -f "$0")")\nexec ${node} "$here/bin/firstfault.js" "$@"\n`;
  fs.writeFileSync(join(folder, "firstfault"), script, { mode: 0o755 });
}

const node = withNode && findNode();
const { version, files } = readJson(root, "package.json");
const name = `firstfault-${version}-${platform}${withNode ? "-with-node" : ""}`;
const staging = fs.mkdtempSync(join(tmpdir(), "firstfault-pack-"));
try {
  const folder = join(staging, name);
  for (const path of [...files, "package.json", "package-lock.json", "README.md", "LICENSE"]) {
    fs.cpSync(join(root, path), join(folder, path), { recursive: true });
  }
  installDependencies(folder);
  writeLicences(folder);
  writeLauncher(folder);
  if (node) {
    fs.cpSync(node.binary, join(folder, "node", os === "win32" ? "node.exe" : "node"), { dereference: true });
    fs.cpSync(node.licence, join(folder, "node/LICENSE"));
  }
  const archive = resolve(outDir, `${name}.tar.gz`);
  fs.mkdirSync(dirname(archive), { recursive: true });
  execFileSync("tar", ["-czf", archive, "-C", staging, name], { stdio: "inherit" });
  const checksum = createHash("sha256").update(fs.readFileSync(archive)).digest("hex");
  fs.writeFileSync(`${archive}.sha256`, `${checksum}  ${name}.tar.gz\n`);
  console.log(`Wrote ${archive} and its .sha256`);
} finally {
  fs.rmSync(staging, { recursive: true, force: true });
}
