// Compiles the source, then runs each step in build-steps/, which may use what was compiled.
import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, rmSync } from "node:fs";
import { fileURLToPath } from "node:url";

process.chdir(fileURLToPath(new URL("..", import.meta.url)));
// `npm install --global` from a git URL runs this in a clone where it has installed none of the build's tools.
if (process.env.npm_config_global === "true" && !existsSync("node_modules/typescript")) {
  const flags = ["--global=false", "--prefix=.", "--include=dev", "--ignore-scripts", "--no-audit", "--no-fund"];
  execFileSync(process.execPath, [process.env.npm_execpath, "ci", ...flags], { stdio: "inherit" });
}
rmSync("dist", { recursive: true, force: true });
// Types are checked by `npm run typecheck`, so that a build on a user's machine only has to emit.
execFileSync(process.execPath, ["node_modules/typescript/bin/tsc", "--noCheck"], { stdio: "inherit" });
for (const step of readdirSync("scripts/build-steps").sort()) {
  if (step.endsWith(".mjs")) await import(`./build-steps/${step}`);
}
