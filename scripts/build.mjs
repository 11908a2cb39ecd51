// Compiles the source, then runs each step in build-steps/, which may use what was compiled.
import { execFileSync } from "node:child_process";
import { readdirSync, rmSync } from "node:fs";
import { fileURLToPath } from "node:url";

process.chdir(fileURLToPath(new URL("..", import.meta.url)));
rmSync("dist", { recursive: true, force: true });
// Types are checked by `npm run typecheck`, so that a build on a user's machine only has to emit.
execFileSync(process.execPath, ["node_modules/typescript/bin/tsc", "--noCheck"], { stdio: "inherit" });
for (const step of readdirSync("scripts/build-steps").sort()) {
  if (step.endsWith(".mjs")) await import(`./build-steps/${step}`);
}
